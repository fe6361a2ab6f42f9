import { expect, test, vi } from "vitest";
import { newTrip } from "../../trip/edits/new-trip.ts";
import { planOf } from "../../trip/trip.ts";
import { findTrip, LOCAL_OWNER as me } from "../accounts/access.ts";
import { createContext } from "../context.ts";
import { storeTrip } from "../revisions/commit.ts";
import { editTrip } from "../revisions/edits.ts";
import { openTrip } from "../revisions/state.ts";
import { TripCache } from "../revisions/trip-cache.ts";
import { addStop, contextWithTrip, emptyContext, requestFor } from "../testing.ts";
import { isSlug, slugOf } from "./slugs.ts";
import { listTrips } from "./trip-list.ts";
import { createTrip, deleteTrip, duplicateTrip, purgeTrip, recoverTrip } from "./trips.ts";

const ID = "11111111-AAAA-4111-8111-111111111111";
const trip = (title: string) => newTrip(ID, { title, zone: "UTC" });
const source = { kind: "create" } as const;

test.each([
  ["trip-slug", "trip-slug"],
  ["  Côte d’Azur & back! ", "cote-dazur-back"],
  ["京都", "jingdou"],
  ["Москва 2027 🎉", "moskva-2027"],
  ["../../..", "trip"],
  ["__proto__", "proto"],
])("the slug of %s is %s", async (title, slug) => {
  expect(await slugOf(title)).toBe(slug);
});

test("a long title still gives a slug", async () => {
  expect(isSlug(await slugOf("a ".repeat(10_000)))).toBe(true);
});

test("trips made at once under one name each get a slug", async () => {
  const context = await emptyContext();
  const made = await Promise.all([1, 2, 3].map(() => createTrip(context, me, { title: "Kyoto", zone: "UTC" })));
  expect(made.map(({ slug }) => slug).sort()).toEqual(["kyoto", "kyoto-2", "kyoto-3"]);
});

test("a whole trip is stored once: its own request finds it, and another is refused", async () => {
  const context = await emptyContext();
  const store = (requestId: string) => storeTrip(context, me, trip("A"), { slug: "wanted", requestId, source });
  const first = await store("one");
  expect([first.slug, await store("one")]).toEqual(["wanted", first]);
  await expect(store("two")).rejects.toMatchObject({ reason: { code: "error.trip-exists" } });
  expect((await findTrip(context, me, { id: ID.toLowerCase() }))?.slug).toBe("wanted");
});

test("a trip that breaks an invariant is not stored", async () => {
  const context = await emptyContext();
  const stops = [{ id: "s", rank: 0, dayId: "nowhere", title: "Lost", kind: "meal" as const, duration: 5 }];
  const broken = { ...trip("A"), plan: planOf({ info: [{ id: "trip", title: "A" }], stops }) };
  await expect(storeTrip(context, me, broken, { requestId: "r", source })).rejects.toMatchObject({
    problems: [{ code: "problem.dangling", path: "stops.s" }],
  });
  expect((await listTrips(context, me)).trips).toEqual([]);
});

test("the list follows edits, and reads no history while nothing changes", async () => {
  const context = await contextWithTrip();
  await duplicateTrip(context, me, "kyoto", "Kyoto again");
  await editTrip(context, me, "kyoto", requestFor(addStop("a"), addStop("idea", { dayId: undefined })));
  const { trips } = await listTrips(context, me);
  expect(trips).toMatchObject([
    { slug: "kyoto", revision: 2, stopCount: 1, dayCount: 2, startDate: "2027-04-06", endDate: "2027-04-07" },
    { slug: "kyoto-again", title: "Kyoto again", revision: 1, stopCount: 0 },
  ]);
  const read = vi.spyOn(context.store, "revisions");
  expect((await listTrips(createContext(context.store), me)).trips).toEqual(trips);
  expect(read).not.toHaveBeenCalled();
});

test("a deleted trip waits in the bin until it is recovered or purged", async () => {
  const context = await contextWithTrip();
  await expect(purgeTrip(context, me, "kyoto")).rejects.toMatchObject({ reason: { code: "error.not-in-bin" } });
  await deleteTrip(context, me, "kyoto");
  await expect(openTrip(context, me, "kyoto")).rejects.toMatchObject({ reason: { code: "error.trip-in-bin" } });
  expect(await listTrips(context, me)).toMatchObject({ trips: [], deleted: [{ slug: "kyoto" }] });
  expect(await recoverTrip(context, me, "kyoto")).toMatchObject({ dayCount: 2, deletedAt: undefined });
  await deleteTrip(context, me, "kyoto");
  await purgeTrip(context, me, "kyoto");
  expect(await listTrips(context, me)).toEqual({ trips: [], deleted: [] });
});

test("another process does not mistake a new trip for the purged one that had its id", async () => {
  const context = await emptyContext();
  const other = createContext(context.store);
  await storeTrip(context, me, trip("Old"), { slug: "same", requestId: "r", source });
  await openTrip(other, me, "same");
  await deleteTrip(context, me, "same");
  await purgeTrip(context, me, "same");
  await storeTrip(context, me, trip("New"), { slug: "same", requestId: "r", source });
  expect((await openTrip(other, me, "same")).trip).toEqual(trip("New"));
});

test("the cache lets go of the trip that was used longest ago", () => {
  const cache = new TripCache(1_100);
  const [a, b, c] = ["a", "b", "c"].map((id) => ({ id, slug: id, owner: "me", epoch: "e" }));
  const folded = { revision: 1, trip: trip("Any") };
  cache.put(a, folded);
  cache.put(b, folded);
  cache.get(a);
  cache.put(c, folded);
  expect([a, b, c].map((key) => cache.get(key)?.revision)).toEqual([1, undefined, 1]);
});
