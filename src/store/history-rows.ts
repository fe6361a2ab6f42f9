// The conditional insert shared by revisions and snapshots.
import { expressionBuilder } from "kysely";
import { insertWithBlobs } from "./blobs.ts";
import { indexLargeValues, type Packed } from "./payloads.ts";
import type { Connection, Database, Schema } from "./schema.ts";

const revisionsOfTrip = expressionBuilder<Schema, "trips">()
  .selectFrom("revisions")
  .whereRef("revisions.trip", "=", "trips.id");

/** Subqueries for the number and time of a trip's newest revision. */
export const NEWEST = revisionsOfTrip.select(({ fn }) => fn.max("number").as("number"));
export const NEWEST_AT = revisionsOfTrip.select("at").orderBy("number", "desc").limit(1);

/**
 * Inserts a row in one statement, unless its key is taken, its trip has been binned, purged or replaced, or the
 * revision that it builds on has been lost.
 */
export async function insertHistoryRow<T extends "revisions" | "snapshots">(
  { db, atomically }: Connection,
  table: T,
  epoch: string,
  row: Schema[T],
  packed: Packed,
): Promise<boolean> {
  const base = "number" in row ? row.number - 1 : row.revision;
  const insertRow = async (into: Database): Promise<boolean> => {
    const values = into
      .selectFrom("trips")
      .select((select) => Object.entries(row).map(([column, value]) => select.val(value).as(column)))
      .where("id", "=", row.trip)
      .where("epoch", "=", epoch)
      .where("deleted_at", "is", null)
      .$if(base > 0, (query) => query.where(NEWEST, ">=", base));
    const { numInsertedOrUpdatedRows } = await into
      .insertInto(table)
      .columns(Object.keys(row) as never[])
      .expression(values)
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirstOrThrow();
    return Boolean(numInsertedOrUpdatedRows);
  };
  if (packed.blobs.size === 0) return insertRow(db);
  const isStored = await atomically((all) => insertWithBlobs(all, row.trip, packed.blobs, () => insertRow(all)));
  // A missing index entry only means that the value is stored again later, so ignore failures.
  if (isStored) await indexLargeValues(db, row.trip, packed).catch(() => undefined);
  return isStored;
}
