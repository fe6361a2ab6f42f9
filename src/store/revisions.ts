// The revision log, and the snapshots that save reading all of it.
import type { SelectQueryBuilder } from "kysely";
import type { TripData } from "../trip/data.ts";
import type { Patch } from "../trip/patch.ts";
import { DATA_VERSION, type Revision } from "../trip/revision.ts";
import { damaged, discard, pack, unpack } from "./payloads.ts";
import type { Database, Payload, Schema } from "./schema.ts";
import type { Range, RevisionHeader, Snapshot, TripIdentity } from "./store.ts";
import { upgrade } from "./upgrade.ts";

const HEADER = ["trip", "number", "version", "request_id", "actor", "source", "at", "undoes"] as const;

function headerOf(row: Omit<Schema["revisions"], keyof Payload>): RevisionHeader {
  const { trip, number, version, request_id: requestId, at, undoes } = row;
  const [actor, source] = [JSON.parse(row.actor), JSON.parse(row.source)];
  return { trip, number, version, requestId, actor, source, at, ...(undoes !== null && { undoes }) };
}

async function revisionOf(db: Database, row: Schema["revisions"]): Promise<Revision> {
  const patch = await unpack<Patch>(db, row.trip, row);
  if (!patch) throw damaged();
  return upgrade({ ...headerOf(row), patch });
}

function within(db: Database, trip: string, range: Range = {}): SelectQueryBuilder<Schema, "revisions", object> {
  const from = db
    .selectFrom("revisions")
    .where("trip", "=", trip)
    .where("number", ">", range.after ?? 0)
    .orderBy("number");
  return range.upTo === undefined ? from : from.where("number", "<=", range.upTo);
}

export async function readHeaders(db: Database, trip: string, range?: Range): Promise<RevisionHeader[]> {
  return (await within(db, trip, range).select(HEADER).execute()).map(headerOf);
}

export async function readPageHeaders(db: Database, trip: string, upTo: number): Promise<RevisionHeader[]> {
  // Quotes inside a JSON string are escaped, so a document's title cannot match either pattern.
  const query = within(db, trip, { upTo }).where((eb) =>
    eb("source", "like", '%"page":%').or("source", "like", '%"kind":"publish"%').or("undoes", "is not", null),
  );
  return (await query.select(HEADER).execute()).map(headerOf);
}

export async function readRevisions(db: Database, trip: string, range?: Range): Promise<Revision[]> {
  const rows = await within(db, trip, range).selectAll().execute();
  return Promise.all(rows.map((row) => revisionOf(db, row)));
}

export async function findRequest(db: Database, trip: string, requestId: string): Promise<Revision | undefined> {
  const row = await db
    .selectFrom("revisions")
    .selectAll()
    .where("trip", "=", trip)
    .where("request_id", "=", requestId)
    .executeTakeFirst();
  return row && revisionOf(db, row);
}

/** Inserts a row in one statement, unless its key is taken or its trip has been binned, purged or replaced. */
async function insertInto<T extends "revisions" | "snapshots">(
  db: Database,
  table: T,
  epoch: string,
  row: Schema[T],
): Promise<boolean> {
  const values = db
    .selectFrom("trips")
    .select((select) => Object.entries(row).map(([column, value]) => select.val(value).as(column)))
    .where("id", "=", row.trip)
    .where("epoch", "=", epoch)
    .where("deleted_at", "is", null);
  const { numInsertedOrUpdatedRows } = await db
    .insertInto(table)
    .columns(Object.keys(row) as never[])
    .expression(values)
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  if (!numInsertedOrUpdatedRows) await discard(db, row.trip, row);
  return Boolean(numInsertedOrUpdatedRows);
}

export async function append(db: Database, revision: Revision, epoch: string): Promise<boolean> {
  const { trip, number, version, requestId, actor, source, at, undoes = null, patch } = revision;
  return insertInto(db, "revisions", epoch, {
    trip,
    number,
    version,
    request_id: requestId,
    actor: JSON.stringify(actor),
    source: JSON.stringify(source),
    at,
    undoes,
    ...(await pack(db, trip, patch)),
  });
}

export async function readSnapshot(db: Database, id: string, upTo: number): Promise<Snapshot | undefined> {
  const row = await db
    .selectFrom("snapshots")
    .selectAll()
    .where("trip", "=", id)
    .where("revision", "<=", upTo)
    .where("version", "=", DATA_VERSION)
    .orderBy("revision", "desc")
    .executeTakeFirst();
  const trip = row && (await unpack<TripData>(db, id, row));
  return row && trip && { revision: row.revision, trip };
}

/** Keeps this snapshot in place of the earlier ones. */
export async function saveSnapshot(db: Database, { id, epoch }: TripIdentity, snapshot: Snapshot): Promise<void> {
  const { revision } = snapshot;
  const row = { trip: id, revision, version: DATA_VERSION, ...(await pack(db, id, snapshot.trip)) };
  if (!(await insertInto(db, "snapshots", epoch, row))) return;
  const earlier = db.deleteFrom("snapshots").where("trip", "=", id).where("revision", "<", revision);
  for (const old of await earlier.returning("blob").execute()) await discard(db, id, old);
}
