import type { Database } from "./schema.ts";
import type { TripIdentity, TripRow } from "./store.ts";

/** The time distinguishes a revision from one that reuses its number after a rollback. */
type Head = Pick<TripRow, "revision" | "updatedAt">;

/** Gives a trip a new epoch, which makes servers and browsers reload it. Returns false if `epoch` is stale. */
export async function renewEpoch(db: Database, { id, epoch }: TripIdentity): Promise<boolean> {
  const query = db.updateTable("trips").set({ epoch: crypto.randomUUID().toUpperCase() });
  return (await query.where("id", "=", id).where("epoch", "=", epoch).executeTakeFirstOrThrow()).numUpdatedRows > 0;
}

/**
 * Detects a database rollback, as after a failover or a point-in-time recovery. Caches are keyed by epoch and revision
 * number, and would otherwise serve the lost revisions.
 */
export class RollbackDetector {
  readonly #db: Database;
  /** The newest revision that this process has seen, by trip id and epoch. */
  readonly #seen = new Map<string, Head>();

  constructor(db: Database) {
    this.#db = db;
  }

  remember({ id, epoch }: Pick<TripIdentity, "id" | "epoch">, { revision, updatedAt }: Head): void {
    const key = `${id} ${epoch}`;
    if ((this.#seen.get(key)?.revision ?? 0) < revision) this.#seen.set(key, { revision, updatedAt });
  }

  /** Whether the row's history has lost a revision. It costs a query only after another process has written. */
  async isRolledBack(row: TripRow): Promise<boolean> {
    const seen = this.#seen.get(`${row.id} ${row.epoch}`);
    if (seen && (seen.revision !== row.revision || seen.updatedAt !== row.updatedAt)) {
      const stored = this.#db.selectFrom("revisions").select("at").where("trip", "=", row.id);
      if ((await stored.where("number", "=", seen.revision).executeTakeFirst())?.at !== seen.updatedAt) return true;
    }
    this.remember(row, row);
    return false;
  }
}
