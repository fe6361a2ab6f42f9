import { expect, test } from "vitest";
import { at, edited, place, tripOf } from "../../../test/plans.ts";
import { scheduleOf } from "../../schedule/timing/schedule.ts";
import { formatClock } from "../time/dates.ts";
import type { Trip } from "../trip.ts";
import { unfixTimes } from "./unfix-times.ts";

const drive = (id: string, time: string, duration: number, more = {}) =>
  ({ id, kind: "travel", background: true, pin: at(time), duration, ...more }) as const;
const flowed = (trip: Trip) => edited(trip, unfixTimes(trip.plan, "d1"));
const times = ({ plan }: Trip) => scheduleOf(plan)[0]?.stops.map(({ startClock }) => formatClock(startClock));

test("drives flow with the day, keep their length, and follow a later change", () => {
  const places = [place("inn", { latitude: 35, longitude: 135 }), place("lake", { latitude: 36, longitude: 136 })];
  const day = [
    drive("out", "06:00", 120, { placeId: "inn" }),
    { id: "lake", placeId: "lake", pin: at("08:00") },
    drive("on", "11:00", 30),
    { id: "lunch", pin: at("11:30") },
    drive("home", "12:30", 90),
  ];
  const trip = flowed(tripOf([day], { places }));
  expect(times(trip)).toEqual(["06:00", "08:00", "09:00", "09:30", "10:30"]);
  expect(unfixTimes(trip.plan, "d1")).toEqual([]);
  const longer = edited(trip, { op: "set", table: "stops", id: "lake", values: { duration: 120 } });
  expect(times(longer)).toEqual(["06:00", "08:00", "10:00", "10:30", "11:30"]);
});

test("a booked journey and a hired car stay, and a leg's own minutes outrank a drive's", () => {
  const day = [
    drive("car", "08:00", 600),
    { id: "a", pin: at("10:00") },
    drive("hop", "11:00", 60),
    { id: "b", pin: at("12:00") },
    drive("ferry", "18:00", 60, { booked: true }),
  ];
  const trip = flowed(tripOf([day], { legs: [{ id: "leg", fromId: "a", toId: "b", minutes: 20 }] }));
  const pinned = [...trip.plan.stops.values()].filter(({ pin }) => pin !== undefined).map(({ id }) => id);
  expect([pinned, times(trip)?.[3], trip.plan.legs.size]).toEqual([["car", "ferry"], "11:20", 1]);
});

test.each(["flight", "train", "ferry", "Bus"])("the departure of a %s is never changed", (mode) => {
  const day = [
    { id: "museum", pin: at("10:00") },
    { id: "ride", kind: "travel" as const, mode, pin: at("15:00") },
    { id: "dinner", pin: at("20:00") },
  ];
  const { stops } = flowed(tripOf([day])).plan;
  expect(day.map(({ id }) => stops.get(id)?.pin)).toEqual([undefined, at("15:00"), undefined]);
});
