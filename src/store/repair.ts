import { sql } from "kysely";
import type { Revision } from "../trip/engine/revision.ts";
import { insertWithBlobs } from "./blobs.ts";
import { HEADER, packRevision } from "./revisions.ts";
import { renewEpoch } from "./rollbacks.ts";
import type { Connection, Database } from "./schema.ts";
import { dropSnapshots } from "./snapshots.ts";
import type { TripIdentity } from "./store.ts";

const PAYLOAD = ["blob", "json", "size", "checksum"] as const;

export async function clearDamage(db: Database, id: string): Promise<void> {
  await db.updateTable("trips").set({ damaged: null, listing: null }).where("id", "=", id).execute();
}

/** D1 has no transactions, so the damaged revision is replaced last and an interrupted repair can be repeated. */
export function replaceDamaged({ atomically }: Connection, trip: TripIdentity, revision: Revision): Promise<boolean> {
  const { id, epoch } = trip;
  const { number } = revision;
  return atomically(async (db) => {
    if (!(await renewEpoch(db, trip))) return false;
    const later = db.selectFrom("revisions").where("trip", "=", id).where("number", ">=", number);
    await db
      .insertInto("damaged_revisions")
      .columns(["epoch", ...HEADER, ...PAYLOAD])
      .expression(later.select([sql.val(epoch).as("epoch"), ...HEADER, ...PAYLOAD]))
      .execute();
    // The damage may be in a large value, which no new revision may refer to.
    await db.deleteFrom("large_values").where("trip", "=", id).execute();
    await db.deleteFrom("export_markers").where("trip", "=", id).where("revision", ">=", number).execute();
    await db.deleteFrom("revisions").where("trip", "=", id).where("number", ">", number).execute();
    await dropSnapshots(db, id, ">", number - 1);
    const { row, packed } = await packRevision(db, revision);
    await insertWithBlobs(db, id, packed.blobs, async () => {
      const insert = db.insertInto("revisions").values(row);
      await insert.onConflict((conflict) => conflict.columns(["trip", "number"]).doUpdateSet(row)).execute();
      return true;
    });
    await clearDamage(db, id);
    return true;
  });
}
