import { expect, test } from "vitest";
import { LOCAL_OWNER } from "../../service/accounts/access.ts";
import { acceptDocument, reviewDocument } from "../../service/imports/documents.ts";
import { contextWithTrip } from "../../service/testing.ts";
import { readAndCorrect } from "./reading.ts";

const at = (date, minutes?, zone?) => ({ date, minutes, zone });
const ITEMS = {
  source: { lines: ["Porto", "Day 1", "10-11 Tower", "", "Inn", "Enjoy!"], structure: [0] },
  days: [{ date: "2027-05-01", lines: [1] }],
  events: [
    { title: "Tower", start: at("2027-05-01", 600), end: at("2027-05-01", 660), lines: [2], guessed: ["time", "kind"] },
    { title: "Inn", isStay: true, start: at("2027-05-01"), end: at("2027-05-04"), place: { name: "Inn" }, lines: [4] },
  ],
};
const [DAY, TOWER, INN] = readAndCorrect(ITEMS).reading.items.map(({ id }) => id);
const tower = (correction) => readAndCorrect(ITEMS, { [TOWER]: correction }).items.events[0];
const inn = (correction) => readAndCorrect(ITEMS, { [INN]: correction }).items.events[1];

test("a line that nothing names is unread, unless it is blank", () => {
  expect(readAndCorrect(ITEMS).reading.unread).toEqual([5]);
});

test("a correction settles only its own guess, and checking settles all", () => {
  expect(tower({ time: 630 })).toMatchObject({ start: { minutes: 630 }, end: { minutes: 660 }, guessed: ["kind"] });
  expect(tower({ checked: true }).guessed).toBeUndefined();
});

test("an end follows its start, and never comes before it", () => {
  expect(tower({ date: "2027-05-03", time: 840 }).end).toEqual(at("2027-05-03", 900));
  expect(tower({ time: 1380, endTime: 60 }).end).toEqual(at("2027-05-01", 1500));
  expect(tower({ zone: "Europe/Madrid" }).end.zone).toBe("Europe/Madrid");
  expect(tower({ date: null })).toMatchObject({ start: undefined, end: undefined });
});

test("a stay keeps its check-out when its check-in moves, and its place takes its name", () => {
  expect(inn({ date: "2027-05-02", title: "Casa" })).toMatchObject({
    end: { date: "2027-05-04" },
    place: { name: "Casa" },
  });
  expect(inn({ date: "2027-05-10" }).end.date).toBe("2027-05-13");
});

test("the kind decides whether it is a stay", () => {
  expect(tower({ kind: "stay" })).toMatchObject({ isStay: true, end: { date: "2027-05-02" } });
  expect(inn({ kind: "meal" }).isStay).toBeUndefined();
});

test("a day takes its stops along, an item left out is still shown, and an unknown id is reported", () => {
  const corrections = { [DAY]: { date: "2027-05-02" }, [INN]: { skip: true }, "stop-9": { skip: true } };
  const { items, reading } = readAndCorrect(ITEMS, corrections);
  expect(items.events).toMatchObject([{ title: "Tower", start: at("2027-05-02", 600) }]);
  expect(reading.items.at(-1)).toMatchObject({ title: "Inn", skipped: true });
  expect(items.warnings).toMatchObject([{ code: "reading.no-such-item", path: "stop-9" }]);
});

test("importing the same text again leaves its corrections alone", async () => {
  const context = await contextWithTrip();
  const request = {
    text: "6 April 2027\n- 09:00 Temple\n- 12:00 Noodles\n\n7 April 2027\n- 10:00 Castle",
    trip: "kyoto",
  };
  const reviewOf = async (more = {}) => (await reviewDocument(context, LOCAL_OWNER, { ...request, ...more })).review;
  const { id } = (await reviewOf()).reading.items.find(({ title }) => title === "Noodles");
  const corrections = { [id]: { title: "Omen", date: "2027-04-07", time: 780 } };
  const accept = (await reviewOf({ corrections })).changes;
  await acceptDocument(context, LOCAL_OWNER, { ...request, corrections, requestId: "1", accept });
  expect((await reviewOf()).changes).toEqual([]);
  expect((await reviewOf({ corrections })).changes).toEqual([]);
});
