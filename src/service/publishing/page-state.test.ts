import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { invert } from "../../trip/engine/patch.ts";
import { Refusal } from "../../trip/message.ts";
import { LOCAL_OWNER as ME } from "../accounts/access.ts";
import { setVisibility } from "../accounts/members.ts";
import { type Context, createContext } from "../context.ts";
import { editTrip, restoreTrip, undoLast } from "../revisions/edits.ts";
import { resetTrip } from "../revisions/reset.ts";
import { openTrip } from "../revisions/state.ts";
import { emptyContext, importInto, requestFor } from "../testing.ts";
import { exportTrip } from "../trips/exports.ts";
import { deleteTrip, duplicateTrip, recoverTrip } from "../trips/trips.ts";
import { findJourney, journeysForSite } from "./pages.ts";
import { publishTrip, unpublishTrip } from "./publishing.ts";
import { keepOffline, tripsWithoutPage } from "./unpublished-pages.ts";

const SLUG = "tainan";
const source = JSON.parse(
  readFileSync(new URL("../../formats/travelpages/fixtures/tainan.json", import.meta.url), "utf8"),
);
const request = () => ({ requestId: crypto.randomUUID() });
const isOnline = async (context: Context, slug = SLUG) => (await findJourney(context, ME, slug)) !== undefined;
const fileOf = async (context: Context, slug = SLUG, format = "wendbook") =>
  JSON.parse((await exportTrip(context, ME, slug, format)).text);
const publish = (context: Context, slug = SLUG) => publishTrip(context, ME, slug, request());
const unpublish = (context: Context, slug = SLUG) => unpublishTrip(context, ME, slug, request());
const undo = (context: Context, slug = SLUG) => undoLast(context, ME, slug, request());
const rename = (context: Context, title: string, slug = SLUG) =>
  editTrip(context, ME, slug, requestFor({ op: "set", table: "info", id: "trip", values: { title } }));

/** Undoes a revision as the planner does. Undoing an undo is a redo. */
async function takeBack(context: Context, undoes: number, slug = SLUG) {
  const { id } = await openTrip(context, ME, slug);
  const [{ patch }] = await context.store.revisions(id, { after: undoes - 1, upTo: undoes });
  return editTrip(context, ME, slug, { ...requestFor({ op: "patch", patch: invert(patch) }), undoes });
}

async function imported() {
  const context = await emptyContext();
  await importInto(context, source);
  return context;
}

test("an imported source is the edition, but has no page until it is published", async () => {
  const context = await imported();
  await rename(context, "Only in the plan");
  await setVisibility(context, ME, SLUG, "public");
  expect((await fileOf(context, SLUG, "travelpages")).summary.title).toBe(source.summary.title);
  expect(await isOnline(context)).toBe(false);
  expect(await journeysForSite(context, ME)).toEqual({
    journeys: [],
    leftOut: [{ slug: SLUG, reason: "unpublished" }],
  });
  await publish(context);
  expect(await journeysForSite(context, ME)).toMatchObject({ journeys: [{ slug: SLUG }], leftOut: [] });
});

test("publishing an edition that equals the plan is a revision, which undo takes back", async () => {
  const context = await imported();
  await publish(context);
  const { slug } = await duplicateTrip(context, ME, SLUG, source.summary.title);
  expect(await isOnline(context, slug)).toBe(false);
  expect((await publish(context, slug)).revision).toMatchObject({ patch: [], source: { page: "online" } });
  expect(await isOnline(context, slug)).toBe(true);
  expect((await undo(context, slug)).revision?.undoes).toBe(2);
  expect(await isOnline(context, slug)).toBe(false);
});

test("undoing an unpublishing brings back the edition without the page", async () => {
  const context = await imported();
  await publish(context);
  await unpublish(context);
  await undo(context);
  expect((await openTrip(context, ME, SLUG)).trip.published).not.toBeNull();
  expect(await isOnline(context)).toBe(false);
});

test("going back to a backup leaves offline a page that was taken down since", async () => {
  const live = await imported();
  await publish(live);
  const backup = await emptyContext();
  await importInto(backup, await fileOf(live));
  await publish(backup);
  expect(await keepOffline(backup, await tripsWithoutPage(live))).toEqual([]);
  expect(await isOnline(backup)).toBe(true);
  await unpublish(live);
  expect(await keepOffline(backup, await tripsWithoutPage(live))).toEqual([SLUG]);
  expect(await isOnline(backup)).toBe(false);
});

/** The trip that `write` leaves in release 0.1.0, which stored no `source.page`, opened by this release. */
async function fromFirstRelease(write: (context: Context) => Promise<unknown>) {
  const { store } = await emptyContext();
  const unmarked = ({ source: { page, ...source }, ...revision }) => ({ ...revision, source });
  const old = createContext({
    ...store,
    createTrip: (trip, first) => store.createTrip(trip, unmarked(first)),
    append: (revision, epoch) => store.append(unmarked(revision), epoch),
  });
  await importInto(old, source);
  await write(old);
  return createContext(store);
}

const makePublic = async (context: Context) =>
  context.store.setPage((await openTrip(context, ME, SLUG)).id, { visibility: "public" });

test.each([
  ["only imported", [], false],
  ["published", [publish], true],
  ["given a visibility", [makePublic], true],
  ["published, which was undone", [publish, undo], false],
  ["unpublished and imported again", [publish, unpublish, (old) => importInto(old, source)], false],
])("a source of release 0.1.0 that was %s keeps that standing under any visibility", async (_, steps, online) => {
  const context = await fromFirstRelease(async (old) => {
    for (const step of steps) await step(old);
  });
  expect(await isOnline(context)).toBe(online);
  for (const visibility of ["private", "link", "private"] as const) {
    await setVisibility(context, ME, SLUG, visibility);
    expect(await isOnline(context)).toBe(online);
  }
});

test("redoing a publication of release 0.1.0 makes no page", async () => {
  const context = await fromFirstRelease((old) => publish(old).then(() => undo(old)));
  expect((await takeBack(context, 3)).revision).not.toBeNull();
  expect(await isOnline(context)).toBe(false);
});

test("whatever is imported, copied, undone, restored or edited, a page exists only while publishing was the last act", async () => {
  const kinds = ["publish", "publish", "unpublish", "edit", "undo", "takeBack", "takeBack", "restore", "reset"];
  const others = ["source", "save", "file", "copyFile", "duplicate", "bin", "share"];
  const step = fc.record({ kind: fc.constantFrom(...kinds, ...others), trip: fc.nat(3), n: fc.nat(2) });
  // Pages come back by accident when a step is undone or redone at once, which chance alone seldom does.
  const withUndos = fc
    .tuple(step, fc.nat(2))
    .map(([one, undos]) => [one, ...Array(undos).fill({ ...one, kind: "takeBack", n: 0 })]);
  await fc.assert(
    fc.asyncProperty(fc.array(withUndos, { minLength: 4, maxLength: 8 }), async (runs) => {
      const steps = [{ kind: "publish", trip: 0, n: 0 }, ...runs.flat()];
      const context = await imported();
      const slugs = [SLUG];
      /** For each trip that should have a page, the revision that published it. */
      const online = new Map<string, number>();
      let file = await fileOf(context);
      for (const { kind, trip, n } of steps) {
        const slug = slugs[trip % slugs.length];
        const recent = Math.max(1, (await openTrip(context, ME, slug)).revision - n);
        const acts = {
          publish: () => publish(context, slug),
          unpublish: () => unpublish(context, slug),
          edit: () => rename(context, `Title ${n}`, slug),
          undo: () => undo(context, slug),
          takeBack: () => takeBack(context, recent, slug),
          restore: () => restoreTrip(context, ME, slug, { ...request(), revision: recent }),
          reset: () => resetTrip(context, ME, slug, request()),
          source: () => importInto(context, { ...source, summary: { ...source.summary, title: `Source ${n}` } }),
          save: async () => {
            file = await fileOf(context, slug);
          },
          file: () => importInto(context, file),
          copyFile: async () => void slugs.push((await importInto(context, file, { copy: true })).slug),
          duplicate: async () => void slugs.push((await duplicateTrip(context, ME, slug, "Copy")).slug),
          bin: async () => void (await deleteTrip(context, ME, slug).then(() => recoverTrip(context, ME, slug))),
          share: async () => void (await setVisibility(context, ME, slug, "public")),
        };
        const result = await acts[kind]().catch((error) => {
          if (!(error instanceof Refusal) || kind.endsWith("publish")) throw error;
        });
        const undoes = result?.revision?.undoes;
        if (kind === "publish" && !online.has(slug)) online.set(slug, result.newest);
        if (kind === "unpublish" || kind === "bin" || (undoes && undoes === online.get(slug))) online.delete(slug);
        for (const one of online.keys()) if (!(await openTrip(context, ME, one)).trip.published) online.delete(one);

        const { journeys } = await journeysForSite(context, ME);
        expect(journeys.map((journey) => journey.slug)).toEqual([...online.keys()].sort());
        for (const one of slugs) expect(await isOnline(context, one)).toBe(online.has(one));
      }
    }),
    { seed: 13, numRuns: 25 },
  );
});
