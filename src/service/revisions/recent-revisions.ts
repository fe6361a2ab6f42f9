import type { Store, TripRow } from "../../store/store.ts";
import type { Revision } from "../../trip/engine/revision.ts";

const MAX_CACHED = 500;
const MAX_JSON_LENGTH = 8_000;

const keyOf = ({ id, epoch }: TripRow, number: number): string => `${id} ${epoch} ${number}`;

/** Caches recent small revisions, which every client with the trip open requests. Revisions are immutable. */
export class RecentRevisions {
  readonly #store: Store;
  readonly #cache = new Map<string, Revision>();

  constructor(store: Store) {
    this.#store = store;
  }

  put(row: TripRow, revision: Revision): void {
    if (revision.patch.length > 50 || JSON.stringify(revision.patch).length > MAX_JSON_LENGTH) return;
    this.#cache.set(keyOf(row, revision.number), revision);
    for (const oldest of this.#cache.keys()) {
      if (this.#cache.size <= MAX_CACHED) break;
      this.#cache.delete(oldest);
    }
  }

  async timeOf(row: TripRow, number: number): Promise<string | undefined> {
    if (number < 1 || number > row.revision) return undefined;
    if (number === row.revision) return row.updatedAt;
    const known = this.#cache.get(keyOf(row, number));
    return (known ?? (await this.#store.headers(row.id, { after: number - 1, upTo: number }))[0])?.at;
  }

  /** The revisions from `after + 1` to `row.revision`. */
  async after(row: TripRow, after: number): Promise<Revision[]> {
    const found: Revision[] = [];
    for (let number = after + 1; number <= row.revision; number++) {
      const known = this.#cache.get(keyOf(row, number));
      if (!known) {
        const rest = await this.#store.revisions(row.id, { after: number - 1, upTo: row.revision });
        for (const revision of rest.slice(-MAX_CACHED)) this.put(row, revision);
        return found.concat(rest);
      }
      found.push(known);
    }
    return found;
  }
}
