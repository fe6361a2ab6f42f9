import { expect, test } from "vitest";
import { readTabs } from "./read.ts";

const read = (...rows: string[]) =>
  readTabs([{ rows: rows.map((row, i) => ({ number: i + 1, cells: row.split("|") })) }], {});

test("a sentence in the column of stays is a remark, and only the lodging that it names is a stay", () => {
  const { days, events } = read(
    "Date|Activity|Hotel",
    "2027-05-14|Fly to Rome|DUB → FCO, 19:10",
    "2027-05-15|Ride to Ostuni|Long climb; night in Ostuni.",
  );
  expect(days.map(({ stay }) => stay?.name)).toEqual([undefined, "Ostuni"]);
  expect(days[0].description).toBe("DUB → FCO, 19:10");
  expect(events[0].guessed).toContain("time");
});

test("a leg that is filed under a kind of lodging sleeps at its end", () => {
  const { events } = read("Date|From|To|Type", "2027-05-14|Lille|Bremen|Airbnb");
  expect(events).toMatchObject([
    { title: "Lille → Bremen", kind: "travel" },
    { title: "Bremen", isStay: true },
  ]);
});

test("a bracketed list is a stop for each entry", () => {
  const { events } = read("Date|Activity", "2027-05-14|['Louvre', 'Orsay']");
  expect(events.map(({ title }) => title)).toEqual(["Louvre", "Orsay"]);
});
