// A snapshot avoids replaying a trip's whole history. It is only a cache, so a damaged one is ignored.
import { sql } from "kysely";
import { DATA_VERSION, type Revision } from "../trip/engine/revision.ts";
import type { TripData } from "../trip/records/data.ts";
import { discardBlobs } from "./blobs.ts";
import { insertHistoryRow } from "./history-rows.ts";
import { checksumOf, LARGE, type MapRecords, pack, unpack } from "./payloads.ts";
import type { Connection, Database } from "./schema.ts";
import type { Snapshot } from "./store.ts";

const EVERY_REVISIONS = 200;
const EVERY_BYTES = 1_000_000;

const mapTrip: MapRecords<TripData> = ({ id, plan, published, log }, replace) => {
  const mapLists = <L extends object>(lists: L): L =>
    Object.fromEntries(Object.entries(lists).map(([table, records]) => [table, records.map(replace)])) as L;
  return { id, plan: mapLists(plan), published: published && mapLists(published), log: mapLists(log) };
};

/** Due every `EVERY_REVISIONS`, or when the revisions since the last one outweigh both it and `EVERY_BYTES`. */
export async function isSnapshotDue(db: Database, { trip, number }: Revision, size: number): Promise<boolean> {
  if (number % EVERY_REVISIONS === 0) return true;
  // Skip the size queries for small revisions, which reach the count limit first.
  if (size <= LARGE) return false;
  const revisions = db.selectFrom("revisions").where("trip", "=", trip);
  const snapshots = db.selectFrom("snapshots").where("trip", "=", trip).orderBy("revision", "desc");
  const start =
    (await snapshots.select(["revision", "size"]).executeTakeFirst()) ??
    (await revisions.select(["number as revision", "size"]).where("number", "=", 1).executeTakeFirstOrThrow());
  const { bytes } = await revisions
    .select(sql<number>`coalesce(sum(size), 0)`.as("bytes"))
    .where("number", ">", start.revision)
    .executeTakeFirstOrThrow();
  return bytes > Math.max(EVERY_BYTES, start.size ?? 0);
}

export async function readSnapshot(db: Database, id: string, upTo: number): Promise<Snapshot | undefined> {
  const row = await db
    .selectFrom("snapshots")
    .innerJoin("revisions", (join) => join.on("revisions.trip", "=", id).onRef("number", "=", "revision"))
    .selectAll("snapshots")
    .select("at")
    .where("snapshots.trip", "=", id)
    .where("revision", "<=", upTo)
    .where("snapshots.version", "=", DATA_VERSION)
    .orderBy("revision", "desc")
    .executeTakeFirst();
  if (!row) return undefined;
  const { revision, at, checksum } = row;
  const isIntact = (_: unknown, text: string): boolean =>
    checksum === null || checksum === checksumOf(id, revision, at, text);
  const [trip] = await unpack(db, id, [row], mapTrip, isIntact);
  return trip && { revision, trip };
}

/** Saves a snapshot and deletes the earlier ones. */
export async function saveSnapshot(
  connection: Connection,
  { trip: id, number: revision, at }: Revision,
  epoch: string,
  trip: TripData,
): Promise<void> {
  const { db } = connection;
  const packed = await pack(db, id, trip, mapTrip);
  // Including the time invalidates the snapshot if a rollback reuses the revision number.
  const checksum = checksumOf(id, revision, at, packed.text);
  const row = { trip: id, revision, version: DATA_VERSION, ...packed.payload, size: packed.size, checksum };
  if (!(await insertHistoryRow(connection, "snapshots", epoch, row, packed))) return;
  await dropSnapshots(db, id, "<", revision);
}

export async function dropSnapshots(db: Database, id: string, which: "<" | ">", revision: number): Promise<void> {
  const query = db.deleteFrom("snapshots").where("trip", "=", id).where("revision", which, revision);
  const dropped = await query.returning("blob").execute();
  await discardBlobs(
    db,
    id,
    dropped.flatMap(({ blob }) => blob ?? []),
  );
}
