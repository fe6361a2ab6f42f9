import { expect, test } from "vitest";
import { at, edited, place, tripOf } from "../../../test/plans.ts";
import { findingsOf } from "../findings/findings.ts";
import { suggestOrder } from "../optimise/suggest.ts";
import { scheduleOf } from "./schedule.ts";

const places = [
  place("HND", { latitude: 35.5523, longitude: 139.78 }),
  place("Inn", { latitude: 35.6954, longitude: 139.702 }),
  place("Temple", { latitude: 35.7148, longitude: 139.7967, hours: "06:00-17:00" }),
];
const flight = { id: "Flight", kind: "travel", mode: "flight", endPlaceId: "HND", pin: at("22:00"), duration: 405 };
const checkIn = { id: "Check in", kind: "stay", placeId: "Inn", duration: 15 };
const temple = { id: "Temple", placeId: "Temple", duration: 120 };
const landing = (...stops) =>
  tripOf([[flight], stops, []], { places, days: [{}, { stay: "Inn", stayPlaceId: "Inn", checkInTime: at("15:00") }] });
const timesOf = ({ plan }) => scheduleOf(plan)[1].stops;

test("a check-in waits for its stay's time, follows a change of it, and is later on a long day", () => {
  const trip = landing(checkIn);
  expect(timesOf(trip)[0].startClock).toBe(at("15:00"));
  expect(findingsOf(trip.plan)).toEqual([]);
  const sooner = edited(trip, { op: "set", table: "days", id: "d2", values: { checkInTime: at("14:00") } });
  expect(timesOf(sooner)[0].startClock).toBe(at("14:00"));
  expect(timesOf(landing({ ...temple, duration: 420 }, checkIn))[1].startClock).toBeGreaterThan(at("16:00"));
});

test("a suggested order fills the wait for a check-in, and fixes no time", () => {
  const { plan } = landing(checkIn, temple);
  const { better } = suggestOrder(plan, plan.days.get("d2"), { now: () => 0 });
  expect(better).toEqual({ ids: ["Temple", "Check in"], pins: [] });
});
