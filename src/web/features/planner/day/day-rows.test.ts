import { expect, test } from "vitest";
import { at, tripOf } from "../../../../../test/plans.ts";
import { daysOf } from "../../../../trip/queries.ts";
import { isEntryRow, rowsOf } from "./day-rows.ts";

test("a hotel is not drawn beside its night, and a hired car is drawn at each of its ends", () => {
  const hotel = { id: "hotel", kind: "stay", background: true, pin: at("15:00"), duration: 44 * 60 };
  const car = { id: "car", kind: "travel", background: true, pin: at("10:00"), duration: 31 * 60 };
  const dinner = (id) => ({ id, pin: at("19:00") });
  const { plan } = tripOf([
    [hotel, car, "beach", dinner("fish")],
    ["hills", dinner("pizza")],
  ]);
  const rows = daysOf(plan).map((day) =>
    rowsOf(plan, day).map((row) => (isEntryRow(row) ? `${row.index} ${row.entry.record.id}` : row.kind)),
  );
  expect(rows).toEqual([
    ["2 beach", "pick-up", "3 fish"],
    ["0 hills", "return", "1 pizza"],
  ]);
});
