// This browser's copy of each trip, for when the server is out of reach: the trip as it was last fetched, and the
// revisions since. So keeping it costs in proportion to each change. A copy that cannot be written is done without.
import { createStore, get, promisifyRequest } from "idb-keyval";
import type { TripList, TripReply } from "../../../api/wire.ts";
import type { Revision } from "../../../trip/engine/revision.ts";
import { equal } from "../../../trip/json.ts";

/** What is known of a copy without reading it. */
export type KeptHead = Omit<TripReply, "trip"> & { id: string };

export interface KeptTrip {
  reply: TripReply;
  /** In order. There may be a gap. */
  later: Revision[];
}

/** All that is kept of a trip that is gone, so that the person can be told of their unsent edits to it. */
export interface LostTrip {
  id: string;
  slug: string;
  title: string;
}

const copies = createStore("wendbook-trips", "copies");
const under = (...key: string[]): IDBKeyRange => IDBKeyRange.bound(key, [...key, []]);
const nothing = (): undefined => undefined;

/** Also where the browser refuses storage outright, which it does by throwing at once. */
async function using<T>(mode: IDBTransactionMode, work: (store: IDBObjectStore) => Promise<T>): Promise<T> {
  return copies(mode, work);
}

/** When this browser learnt of it, by its own clock. Absent from what the first release kept. */
type Timed<T> = T & { learntAt?: number };

/**
 * Replaces all that was learnt before the reply arrived, whatever its revision number: the reply includes it, unless
 * the server has lost it in a rollback.
 */
export function keepTrip(reply: TripReply, learntAt = Date.now()): Promise<void> {
  const { trip, ...rest } = reply;
  const head = { ...rest, id: trip.id };
  const { slug, epoch, revision } = head;
  return using("readwrite", async (store) => {
    const held = await promisifyRequest<Timed<KeptHead> | undefined>(store.get(["head", slug]));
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

export function keepRevision(slug: string, epoch: string, revision: Revision): void {
  const timed: Timed<Revision> = { ...revision, learntAt: Date.now() };
  using("readwrite", async (store) => store.put(timed, ["revision", slug, epoch, revision.number])).catch(nothing);
}

export function keptTrip(slug: string): Promise<KeptTrip | undefined> {
  return using("readonly", async (store) => {
    const reply = await promisifyRequest<TripReply | undefined>(store.get(["trip", slug]));
    return reply && { reply, later: await promisifyRequest(store.getAll(under("revision", slug, reply.epoch))) };
  }).catch(nothing);
}

export function keptHeads(): Promise<KeptHead[]> {
  return using("readonly", (store) => promisifyRequest(store.getAll(under("head")))).catch(() => []);
}

export function forgetTrip(slug: string): Promise<void> {
  return using("readwrite", async (store) => {
    for (const kind of ["head", "trip", "revision"]) store.delete(under(kind, slug));
    const list = await promisifyRequest<TripList | undefined>(store.get("list"));
    if (list) store.put({ ...list, trips: list.trips.filter((trip) => trip.slug !== slug) }, "list");
    await promisifyRequest(store.transaction);
  }).catch(nothing);
}

export function keepLost(trip: LostTrip): Promise<void> {
  return using("readwrite", async (store) => void store.put(trip, ["lost", trip.id])).catch(nothing);
}

export function lostTrips(): Promise<LostTrip[]> {
  return using("readonly", (store) => promisifyRequest(store.getAll(under("lost")))).catch(() => []);
}

/** A page, or what a search found, is added to the list that is here. */
export function keepList({ trips, deleted }: TripList, { isPart = false } = {}): Promise<void> {
  return using("readwrite", async (store) => {
    const held = isPart ? await promisifyRequest<TripList | undefined>(store.get("list")) : undefined;
    const known = new Set([...trips, ...deleted].map(({ id }) => id));
    const all = [...trips, ...(held?.trips.filter(({ id }) => !known.has(id)) ?? [])];
    store.put({ trips: all.sort((a, b) => Date.parse(b.updatedAt) - Date.parse(a.updatedAt)), deleted: [] }, "list");
    await promisifyRequest(store.transaction);
  }).catch(nothing);
}

/** The trips of the last list that have a copy here, if any has. */
export async function keptList(): Promise<TripList | undefined> {
  const ids = new Set((await keptHeads()).map(({ id }) => id));
  const list = ids.size > 0 ? await get<TripList>("list", copies).catch(nothing) : undefined;
  return list && { trips: list.trips.filter(({ id }) => ids.has(id)), deleted: [] };
}
