import type { ServerResponse } from "node:http";
import { expect, test } from "vitest";
import { mockService, motisItinerary, osrmRoute } from "../../../test/mock-service.ts";
import { place, words } from "../../../test/plans.ts";
import { providersAt } from "../../providers/providers.ts";
import { shapeOf } from "../../schedule/places/day-shape.ts";
import { scheduleOf } from "../../schedule/timing/schedule.ts";
import type { Operation } from "../../trip/engine/operation.ts";
import { invert } from "../../trip/engine/patch.ts";
import { agentView } from "../../trip/privacy/agent-view.ts";
import { ruleId } from "../../trip/queries.ts";
import { LOCAL_OWNER as ME } from "../accounts/access.ts";
import { editTrip, undoLast } from "../revisions/edits.ts";
import { historyOf } from "../revisions/history.ts";
import { openTrip } from "../revisions/state.ts";
import { addStop, contextWithTrip, requestFor, reviewOf, setStop } from "../testing.ts";
import { readDraft, saveDraft } from "../trips/drafts.ts";
import { exportTrip } from "../trips/exports.ts";
import { routeDay } from "./routing.ts";

const add = (table, record): Operation => ({ op: "add", table, record });
const set = (table, id, values, was?): Operation => ({ op: "set", table, id, values, was });
const leg = (id: string, fields = {}) => add("legs", { id, fromId: id[0], toId: id[1], mode: "walk", ...fields });

/** Three located stops, `a b c`. On foot any way takes 21 minutes, by car 7, and by transit 30. */
async function kyoto(intercept?: (url: URL, response: ServerResponse) => unknown) {
  const usual = (url: URL) =>
    url.pathname === "/api/v6/plan"
      ? { itineraries: [motisItinerary(url, 30)], direct: [] }
      : osrmRoute(url, url.pathname.startsWith("/car") ? 420 : 1260);
  const { url, requests } = await mockService((asked, response) => (intercept ?? usual)(asked, response));
  const addresses = { foot: `${url}/foot`, car: `${url}/car`, motis: url };
  const providers = providersAt(addresses, () => ({ perSecond: 1000, timeoutMs: 30_000 }));
  const context = { ...(await contextWithTrip()), now: () => Date.UTC(2027, 0, 1), providers };
  const edit = (...operations: Operation[]) => editTrip(context, ME, "kyoto", requestFor(...operations));
  const spots = ["a", "b", "c"].map((id, i) => place(id, { latitude: 35 + i / 100, longitude: 135.7 + i / 100 }));
  await edit(...spots.flatMap((spot) => [add("places", spot), addStop(spot.id, { placeId: spot.id })]));
  const trip = async () => (await openTrip(context, ME, "kyoto")).trip;
  const ways = async () =>
    scheduleOf((await trip()).plan)[0].stops.flatMap(({ travel }) =>
      !travel ? [] : travel.source === "estimate" ? "estimate" : `${travel.source} ${travel.minutes}`,
    );
  return { context, requests, edit, trip, ways, route: () => routeDay(context, ME, "kyoto", "day-1") };
}

test("a leg with a mode is routed once, and again when its mode or an end changes", async () => {
  const { context, edit, route, ways, requests, trip } = await kyoto();
  await edit(leg("ab"));
  expect(await route()).toEqual({ unroutable: [], failures: [], more: false });
  await route();
  expect([await ways(), requests.length]).toEqual([["routed 21", "estimate"], 1]);
  const { plan } = await trip();
  expect(shapeOf(plan, scheduleOf(plan)[0]).lines.map(({ routed }) => routed)).toEqual([true, false]);
  expect(scheduleOf(agentView(await trip()).plan)[0].stops[1].travel?.minutes).toBe(21);
  for (const format of ["gpx", "kml", "geojson"]) {
    expect((await exportTrip(context, ME, "kyoto", format)).text).toContain("© OpenStreetMap contributors");
  }

  for (const change of [
    set("legs", "ab", { mode: "taxi" }),
    set("places", "a", { latitude: 34.9 }),
    setStop("a", { placeId: "c" }),
  ]) {
    await edit(change);
    expect((await ways())[0]).toBe("estimate");
    await route();
    expect((await ways())[0]).toBe("routed 7");
  }
  expect(requests).toHaveLength(4);
});

test("a person's minutes, distance and rules stand, and gain only a line", async () => {
  const { edit, route, ways, trip } = await kyoto();
  const rule = { id: ruleId("places", "b", "c"), scope: "places", a: "b", b: "c", cost: { minutes: 3 } };
  await edit(leg("ab", { minutes: 50, meters: 999 }), leg("bc"), add("rules", rule));
  await route();
  expect(await ways()).toEqual(["typed 50", "place-rule 3"]);
  const { plan } = await trip();
  expect(plan.legs.get("ab")).toMatchObject({ minutes: 50, meters: 999 });
  expect(shapeOf(plan, scheduleOf(plan)[0]).lines.map(({ routed }) => routed)).toEqual([true, true]);
  await edit(set("legs", "ab", { minutes: null }), { op: "remove", table: "rules", id: rule.id });
  expect(await ways()).toEqual(["routed 21", "routed 21"]);
});

test("check out, fly, check in: no drive is asked for, timed or drawn between the hotels", async () => {
  const { edit, route, ways, requests, trip } = await kyoto();
  await edit(
    setStop("b", { kind: "travel", mode: "flight", placeId: null }),
    leg("ab", { mode: "car" }),
    leg("bc", { mode: "car" }),
  );
  await route();
  const { plan } = await trip();
  expect([await ways(), requests, shapeOf(plan, scheduleOf(plan)[0]).lines]).toEqual([
    ["no-place null", "no-place null"],
    [],
    [],
  ]);
});

test("answers are nobody's edit: they block no undo, are not undone, and say so in the history", async () => {
  const { context, edit, route, ways } = await kyoto();
  const made = await edit(leg("ab"));
  await Promise.all([route(), route()]);
  const { entries } = await historyOf(context, ME, "kyoto");
  expect(entries.slice(0, 2).map(({ summary }) => words.say(summary))).toEqual([
    "Automatic update of 1 route",
    expect.stringMatching(/^Added/),
  ]);

  const changed = await edit(set("legs", "ab", { mode: "car" }, { mode: "walk" }));
  await route();
  const undone = await undoLast(context, ME, "kyoto", { requestId: "undo" });
  expect([undone.revision?.undoes, (await ways())[0]]).toEqual([changed.revision?.number, "estimate"]);
  await route();
  expect((await edit({ op: "patch", patch: invert(made.revision.patch) })).revision?.patch).toMatchObject([
    { id: "ab" },
  ]);
});

test("answers clash with no proposal and no draft that was made before them", async () => {
  const { context, edit, route, ways } = await kyoto();
  await edit(leg("ab"), leg("bc"));
  const { revision, draft } = await readDraft(context, ME, "kyoto");
  const file = JSON.parse((await exportTrip(context, ME, "kyoto", "wendbook")).text);
  await route();
  expect((await reviewOf(context, file)).changes).toEqual([]);
  const { plan } = file.trip ?? file;
  plan.legs = [{ ...plan.legs[0], minutes: 5 }];
  const review = await reviewOf(context, file);
  expect([review.changes.map(({ flags }) => flags), review.base?.laterEdits]).toEqual([[[], ["deletes"]], 0]);
  await saveDraft(context, ME, "kyoto", { baseRevision: revision, draft });
  expect(await ways()).toEqual(["routed 21", "routed 21"]);
});

test("an edit lands while the router is slow, and the late answer to the old question is dropped", async () => {
  let answer: (() => void) | undefined;
  const { edit, route, trip } = await kyoto((url, response) => {
    answer = () => response.end(JSON.stringify(osrmRoute(url, 1260)));
  });
  await edit(leg("ab"));
  const routing = route();
  await expect.poll(() => answer, { timeout: 30_000 }).toBeDefined();
  await edit(set("legs", "ab", { mode: "car" }));
  answer?.();
  await routing;
  expect((await trip()).plan.legs.get("ab")).toEqual({ id: "ab", fromId: "a", toId: "b", mode: "car" });
});

test.each([
  ["bus", "MOTIS"],
  ["car", "OSRM"],
])("a failure by %s leaves an estimate, and the walk is saved", async (mode, service) => {
  const { edit, route, ways } = await kyoto((url, response) =>
    !url.pathname.startsWith("/foot") ? void response.writeHead(502).end() : osrmRoute(url, 1260),
  );
  await edit(leg("ab", { mode }), leg("bc"));
  expect((await route()).failures).toEqual([{ code: "error.service-refused", params: { service } }]);
  expect(await ways()).toEqual(["estimate", "routed 21"]);
});

test("transit is asked for when the traveller sets out, and again only if that moves far", async () => {
  const { edit, route, ways, requests } = await kyoto((url) => ({
    itineraries: url.searchParams.get("time")?.includes("T14") ? [] : [motisItinerary(url, 30)],
  }));
  await edit(leg("ab", { mode: "transit" }), leg("bc", { mode: "train" }));
  for (const duration of [60, 70, 120]) {
    await edit(setStop("a", { duration }));
    await route();
  }
  expect(requests.map(({ url }) => url.searchParams.get("time")?.slice(11, 16))).toEqual([
    "01:00",
    "02:30",
    "02:00",
    "03:30",
  ]);
  await edit(setStop("b", { duration: 12 * 60 }));
  expect([(await route()).unroutable, await ways()]).toEqual([["bc"], ["routed 30", "estimate"]]);
});

test("a long day is saved in stages", async () => {
  const { context, edit, ways, requests } = await kyoto();
  await edit(leg("ab"), leg("bc"));
  const slow = { ...context, now: () => requests.length * 6000 };
  expect([(await routeDay(slow, ME, "kyoto", "day-1")).more, await ways()]).toEqual([true, ["routed 21", "estimate"]]);
  expect([(await routeDay(slow, ME, "kyoto", "day-1")).more, await ways()]).toEqual([
    false,
    ["routed 21", "routed 21"],
  ]);
});

test("a route never moves a booked stop: it is fixed at the time that it had", async () => {
  const { edit, route, ways, trip } = await kyoto();
  await edit(leg("ab"), leg("bc"), setStop("c", { booked: true }));
  const starts = async () => scheduleOf((await trip()).plan)[0].stops.map(({ startClock }) => startClock);
  const [, b, c] = await starts();
  await route();
  expect(await ways()).toEqual(["routed 21", "routed 21"]);
  expect((await starts()).slice(1)).toEqual([expect.not.closeTo(b), c]);
});
