import { describe, expect, test } from "vitest";
import { id, porto } from "../../formats/tpnote/fixtures/trips.ts";
import { changeSet, create, remove, update } from "../../formats/tpnote-changes/fixtures/changes.ts";
import tainan from "../../formats/travelpages/fixtures/tainan.json";
import { findingsOf } from "../../schedule/findings/findings.ts";
import { LOCAL_OWNER as me } from "../accounts/access.ts";
import { editTrip, undoLast } from "../revisions/edits.ts";
import { openTrip } from "../revisions/state.ts";
import { emptyContext, importInto, requestFor, reviewOf, setStop } from "../testing.ts";
import { listTrips } from "../trips/trip-list.ts";
import { deleteTrip } from "../trips/trips.ts";
import { acceptDocument, checkDocument, reviewDocument } from "./documents.ts";

async function withPorto() {
  const context = await emptyContext();
  await importInto(context, porto());
  return context;
}
const planOf = async (context, slug = "porto") => (await openTrip(context, me, slug)).trip.plan;
const titleOf = async (context, stop) => (await planOf(context)).stops.get(stop)?.title;
const rename = (context, stop, title) => editTrip(context, me, "porto", requestFor(setStop(stop, { title })));
const flagsOf = async (...request) => (await reviewOf(...request)).changes.map(({ flags }) => flags);
const refusal = (code) => ({ reason: { code } });
function renamed(names) {
  const file = porto();
  for (const item of file.items) item.name = names[item.name] ?? item.name;
  return file;
}

describe("a new trip", () => {
  test("is not stored by a review or a check", async () => {
    const context = await emptyContext();
    const request = { text: JSON.stringify(tainan) };
    expect((await reviewDocument(context, me, request)).review).toMatchObject({ revision: 0, needsZone: true });
    const { findings } = await checkDocument(context, me, request);
    expect(findings.map(({ code }) => code)).toContain("time-zone-unset");
    expect((await listTrips(context, me)).trips).toEqual([]);
  });

  test("is made once, however often its request is sent", async () => {
    const context = await emptyContext();
    const { changes } = await reviewOf(context, porto(), { copy: true });
    const request = { text: JSON.stringify(porto()), copy: true, requestId: "once", accept: changes };
    await acceptDocument(context, me, request);
    await acceptDocument(context, me, request);
    expect((await listTrips(context, me)).trips).toHaveLength(1);
  });

  test("shares no id with the trip that it is a copy of", async () => {
    const context = await withPorto();
    const { slug } = await importInto(context, porto(), { copy: true });
    const { stops } = await planOf(context, slug);
    expect([slug, stops.size, stops.has(id.tower)]).toEqual(["porto-2", 6, false]);
  });
});

describe("accepting", () => {
  const renaming = changeSet([update("stop", id.tower, "name", "Belfry")]);

  test("is refused if the change is no longer as it was shown", async () => {
    const context = await withPorto();
    const { changes } = await reviewOf(context, renaming);
    await rename(context, id.tower, "Mine");
    const request = { text: JSON.stringify(renaming), requestId: "late", accept: changes };
    await expect(acceptDocument(context, me, request)).rejects.toMatchObject(refusal("error.review-changed"));
    expect(await titleOf(context, id.tower)).toBe("Mine");
  });

  test("is refused without what a change needs", async () => {
    const context = await withPorto();
    const link = { entity: "stop", entityID: id.fado, action: "link", values: { placeRef: "quay" } };
    const set = changeSet([create("place", "quay", { name: "Quay" }), link]);
    const { changes } = await reviewOf(context, set);
    const request = { text: JSON.stringify(set), requestId: "half", accept: changes.slice(1) };
    await expect(acceptDocument(context, me, request)).rejects.toMatchObject(refusal("error.selection"));
  });

  test("is refused for another trip than the one named, and for one in the bin", async () => {
    const context = await withPorto();
    await importInto(context, tainan);
    await expect(reviewOf(context, renaming, { trip: "tainan" })).rejects.toMatchObject(refusal("error.other-trip"));
    await deleteTrip(context, me, "porto");
    await expect(reviewOf(context, renaming)).rejects.toMatchObject(refusal("error.trip-in-bin"));
  });
});

describe("a file that comes again", () => {
  test("keeps the person's edits, and asks about those that it disputes", async () => {
    const context = await withPorto();
    await rename(context, id.tower, "Mine");
    await rename(context, id.fado, "Songs");
    expect(await flagsOf(context, porto())).toEqual([]);

    const theirs = renamed({ Tower: "Theirs", Cellar: "Port" });
    await importInto(context, theirs);
    const titles = await Promise.all([id.tower, id.cellar, id.fado].map((stop) => titleOf(context, stop)));
    expect(titles).toEqual(["Mine", "Port", "Songs"]);
    expect(await flagsOf(context, theirs)).toEqual([["conflict"]]);
  });

  test("is compared with the revision that the person names", async () => {
    const context = await withPorto();
    await rename(context, id.tower, "Mine");
    const { changes } = await reviewOf(context, porto(), { base: 2 });
    expect(changes).toMatchObject([{ subject: { id: id.tower }, selected: true }]);
  });

  test("proposes the same once its import is undone", async () => {
    const context = await withPorto();
    const theirs = renamed({ Cellar: "Port" });
    await importInto(context, theirs);
    await undoLast(context, me, "porto", { requestId: "undo" });
    expect(await flagsOf(context, theirs)).toEqual([[]]);
  });
});

describe("a change set that comes again", () => {
  const naming = (name) => changeSet([update("stop", id.tower, "name", name), remove("stop", id.fado)]);

  test("offers only what was held back", async () => {
    const context = await withPorto();
    await importInto(context, naming("First"));
    expect(await flagsOf(context, naming("First"))).toEqual([["deletes"]]);
  });

  test("asks before it reverts a later set", async () => {
    const context = await withPorto();
    await importInto(context, naming("First"));
    await importInto(context, naming("Second"));
    expect(await titleOf(context, id.tower)).toBe("Second");
    expect(await flagsOf(context, naming("First"))).toEqual([["conflict"], ["deletes"]]);
  });
});

test("a zone that comes with a source goes to the days of a trip that has none, and to no other trip", async () => {
  const context = await emptyContext();
  await importInto(context, tainan);
  await importInto(context, tainan, { timeZone: "Asia/Taipei" });
  const plan = await planOf(context, "tainan");
  expect([...plan.days.values()].map(({ zone }) => zone)).toEqual(Array(3).fill("Asia/Taipei"));
  expect(plan.stops.get("d1-p2").pin).toBe(14 * 60);
  expect(findingsOf(plan).map(({ code }) => code)).not.toContain("time-zone-unset");
  expect(await flagsOf(context, tainan, { timeZone: "Asia/Tokyo" })).toEqual([]);
});
