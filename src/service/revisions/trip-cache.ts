import type { TripIdentity } from "../../store/store.ts";
import type { Trip } from "../../trip/trip.ts";

export interface Folded {
  revision: number;
  trip: Trip;
}

/** What an open trip costs beyond its records, so that many tiny trips are bounded too. */
const OVERHEAD = 500;

export function countRecords(...parts: (object | null)[]): number {
  return parts.flatMap((tables) => Object.values(tables ?? {})).reduce((sum, records) => sum + records.size, 0);
}

/** The trips last used, up to a number of records in all. The very last one stays whatever its size. */
export class TripCache {
  readonly #entries = new Map<string, Folded & { epoch: string; weight: number }>();
  readonly #capacity: number;
  #weight = 0;

  constructor(capacity = 100_000) {
    this.#capacity = capacity;
  }

  get({ id, epoch }: TripIdentity): Folded | undefined {
    const entry = this.#entries.get(id);
    if (entry?.epoch !== epoch) return undefined;
    this.#entries.delete(id);
    this.#entries.set(id, entry);
    return entry;
  }

  /** Ignores a state that is older than the one held. */
  put(identity: TripIdentity, { revision, trip }: Folded): void {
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
