import { expect, test } from "vitest";
import { agentView } from "../../trip/privacy/agent-view.ts";
import { LOCAL_OWNER as ME } from "../accounts/access.ts";
import { editTrip } from "../revisions/edits.ts";
import { openTrip } from "../revisions/state.ts";
import { addStop, contextWithTrip, requestFor, setStop } from "../testing.ts";
import { findJourney } from "./pages.ts";
import { publishTrip } from "./publishing.ts";

const addPlace = (name) => ({ op: "add", table: "places", record: { id: "p", rank: 0, name, kind: "activity" } });
const setPlace = (values) => ({ op: "set", table: "places", id: "p", values });
const quote = { op: "set", table: "days", id: "day-1", values: { description: "Keys are at 14 elm street" } };

async function trip() {
  const context = await contextWithTrip();
  const publish = async (...operations) => {
    const confirmed = ["impact.deletes:places:p", "impact.deletes:stops:s"];
    await editTrip(context, ME, "kyoto", { ...requestFor(...operations), confirmed });
    await publishTrip(context, ME, "kyoto", { requestId: crypto.randomUUID() });
    return JSON.stringify(await findJourney(context, ME, "kyoto"));
  };
  return { context, publish };
}

test.each([
  ["its place is deleted", addPlace("14 Elm Street"), { op: "remove", table: "places", id: "p" }],
  ["its place is renamed", addPlace("14 Elm Street, Bath"), setPlace({ name: "Our flat" })],
  ["its stop is renamed", addStop("s", { title: "14 Elm Street" }), setStop("s", { title: "Dinner" })],
  ["its stop is deleted", addStop("s", { title: "14 Elm Street" }), { op: "remove", table: "stops", id: "s" }],
])("an address stays off the page after %s, and agents still see it", async (_name, add, change) => {
  const { context, publish } = await trip();
  expect(await publish(add, quote)).toContain("Keys are at •••");
  expect(await publish(change)).toContain("Keys are at •••");
  const { plan } = agentView((await openTrip(context, ME, "kyoto")).trip);
  expect(plan.days.get("day-1").description).toBe(quote.values.description);
});

test.each([
  ["its place is a sight", [addPlace("10 Downing Street")], setPlace({ category: "attraction" })],
  ["its title says more", [], setStop("s", { title: "See 10 Downing Street" })],
])("a well-known address is published once %s", async (_name, places, change) => {
  const { publish } = await trip();
  const stop = addStop("s", { title: "10 Downing Street", placeId: places[0]?.record.id });
  expect(await publish(...places, stop)).not.toContain("Downing");
  expect(await publish(change)).toContain("10 Downing Street");
});
