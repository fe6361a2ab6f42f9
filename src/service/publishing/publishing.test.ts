import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { refusalOf } from "../../../test/plans.ts";
import { GUIDE } from "../../formats/recommendations/guide.ts";
import { hasUnpublishedChanges } from "../../publish/public-view.ts";
import { createApp } from "../../server/app.ts";
import { LOCAL_OWNER as ME } from "../accounts/access.ts";
import type { Context } from "../context.ts";
import { acceptDocument, checkDocument } from "../imports/documents.ts";
import { editTrip } from "../revisions/edits.ts";
import { openTrip } from "../revisions/state.ts";
import { addStop, contextWithTrip, emptyContext, importInto, requestFor, reviewOf } from "../testing.ts";
import { exportTrip } from "../trips/exports.ts";
import { createTrip, deleteTrip } from "../trips/trips.ts";
import { listRecommendations } from "./pages.ts";
import { publishTrip, unpublishTrip } from "./publishing.ts";

const read = (path: string) => readFileSync(new URL(path, import.meta.url), "utf8");
const tainan = read("../../formats/travelpages/fixtures/tainan.json");
const packet = () => JSON.parse(/```json([^`]+)/.exec(GUIDE)?.[1] ?? "");
const publish = (context: Context, slug: string, request = {}) =>
  publishTrip(context, ME, slug, { requestId: crypto.randomUUID(), ...request });

async function exported(context: Context, slug: string, format = "travelpages") {
  const { text } = await exportTrip(context, ME, slug, format);
  return { source: JSON.parse(text), warnings: (await checkDocument(context, ME, { text })).warnings };
}

const FAULTS = {
  "no planning graph": (s) => Object.assign(s, { planning: undefined, schemaVersion: "travelpages-trip-v1" }),
  "no search terms": (s) => Object.assign(s, { photoSearchTerms: {}, staySearchTerms: null }),
  "a wrong year and summary": (s) =>
    Object.assign(s, { year: 1999, summary: { dates: "2027.1.1 – 1.2", destinations: [] } }),
  "an accent of its own": (s) => Object.assign(s.summary, { accent: "#000000" }),
  "mixed weekdays": (s) => Object.assign(s.phases[0].days[0], { date: "1/30 Sat", desc: undefined }),
  "no rule within a zone": (s) => Object.assign(s.planning.logistics, { withinZone: undefined }),
  "a cost said to be live": (s) =>
    Object.assign(s.planning.logistics.zoneCosts["harbour|centre"], { confidence: "live" }),
  "ids that are not slugs": (s) =>
    JSON.parse(
      JSON.stringify(s).replaceAll("old-town", "Old Town").replaceAll("centre", "市區").replaceAll("temple", "孔廟_1"),
    ),
};

test.each(Object.entries(FAULTS))("a source with %s passes the strict check once published", async (name, spoil) => {
  const context = await emptyContext();
  const given = { ...JSON.parse(tainan), custom: "kept" };
  const spoiled = spoil(given);
  await importInto(context, name.startsWith("ids") ? spoiled : given);
  expect((await exported(context, "tainan")).warnings).not.toEqual([]);
  await publish(context, "tainan");
  const { source, warnings } = await exported(context, "tainan");
  expect([warnings, source.custom, source.keywordSectionAliases.city]).toEqual([[], "kept", source.phases[0].id]);
  expect(hasUnpublishedChanges((await openTrip(context, ME, "tainan")).trip)).toBe(false);
  expect((await reviewOf(context, source)).changes).toEqual([]);
  expect((await publish(context, "tainan")).revision).toBeNull();
});

test("so does a trip from anywhere else, and one without days", async () => {
  const context = await contextWithTrip();
  const reservations = [{ label: "Dinner", date: "2027-02-31" }];
  await editTrip(context, ME, "kyoto", requestFor({ op: "set", table: "days", id: "day-1", values: { reservations } }));
  await createTrip(context, ME, { title: "Someday", zone: "UTC" });
  const { slug } = await importInto(context, JSON.parse(read("../../../examples/kyoto-to-kamiyama.wendbook")));
  const copy = await importInto(context, (await exported(context, slug, "tpnote")).source, { copy: true });
  for (const one of ["kyoto", "someday", slug, copy.slug]) {
    await publish(context, one);
    expect((await exported(context, one)).warnings, one).toEqual([]);
  }
});

test("a page shows what was previewed, to those who may see it, until it is withdrawn", async () => {
  const context = await contextWithTrip();
  const get = (path: string, actor = ME, headers = {}) =>
    createApp(context, { actor, log: console.error }).request(path, { headers });
  const statusOf = async (actor = ME) => (await get("/journeys/kyoto/", actor)).status;
  expect(await statusOf()).toBe(404);
  await editTrip(context, ME, "kyoto", requestFor(addStop("Castle")));
  expect((await refusalOf(() => publish(context, "kyoto", { revision: 1 }))).code).toBe("error.preview-stale");
  await publish(context, "kyoto", {
    revision: 2,
    days: [{ id: "day-1", pills: [{ label: "Moats" }, { label: " " }] }],
  });
  expect((await openTrip(context, ME, "kyoto")).trip.plan.days.get("day-1")?.pills).toEqual([{ label: "Moats" }]);
  await editTrip(context, ME, "kyoto", requestFor(addStop("Later")));

  const page = await get("/journeys/kyoto/");
  expect((await page.text()).match(/Moats<|Castle|Later/g)).toEqual(["Castle", "Moats<"]);
  expect((await get("/journeys/kyoto/", ME, { "if-none-match": page.headers.get("etag") })).status).toBe(304);
  expect((await get("/journeys/kyoto")).headers.get("location")).toBe("/journeys/kyoto/");
  const stranger = { id: "stranger", kind: "person" } as const;
  expect(await statusOf(stranger)).toBe(404);
  expect(await (await get("/journeys/", stranger)).text()).not.toContain("Kyoto");

  await unpublishTrip(context, ME, "kyoto", { requestId: "u" });
  expect(await statusOf()).toBe(404);
  await publish(context, "kyoto");
  await deleteTrip(context, ME, "kyoto");
  expect(await statusOf()).toBe(404);
});

test("the guide's own packet becomes a page, which a later one changes only as chosen", async () => {
  const context = await emptyContext();
  await importInto(context, packet());
  expect((await reviewOf(context, packet())).changes).toEqual([]);
  const next = packet();
  next.sections[0].items = [{ name: "Incline", why: "Boats went by rail.", lat: "35.01", lng: 135.79 }];
  const [text, accept] = [JSON.stringify(next), (await reviewOf(context, next)).changes];
  const agent = { ...ME, kind: "agent" } as const;
  expect((await refusalOf(() => acceptDocument(context, agent, { text, accept, requestId: "a" }))).code).toBe(
    "error.forbidden",
  );
  await importInto(context, next);
  const [page] = await listRecommendations(context, ME);
  expect(page.sections[0].items.map(({ name }) => name).sort()).toEqual(["Incline", "Lake Biwa Canal Museum"]);
  expect((await refusalOf(() => acceptDocument(context, ME, { text, accept, requestId: "b" }))).code).toBe(
    "error.review-changed",
  );
});

test("a faulty packet is refused with all of its problems", async () => {
  const sections = [
    { title: "East", items: [{ name: "A", lat: 1, evidence: [{ label: "x", url: "x", kind: "rumour" }] }] },
  ];
  const context = await emptyContext();
  const { problems } = await refusalOf(() => reviewOf(context, { ...packet(), slug: "Two Words", sections }));
  const item = "sections[0].items[0]";
  expect(Object.keys(problems)).toEqual([`${item}.why`, `${item}.evidence[0].kind`, "slug", `${item}.lng`]);
  expect((await refusalOf(() => reviewOf(context, { ...packet(), intro: "水".repeat(400_000) }))).code).toBe(
    "error.page-too-large",
  );
});
