import { expect, test } from "vitest";
import { at, edited, place, tripOf } from "../../../test/plans.ts";
import { scheduleOf } from "../timing/schedule.ts";
import { driveBreak } from "./drive-break.ts";

const along = (id, km, east = 0) => place(id, { latitude: 35 + km / 111.2, longitude: 139 + east / 91 });

function breakAt(wanted, fields = {}) {
  const drive = { id: "Drive", kind: "travel", mode: "car", placeId: "A", endPlaceId: "B", duration: 120, ...fields };
  const trip = tripOf([[drive]], { places: [along("A", 0), along("B", 100)] });
  let count = 0;
  return { trip, found: driveBreak(trip.plan, trip.plan.days.get("d1"), wanted, () => `new-${count++}`) };
}

test("a place beside a drive adds only its detour, and the drive goes on from it", () => {
  const { trip, found } = breakAt(along("Falls", 50, 15));
  const [{ stops, travelMinutes }] = scheduleOf(edited(trip, found.operations).plan);
  expect([found.minutes, travelMinutes]).toEqual([5, 125]);
  expect(stops.map(({ stop }) => [stop.title, stop.placeId, stop.endPlaceId])).toEqual([
    ["Drive", "A", "Falls"],
    ["Falls", "Falls", undefined],
    ["Drive", "Falls", "B"],
  ]);
});

test("a train or a booked drive stays whole", () => {
  expect(breakAt(along("Falls", 50), { mode: "train", pin: at("09:00") }).found).toBeUndefined();
  expect(breakAt(along("Falls", 50), { booked: true }).found).toBeUndefined();
});
