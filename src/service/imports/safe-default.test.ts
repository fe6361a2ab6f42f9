// The law "a review's default is safe". It is judged from the trip before and after, and never from the flags.
import fc from "fast-check";
import { expect, test } from "vitest";
import { words } from "../../../test/plans.ts";
import { authored, DOCUMENTS, intents, operationsFor, trips } from "../../../test/reviews.ts";
import { wordsFor } from "../../messages/words.ts";
import { scheduleOf } from "../../schedule/timing/schedule.ts";
import { diffPlans } from "../../trip/engine/patch.ts";
import { Refusal } from "../../trip/message.ts";
import { toData } from "../../trip/records/data.ts";
import { changedFields } from "../../trip/records/values.ts";
import { LOCAL_OWNER as ME } from "../accounts/access.ts";
import { editTrip } from "../revisions/edits.ts";
import { openTrip } from "../revisions/state.ts";
import { emptyContext, importInto, requestFor } from "../testing.ts";
import { exportTrip } from "../trips/exports.ts";
import { acceptDocument, reviewDocument } from "./documents.ts";

const chinese = await wordsFor("zh-Hant");
const fieldsOf = (before, after) => changedFields(before, after).filter((field) => !["raw", "rank"].includes(field));

function expectNothingErased(mine, result) {
  for (const { table, id, before, after } of diffPlans(mine, result)) {
    if (!before) continue;
    expect(after, `${table} ${id} is kept`).toBeDefined();
    // A stop that becomes a candidate has no day, and a new time comes with its own zone.
    const kept = fieldsOf(before, after).filter(
      (field) => !["dayId", "zone"].includes(field) && before[field] !== true,
    );
    for (const field of kept) expect(after[field], `${id}.${field} is kept`).toBeDefined();
    if (before.details) expect(after.details.length, `${id} keeps its text`).toBeGreaterThan(before.details.length / 2);
  }
}

function expectLaterEditsKept(seen, mine, result) {
  for (const { table, id, before, after } of diffPlans(seen, mine)) {
    const now = result[table].get(id);
    if (!after) expect(now, `${id} stays deleted`).toBeUndefined();
    else for (const field of fieldsOf(before ?? {}, after)) expect(now[field], `${id}.${field}`).toEqual(after[field]);
  }
}

function bookedIn(plan) {
  const times = scheduleOf(plan).flatMap(({ stops }) => stops.filter(({ booked }) => booked));
  return [
    ...[...plan.bookings.values()].map(({ raw, ...booking }) => booking),
    ...times.map(({ stop, start, end }) => ({ id: stop.id, start, end })),
    ...times.flatMap(({ stop, place }) => (place ? { id: stop.id, place: place.name } : [])),
  ];
}

/** Two records that the author gave each other's day or date, and that the person has left there, go together. */
function expectNoHalfSwap(fields, seen, theirs, mine, result) {
  for (const [table, field] of fields) {
    const at = (plan, id) => (plan[table].has(id) ? (plan[table].get(id)[field] ?? "candidates") : undefined);
    const moved = [...seen[table].keys()].filter(
      (id) => at(theirs, id) !== at(seen, id) && at(mine, id) === at(seen, id),
    );
    const halves = moved.filter((a) =>
      moved.some((b) => at(theirs, a) === at(seen, b) && at(theirs, b) === at(seen, a)),
    );
    if (halves.length !== 2 || [...seen.days.keys()].some((id) => !mine.days.has(id) || !theirs.days.has(id))) continue;
    const [first, second] = halves.map((id) => at(result, id) !== at(mine, id));
    expect(first, `${halves} move together`).toBe(second);
  }
}

function rowText({ say }, { summary, differences, impact }) {
  const values = differences.flatMap(({ field, before = "", after = "" }) => [field, before, after]);
  return [summary, ...values, ...impact].map(say).join("\n");
}

/** Every row is in words, and the rows that applied show each text that changed, as it was and as it is. */
function expectRowsShowAll(changes, mine, result) {
  for (const change of changes) {
    for (const language of [words, chinese])
      expect(rowText(language, change)).not.toMatch(/[a-z]\.[a-z]|[a-z][A-Z]|\{\{/);
    if (change.action === "update" && !change.blocked && change.subject.table !== "files") {
      expect(change.differences, words.say(change.summary)).not.toEqual([]);
    }
  }
  const shown = changes.flatMap((change) => (change.selected ? rowText(words, change) : [])).join("\n");
  for (const { before = {}, after = {} } of diffPlans(mine, result)) {
    for (const field of fieldsOf(before, after).filter((name) => ["title", "details", "confirmation"].includes(name))) {
      for (const text of [before[field], after[field]]) expect(shown).toContain(text ?? "");
    }
  }
}

const story = fc.record({
  trip: trips,
  before: intents(),
  theirs: intents(1),
  meanwhile: intents(),
  exportsAgain: fc.boolean(),
  later: intents(),
});

test.each(Object.entries(DOCUMENTS))("%s: the default ticks are safe", { timeout: 120_000 }, async (name, kind) => {
  const seenInRuns = { ticked: 0, held: 0 };
  const law = fc.asyncProperty(story, async ({ trip, before, theirs, meanwhile, exportsAgain, later }) => {
    const context = await emptyContext();
    await importInto(context, { format: "wendbook", version: 1, slug: "trip", ...toData(trip) });
    const open = () => openTrip(context, ME, "trip");
    const send = () => exportTrip(context, ME, "trip", kind.exported, { say: words.say });
    const edit = async (wanted, prefix) => {
      for (const [i, one] of wanted.entries()) {
        const operations = operationsFor((await open()).trip, one, `${prefix}-${i}`);
        if (operations.length > 0)
          await editTrip(context, ME, "trip", { ...requestFor(...operations), confirmed: "all" });
      }
    };

    await edit(before, "before");
    await send();
    const { trip: seen, revision, id } = await open();
    const [{ at: now }] = await context.store.exportMarkers(id, kind.exported);
    const author = authored(seen, theirs);
    fc.pre(author.operations.length > 0);
    const document = await kind.write({ seen, author, revision, now });
    await edit(meanwhile, "meanwhile");
    if (exportsAgain) await send();
    await edit(later, "later");

    const mine = (await open()).trip;
    const request = { text: typeof document === "string" ? document : JSON.stringify(document), trip: "trip" };
    const reviewed = await reviewDocument(context, ME, request).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
    });
    fc.pre(reviewed !== undefined);
    const { changes } = reviewed.review;
    const accept = changes.filter(({ selected }) => selected);
    await acceptDocument(context, ME, { ...request, requestId: "accept", accept });
    const result = (await open()).trip;

    expectNothingErased(mine.plan, result.plan);
    if (mine.published) expectNothingErased(mine.published, result.published);
    expectLaterEditsKept(seen.plan, mine.plan, result.plan);
    expect(bookedIn(result.plan)).toEqual(expect.arrayContaining(bookedIn(mine.plan)));
    // Without ids, a swap of two stops of one name says nothing. A calendar has no candidate to swap with.
    const swaps = ["renumbered result", "folder", "sheet", "calendar"].includes(name) ? [] : [["stops", "dayId"]];
    expectNoHalfSwap([["days", "date"], ...swaps], seen.plan, author.trip.plan, mine.plan, result.plan);
    expectRowsShowAll(changes, mine.plan, result.plan);
    seenInRuns.ticked += accept.length;
    seenInRuns.held += changes.length - accept.length;
  });
  await fc.assert(law, { seed: 13, numRuns: 40, endOnFailure: true });
  // A review that ticked nothing would keep the law too.
  expect(seenInRuns.ticked).toBeGreaterThan(0);
  expect(seenInRuns.held).toBeGreaterThan(0);
});
