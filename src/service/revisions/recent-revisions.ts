import type { Store, TripRow } from "../../store/store.ts";
import type { Revision } from "../../trip/engine/revision.ts";

const MOST_KEPT = 500;
const LONGEST_JSON = 8_000;

const keyOf = ({ id, epoch }: TripRow, number: number): string => `${id} ${epoch} ${number}`;

/** The last small revisions. Everyone who has a trip open asks for the same few, and a revision never changes. */
export class RecentRevisions {
  readonly #store: Store;
  readonly #kept = new Map<string, Revision>();

  constructor(store: Store) {
    this.#store = store;
  }

  keep(row: TripRow, revision: Revision): void {
    if (revision.patch.length > 50 || JSON.stringify(revision.patch).length > LONGEST_JSON) return;
    this.#kept.set(keyOf(row, revision.number), revision);
    for (const oldest of this.#kept.keys()) {
      if (this.#kept.size <= MOST_KEPT) break;
      this.#kept.delete(oldest);
    }
  }

  /** When a revision was made, if the trip has it. */
  async timeOf(row: TripRow, number: number): Promise<string | undefined> {
    if (number < 1 || number > row.revision) return undefined;
    if (number === row.revision) return row.updatedAt;
    const known = this.#kept.get(keyOf(row, number));
    return (known ?? (await this.#store.headers(row.id, { after: number - 1, upTo: number }))[0])?.at;
  }

  /** Those after a revision, up to the row's own. */
  async after(row: TripRow, after: number): Promise<Revision[]> {
    const found: Revision[] = [];
    for (let number = after + 1; number <= row.revision; number++) {
      const known = this.#kept.get(keyOf(row, number));
      if (!known) {
        const rest = await this.#store.revisions(row.id, { after: number - 1, upTo: row.revision });
        for (const revision of rest.slice(-MOST_KEPT)) this.keep(row, revision);
        return found.concat(rest);
      }
      found.push(known);
    }
    return found;
  }
}
