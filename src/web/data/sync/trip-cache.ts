// The offline cache of trips, in IndexedDB: each trip as last fetched, plus the revisions since, so that an edit writes
// only its own revision. Failures to read or write it are ignored.
import { createStore, get, promisifyRequest } from "idb-keyval";
import type { TripList, TripReply } from "../../../api/wire.ts";
import type { Revision } from "../../../trip/engine/revision.ts";
import { equal } from "../../../trip/json.ts";

/** A cached trip's id and revision, stored apart so that they can be read without loading the trip. */
export type CachedHead = Omit<TripReply, "trip"> & { id: string };

export interface CachedTrip {
  reply: TripReply;
  /** Revisions after `reply`, in order, possibly with gaps. */
  later: Revision[];
}

/** Identifies a trip that was deleted or unshared, so that the person can be told of their unsent edits to it. */
export interface LostTrip {
  id: string;
  slug: string;
  title: string;
}

const copies = createStore("wendbook-trips", "copies");
const under = (...key: string[]): IDBKeyRange => IDBKeyRange.bound(key, [...key, []]);
const nothing = (): undefined => undefined;

/** Async, so that a browser that blocks storage by throwing causes a rejection instead. */
async function using<T>(mode: IDBTransactionMode, work: (store: IDBObjectStore) => Promise<T>): Promise<T> {
  return copies(mode, work);
}

/** `learntAt` is when this browser received the data, by its own clock. Data cached by release 0.1.0 lacks it. */
type Timed<T> = T & { learntAt?: number };

/**
 * Caches a trip, replacing everything received earlier, even higher revisions: the server can only have lost those in a
 * rollback.
 */
export function cacheTrip(reply: TripReply, learntAt = Date.now()): Promise<void> {
  const { trip, ...rest } = reply;
  const head = { ...rest, id: trip.id };
  const { slug, epoch, revision } = head;
  return using("readwrite", async (store) => {
    const held = await promisifyRequest<Timed<CachedHead> | undefined>(store.get(["head", slug]));
    if ((held?.learntAt ?? 0) > learntAt && held?.epoch === epoch && held.revision > revision) return;
    store.put({ ...head, learntAt }, ["head", slug]);
    if (!equal({ ...held, learntAt: undefined }, head)) store.put(reply, ["trip", slug]);
    store.delete(["lost", trip.id]);
    if (held && held.epoch !== epoch) store.delete(under("revision", slug, held.epoch));
    store.delete(IDBKeyRange.bound(["revision", slug, epoch], ["revision", slug, epoch, revision]));
    for (const later of await promisifyRequest<Timed<Revision>[]>(store.getAll(under("revision", slug, epoch)))) {
      if ((later.learntAt ?? 0) < learntAt) store.delete(["revision", slug, epoch, later.number]);
    }
    await promisifyRequest(store.transaction);
  }).catch(nothing);
}

export function cacheRevision(slug: string, epoch: string, revision: Revision): void {
  const timed: Timed<Revision> = { ...revision, learntAt: Date.now() };
  using("readwrite", async (store) => store.put(timed, ["revision", slug, epoch, revision.number])).catch(nothing);
}

export function cachedTrip(slug: string): Promise<CachedTrip | undefined> {
  return using("readonly", async (store) => {
    const reply = await promisifyRequest<TripReply | undefined>(store.get(["trip", slug]));
    return reply && { reply, later: await promisifyRequest(store.getAll(under("revision", slug, reply.epoch))) };
  }).catch(nothing);
}

export function cachedHeads(): Promise<CachedHead[]> {
  return using("readonly", (store) => promisifyRequest(store.getAll(under("head")))).catch(() => []);
}

export function uncacheTrip(slug: string): Promise<void> {
  return using("readwrite", async (store) => {
    for (const kind of ["head", "trip", "revision"]) store.delete(under(kind, slug));
    const list = await promisifyRequest<TripList | undefined>(store.get("list"));
    if (list) store.put({ ...list, trips: list.trips.filter((trip) => trip.slug !== slug) }, "list");
    await promisifyRequest(store.transaction);
  }).catch(nothing);
}

export function recordLostTrip(trip: LostTrip): Promise<void> {
  return using("readwrite", async (store) => void store.put(trip, ["lost", trip.id])).catch(nothing);
}

export function lostTrips(): Promise<LostTrip[]> {
  return using("readonly", (store) => promisifyRequest(store.getAll(under("lost")))).catch(() => []);
}

/** Caches the trip list. With `isPart`, for one page or a search, merges into the cached list. */
export function cacheList({ trips, deleted }: TripList, { isPart = false } = {}): Promise<void> {
  return using("readwrite", async (store) => {
    const held = isPart ? await promisifyRequest<TripList | undefined>(store.get("list")) : undefined;
    const known = new Set([...trips, ...deleted].map(({ id }) => id));
    const all = [...trips, ...(held?.trips.filter(({ id }) => !known.has(id)) ?? [])];
    store.put({ trips: all.sort((a, b) => Date.parse(b.updatedAt) - Date.parse(a.updatedAt)), deleted: [] }, "list");
    await promisifyRequest(store.transaction);
  }).catch(nothing);
}

/** The cached list, limited to trips that are themselves cached. Undefined if none is. */
export async function cachedList(): Promise<TripList | undefined> {
  const ids = new Set((await cachedHeads()).map(({ id }) => id));
  const list = ids.size > 0 ? await get<TripList>("list", copies).catch(nothing) : undefined;
  return list && { trips: list.trips.filter(({ id }) => ids.has(id)), deleted: [] };
}
