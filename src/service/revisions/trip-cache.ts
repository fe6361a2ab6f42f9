import type { TripIdentity } from "../../store/store.ts";
import type { Trip } from "../../trip/trip.ts";

export interface TripAtRevision {
  revision: number;
  trip: Trip;
}

/** A fixed weight per trip, in records, so that many tiny trips also fill the cache. */
const OVERHEAD = 500;

export function countRecords(...parts: (object | null)[]): number {
  return parts.flatMap((tables) => Object.values(tables ?? {})).reduce((sum, records) => sum + records.size, 0);
}

/** An LRU cache of trips, limited by total record count. The newest entry stays whatever its size. */
export class TripCache {
  readonly #entries = new Map<string, TripAtRevision & { epoch: string; weight: number }>();
  readonly #capacity: number;
  #weight = 0;

  constructor(capacity = 100_000) {
    this.#capacity = capacity;
  }

  get({ id, epoch }: TripIdentity): TripAtRevision | undefined {
    const entry = this.#entries.get(id);
    if (entry?.epoch !== epoch) return undefined;
    this.#entries.delete(id);
    this.#entries.set(id, entry);
    return entry;
  }

  /** Ignores a state that is older than the cached one. */
  put(identity: TripIdentity, { revision, trip }: TripAtRevision): void {
    if ((this.get(identity)?.revision ?? 0) >= revision) return;
    const { id, epoch } = identity;
    this.drop(id);
    const weight = OVERHEAD + countRecords(trip.plan, trip.published, trip.log);
    for (const oldest of this.#entries.keys()) {
      if (this.#weight + weight <= this.#capacity) break;
      this.drop(oldest);
    }
    this.#entries.set(id, { epoch, revision, trip, weight });
    this.#weight += weight;
  }

  drop(id: string): void {
    this.#weight -= this.#entries.get(id)?.weight ?? 0;
    this.#entries.delete(id);
  }
}
