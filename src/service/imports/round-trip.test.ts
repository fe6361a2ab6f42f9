import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { refusalOf, words } from "../../../test/plans.ts";
import { LOCAL_OWNER } from "../accounts/access.ts";
import type { Context } from "../context.ts";
import { publishTrip } from "../publishing/publishing.ts";
import { editTrip } from "../revisions/edits.ts";
import { openTrip } from "../revisions/state.ts";
import { addStop, contextWithTrip, emptyContext, importInto, requestFor, reviewOf, setStop } from "../testing.ts";
import { readDraft, saveDraft } from "../trips/drafts.ts";
import { exportTrip } from "../trips/exports.ts";
import { deleteTrip } from "../trips/trips.ts";

const exported = async (context: Context, format: string, slug = "kyoto", request?: string) =>
  JSON.parse((await exportTrip(context, LOCAL_OWNER, slug, format, { request, say: words.say })).text);
const resultFor = async (context: Context, slug = "kyoto") => {
  const { trip, draft } = await exported(context, "handoff", slug);
  return { schemaVersion: "travelpages-agent-result-v1", trip, draft };
};
const edit = (context: Context, ...operations) =>
  editTrip(context, LOCAL_OWNER, "kyoto", { ...requestFor(...operations), confirmed: "all" });
const tripIn = async (context: Context) => (await openTrip(context, LOCAL_OWNER, "kyoto")).trip;
const add = (table, record) => ({ op: "add", table, record });
const set = (table, id, values) => ({ op: "set", table, id, values });
const flagsIn = async (context: Context, document: unknown) =>
  Object.fromEntries((await reviewOf(context, document)).changes.map(({ id, flags }) => [id, flags.join()]));

/** Published with a, b and c on the first day and d on the second; then an idea and a place of one's own were added. */
async function planned({ published = true } = {}) {
  const context = await contextWithTrip();
  await edit(
    context,
    add("places", { id: "temple", rank: 0, name: "Temple", kind: "activity", latitude: 35, longitude: 135.7 }),
    addStop("a", { placeId: "temple" }),
    addStop("b"),
    addStop("c", { pin: 18 * 60, booked: true }),
    addStop("d", { dayId: "day-2" }),
    set("days", "day-1", { title: "Arrival", description: "Slowly.", stay: "Inn", stayPlaceId: "temple" }),
    set("days", "day-2", { title: "Hills" }),
  );
  if (published) await publishTrip(context, LOCAL_OWNER, "kyoto", { requestId: "publish" });
  await edit(
    context,
    addStop("idea", { dayId: undefined }),
    add("places", { id: "cafe", rank: 1, name: "Café", kind: "meal", latitude: 35.1, longitude: 135.8 }),
    add("legs", { id: "walk", fromId: "a", toId: "b", mode: "walk", minutes: 9 }),
  );
  return context;
}

describe("what goes out and comes back unchanged proposes nothing", () => {
  test.each([true, false])("published: %s", async (published) => {
    const context = await planned({ published });
    await edit(context, { op: "remove", table: "places", id: "temple" }, set("days", "day-2", { title: "Mine" }));
    expect(await flagsIn(context, await resultFor(context))).toEqual({});
    expect(await flagsIn(context, await exported(context, "draft"))).toEqual({});
  });

  test.each(["examples/kyoto-to-kamiyama.wendbook", "src/formats/travelpages/fixtures/tainan.json"])(
    "%s",
    async (path) => {
      const context = await emptyContext();
      const { slug } = await importInto(context, JSON.parse(readFileSync(path, "utf8")));
      const { changes, warnings } = await reviewOf(context, await resultFor(context, slug));
      expect([changes, warnings.filter(({ path }) => path.startsWith("draft"))]).toEqual([[], []]);
    },
  );
});

describe("a result", () => {
  test("holds back what it drops, rewords or rebooks, and the journey waits for what it repeats", async () => {
    const context = await planned();
    const result = await resultFor(context);
    const [first, second] = result.draft.days;
    Object.assign(result.draft, { backlog: [], customNodes: [] });
    first.blocks[2].fixedTime = "7:00 PM";
    first.title = result.trip.phases[0].days[0].title = "A gentle arrival";
    second.startTime = "10:00";
    expect(await flagsIn(context, result)).toEqual({
      "update:days:day-1:title": "rewords",
      "update:days:day-2:start": "",
      "update:stops:c:pin": "booked",
      "delete:places:cafe": "deletes",
      "delete:stops:idea": "deletes",
      published: "rewords",
    });
    const edition = (await reviewOf(context, result)).changes.at(-1);
    expect(edition?.needs).toEqual(["update:days:day-1:title"]);
  });

  test("gives the journey the plan's own stop and place when it takes them over", async () => {
    const context = await planned();
    await edit(context, addStop("coffee", { dayId: "day-2", placeId: "cafe", title: "Café", kind: "meal" }));
    const result = await resultFor(context);
    result.trip.planning.nodes.push(result.draft.customNodes.pop());
    result.trip.planning.dayPlans[2].push({ node: "cafe" });
    await importInto(context, result);
    const { published } = await tripIn(context);
    expect([published?.stops.get("coffee")?.dayId, published?.places.get("cafe")?.latitude]).toEqual(["day-2", 35.1]);
    expect((await exported(context, "draft")).customNodes).toEqual([]);
  });

  test("asks before its trip half overwrites copy that was never published", async () => {
    const context = await planned();
    await edit(context, set("days", "day-2", { description: "My own words." }));
    const result = await resultFor(context);
    result.trip.phases[0].days[1].desc = "The agent's words.";
    expect((await flagsIn(context, result))["update:days:day-2:description"]).toBe("conflict,rewords");
  });

  test("is compared with the last handoff when it has lost its base", async () => {
    const context = await planned();
    const result = await resultFor(context);
    await edit(context, addStop("later"), setStop("b", { duration: 5 }));
    expect(await flagsIn(context, { ...result, draft: { ...result.draft, baseRevision: null } })).toEqual({});
    const { changes, warnings } = await reviewOf(context, { ...result, draft: { ...result.draft, baseRevision: 99 } });
    expect([changes, warnings.at(-1)?.code]).toEqual([[], "warning.base-unknown"]);
  });

  test("names every problem of both halves by its path", async () => {
    const context = await planned();
    const result = await resultFor(context);
    result.trip.planning.dayPlans[1][0].node = "nowhere";
    result.draft.tripSlug = "osaka";
    result.draft.days[1].blocks[0].id = "a";
    result.draft.days[0].date = "Mon 6 Apr";
    const { problems } = await refusalOf(() => reviewOf(context, result));
    expect(Object.keys(problems).sort()).toEqual([
      "draft.days[0].date",
      "draft.days[1].blocks[0].id",
      "draft.tripSlug",
      'trip.planning.dayPlans["1"][0].node',
    ]);
    expect(problems["draft.days[1].blocks[0].id"]).toContain("draft.days[0].blocks[0].id");
    const halved = await refusalOf(() => reviewOf(context, { ...result, draft: undefined }));
    expect(Object.keys(halved.problems)).toEqual(["draft", 'trip.planning.dayPlans["1"][0].node']);
  });

  test("is the only thing that the result field takes, and must have its trip", async () => {
    const context = await planned();
    const [result, handoff] = [await resultFor(context), await exported(context, "handoff")];
    const codeOf = async (document, options = {}) => (await refusalOf(() => reviewOf(context, document, options))).code;
    expect(await codeOf(result.trip, { only: "result" })).toBe("error.wrong-packet");
    expect(await codeOf(handoff, { only: "result" })).toBe("error.handoff-imported");
    expect(await codeOf(await readDraft(context, LOCAL_OWNER, "kyoto"))).toBe("error.envelope-imported");
    expect(await codeOf({ ...result.draft, tripSlug: "osaka" })).toBe("error.trip-for-draft");
    await deleteTrip(context, LOCAL_OWNER, "kyoto");
    expect(await codeOf(result)).toBe("error.trip-in-bin");
  });
});

describe("a draft", () => {
  test("sets minutes, makes a stay the person's own, and keeps the rest of each record", async () => {
    const context = await planned();
    const { revision, draft } = await readDraft(context, LOCAL_OWNER, "kyoto");
    Object.assign(draft.days[0], { stay: "Hostel", routes: { "a|b": { minutes: "20", mode: "walk" } }, mood: "calm" });
    const saved = await saveDraft(context, LOCAL_OWNER, "kyoto", { baseRevision: revision, draft });
    const { plan } = await tripIn(context);
    expect(plan.legs.get("walk")).toMatchObject({ minutes: 20 });
    expect(plan.days.get("day-1")?.stayPlaceId).toBeUndefined();
    expect(plan.days.get("day-1")).toMatchObject({ stay: "Hostel", description: "Slowly." });
    expect([saved.revision, saved.draft.days[0].mood]).toEqual([revision + 1, "calm"]);
    const stale = await refusalOf(() => saveDraft(context, LOCAL_OWNER, "kyoto", { baseRevision: revision, draft }));
    expect(stale.code).toBe("error.draft-stale");
  });

  test("that leaves things unsaid changes none of them", async () => {
    const context = await planned();
    const draft = await exported(context, "draft");
    draft.days = draft.days.map(({ key, isoDate, blocks }) => ({
      key,
      isoDate,
      blocks: blocks.map(({ title, nodeId, fixedTime }) => ({ title, nodeId, fixedTime })),
    }));
    expect(await flagsIn(context, draft)).toEqual({});
  });

  test("warns of a node or a route that it lacks", async () => {
    const context = await planned();
    const draft = await exported(context, "draft");
    draft.days[1].blocks.push({ id: "new", nodeId: "ghost", title: "Ghost" });
    draft.days[1].routes = { "a|d": { minutes: 5 } };
    const { warnings, changes } = await reviewOf(context, draft);
    expect(warnings.map(({ code }) => code)).toEqual(["warning.draft-node", "warning.draft-route"]);
    expect(changes.map(({ id }) => id)).toEqual(["add:stops:new"]);
  });

  test("keeps two different additions that chose one id, and never doubles either", async () => {
    const context = await planned();
    const draft = await exported(context, "draft");
    const adding = (title: string) => ({ ...draft, backlog: [...draft.backlog, { id: "new-1", title }] });
    for (const title of ["Baths", "Market", "Baths", "Market"]) await importInto(context, adding(title));
    const titles = (await exported(context, "draft")).backlog.map(({ title }) => title);
    expect(titles.sort()).toEqual(["Baths", "Market", "idea"]);
  });

  test("brings back a source's place that the plan had dropped, when a block uses it", async () => {
    const context = await planned();
    await edit(context, { op: "remove", table: "places", id: "temple" });
    const draft = await exported(context, "draft");
    draft.backlog.push({ id: "again", nodeId: "temple" });
    expect(await flagsIn(context, draft)).toEqual({ "add:places:temple": "", "add:stops:again": "" });
  });
});

test("a handoff tells of the request, the times and the findings, and of nothing private", async () => {
  const context = await planned();
  const secret = (...fields: string[]) => Object.fromEntries(fields.map((field) => [field, "PRIVATE"]));
  await edit(
    context,
    set("info", "trip", { owner: "PRIVATE", travelers: ["PRIVATE"] }),
    setStop("b", { pin: 9 * 60 + 30, ...secret("confirmation", "price") }),
    add("bookings", {
      id: "k",
      stopId: "c",
      title: "Table",
      ...secret("confirmation", "contactName", "phone", "email", "website", "notes"),
    }),
    add("details", { id: "t", rank: 0, stopId: "c", kind: "link", ...secret("title", "body", "value") }),
    add("safety", { id: "trip", contacts: [secret("name", "phone")] }),
    add("expenses", { id: "e", title: "PRIVATE", amount: "1", status: "paid" }),
    add("brief", { id: "trip", thesis: "Water" }),
    { op: "set", table: "info", id: "trip", values: { adults: 2, childAges: [4], gettingAround: "car" } },
  );
  const handoff = await exported(context, "handoff", "kyoto", "Less walking");
  expect(JSON.stringify(handoff)).not.toContain("PRIVATE");
  expect(handoff).toMatchObject({ userRequest: "Less walking", planningContext: { brief: { thesis: "Water" } } });
  expect(handoff.planningContext.party).toEqual({ adults: 2, childAges: [4], gettingAround: "car" });
  expect(handoff.planningContext.schedule[0].times[1]).toBe(
    "09:30-10:30 b (9 min travel, 39 min OVERLAP, leave by 09:21)",
  );
  expect(handoff.planningContext.findings).toContainEqual(expect.objectContaining({ code: "overlap", day: "day-1" }));
});

test("merging a result never loses an edit made while the agent worked", async () => {
  const id = fc.constantFrom("a", "b", "d", "idea");
  const to = fc.constantFrom("day-1", "day-2", undefined);
  const step = fc.oneof(
    fc.record({ id, duration: fc.integer({ min: 61, max: 90 }) }),
    fc.record({ id, title: fc.constantFrom("x", "y", "z") }),
    fc.record({ id, to }),
    fc.record({ id, remove: fc.constant(true) }),
    fc.record({ add: fc.constantFrom("n1", "n2"), to }),
  );
  const steps = fc.array(step, { minLength: 1, maxLength: 5 });
  const property = fc.asyncProperty(steps, steps, async (theirs, mine) => {
    const context = await planned();
    const [result, base] = [await resultFor(context), (await tripIn(context)).plan.stops];
    const lists = {
      "day-1": result.draft.days[0].blocks,
      "day-2": result.draft.days[1].blocks,
      undefined: result.draft.backlog,
    };
    for (const { id, add, remove, ...rest } of theirs) {
      const list = Object.values(lists).find((blocks) => blocks.some((block) => block.id === (id ?? add)));
      const index = list?.findIndex((block) => block.id === id);
      if (add && !list) lists[rest.to].unshift({ id: add, title: "theirs" });
      else if (add || !list) continue;
      else if (remove) list.splice(index, 1);
      else if ("to" in rest) lists[rest.to].unshift(...list.splice(index, 1));
      else Object.assign(list[index], rest);
    }
    for (const { id, add, remove, ...rest } of mine) {
      if ((await tripIn(context)).plan.stops.has(id ?? add) === Boolean(add)) continue;
      if (add) await edit(context, addStop(add, { dayId: rest.to }));
      else if (remove) await edit(context, { op: "remove", table: "stops", id });
      else if ("to" in rest) await edit(context, { op: "move", ids: [id], dayId: rest.to ?? null, position: "end" });
      else await edit(context, setStop(id, rest));
    }
    const before = (await tripIn(context)).plan.stops;
    await importInto(context, result);
    const after = (await tripIn(context)).plan.stops;
    for (const id of base.keys()) if (!before.has(id)) expect(after.has(id)).toBe(false);
    for (const [id, stop] of before) {
      expect(after.has(id)).toBe(true);
      const edited = ["title", "duration", "dayId"].filter(
        (field) => !base.has(id) || base.get(id)[field] !== stop[field],
      );
      for (const field of edited) expect(after.get(id)[field]).toBe(stop[field]);
    }
  });
  await fc.assert(property, { seed: 4, numRuns: 80 });
});
