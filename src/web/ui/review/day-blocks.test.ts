import { expect, test } from "vitest";
import { comparePlans } from "../../../review/preview.ts";
import { planOf } from "../../../trip/trip.ts";
import { sidesOf } from "./day-blocks.ts";

const days = [
  { id: "thu", rank: 0, date: "2027-04-08", zone: "Asia/Tokyo", title: "" },
  { id: "fri", rank: 1, date: "2027-04-09", zone: "Asia/Tokyo", title: "" },
];
const stop = (id, hour, more = {}) => ({
  ...{ id, title: id, kind: "activity", dayId: "thu", rank: hour, pin: hour * 60, duration: 60 },
  ...more,
});

function compared(stopsBefore, stopsAfter) {
  const [before, after] = [stopsBefore, stopsAfter].map((stops) => planOf({ days, stops }));
  return comparePlans(before, after).days.map((day) => sidesOf(day, before, after));
}

const marksOf = ({ blocks }) =>
  Object.fromEntries(blocks.map(({ id, marks }) => [id, marks.map(({ code }) => code.split(".").at(-1)).join(" ")]));

test("each stop says in words what becomes of it", () => {
  const [thursday, friday] = compared(
    [stop("same", 8), stop("shrine", 9), stop("café", 10), stop("shop", 11), stop("lunch", 12), stop("castle", 14)],
    [
      stop("same", 8),
      stop("café", 10, { dayId: "fri" }),
      stop("shop", 11, { dayId: undefined }),
      stop("lunch", 12, { duration: 90 }),
      stop("garden", 13),
      stop("castle", 15),
    ],
  );
  expect(marksOf(thursday.before)).toMatchObject({ same: "", shrine: "removed", café: "to-day", shop: "to-tray" });
  expect(marksOf(thursday.after)).toEqual({ same: "", lunch: "longer", garden: "late new", castle: "moved" });
  expect(marksOf(friday.after)).toEqual({ café: "moved-here" });
});

test("a flight is as long as it lasts, and shows the clock at each end", () => {
  const flight = stop("flight", 17, { kind: "travel", duration: 9 * 60, endZone: "America/Los_Angeles" });
  const [{ after }] = compared([], [flight]);
  expect(after.blocks).toMatchObject([{ start: 17 * 60, end: 26 * 60, clocks: [17 * 60, 10 * 60] }]);
});

test("moving a night flight shows its landing on the next day, before and after", () => {
  const flight = (hour) => stop("flight", hour, { kind: "travel", mode: "flight", duration: 9 * 60 });
  const [, friday] = compared([flight(21)], [flight(23)]);
  expect([friday.before.blocks, friday.after.blocks]).toMatchObject([
    [{ id: "arrival", start: 6 * 60 }],
    [{ id: "arrival", start: 8 * 60 }],
  ]);
});
