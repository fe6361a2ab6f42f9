import { expect, test } from "vitest";
import { findingsOf } from "../schedule/findings/findings.ts";
import { applyPatch } from "../trip/engine/patch.ts";
import { fromData } from "../trip/records/data.ts";
import { emptyTrip } from "../trip/trip.ts";
import { upgrade } from "./upgrade.ts";

const END = "2027-06-10T19:15:00+02:00";
const booking = { id: "b", title: "Flight", start: "2027-06-10T21:00:00+02:00" };
const hashes = { brought: [{ path: [], written: { title: "1x2y" } }] };
const released = { ...booking, raw: { ...hashes, confirmation: [{ path: ["end"], raw: END }] } };

const fromRevision = () => {
  const { patch } = upgrade({
    trip: "t",
    number: 1,
    version: 1,
    requestId: "r",
    actor: { id: "me", kind: "person" },
    source: { kind: "edit" },
    at: "2027-01-01T00:00:00.000Z",
    patch: [{ table: "bookings", id: "b", after: released }],
  });
  return applyPatch(emptyTrip("t"), patch);
};
const fromSnapshot = () => fromData({ id: "t", plan: { bookings: [released] }, published: null, log: {} });

test.each([
  ["revision", fromRevision],
  ["snapshot or file", fromSnapshot],
])("an impossible end that 0.1.0 kept in a %s's raw data is still a finding", (_, read) => {
  const { plan } = read();
  expect(plan.bookings.get("b")).toEqual({ ...booking, statedEnd: END, raw: hashes });
  expect(findingsOf(plan).map(({ code }) => code)).toEqual(["booking-backwards"]);
});
