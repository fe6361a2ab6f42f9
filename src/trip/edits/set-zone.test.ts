import { expect, test } from "vitest";
import { edited, tripOf } from "../../../test/plans.ts";
import { daysOf } from "../queries.ts";
import { hashFields, withSourceHashes, ZONE_RECORDED } from "../records/source-hashes.ts";
import { setDaysZone } from "./set-zone.ts";

const start = "2027-04-06T10:00:00+09:00";

test.each([
  ["imported by release 0.1.0", hashFields({ start }), start],
  ["imported without a zone", { ...hashFields({ start }), ...ZONE_RECORDED }, "2027-04-06T10:00:00+02:00"],
  ["retimed by hand", hashFields({ start: "2027-04-06T09:00:00+09:00" }), "2027-04-06T10:00:00+02:00"],
])("correcting a day's zone, with a booking %s", (_, hashes, expected) => {
  const bookings = [withSourceHashes({ id: "b", stopId: "a", title: "Opera", start }, hashes)];
  const trip = tripOf([["a"]], { bookings });
  const { plan } = edited(trip, setDaysZone(trip.plan, daysOf(trip.plan), "Europe/Rome", "clocks"));
  expect(plan.bookings.get("b").start).toBe(expected);
});
