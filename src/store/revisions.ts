// The revision log. Whatever is read from it is checked for gaps and against its checksums.
import type { SelectQueryBuilder } from "kysely";
import type { Patch, PatchEntry } from "../trip/engine/patch.ts";
import type { Revision } from "../trip/engine/revision.ts";
import { message, Refusal } from "../trip/message.ts";
import { checksumOf } from "./checksum.ts";
import { insertHistoryRow, NEWEST } from "./history-rows.ts";
import { type MapRecords, type Packed, pack, unpack } from "./payloads.ts";
import type { Connection, Database, Schema } from "./schema.ts";
import { DamagedTrip, type Range, type RevisionHeader } from "./store.ts";
import { upgrade } from "./upgrade.ts";

export const HEADER = ["trip", "number", "version", "request_id", "actor", "source", "at", "undoes"] as const;

type Row = Schema["revisions"];
type HeaderRow = Pick<Row, (typeof HEADER)[number]>;

const mapPatch: MapRecords<Patch> = (patch, replace) =>
  patch.map(
    (entry) =>
      ({
        ...entry,
        ...(entry.before && { before: replace(entry.before) }),
        ...(entry.after && { after: replace(entry.after) }),
      }) as PatchEntry,
  );

const checksumOfRow = (row: HeaderRow, text: string): string =>
  checksumOf(...HEADER.map((column) => row[column]), text);

/** Nothing if the row is garbled. */
function headerOf(row: HeaderRow): RevisionHeader | undefined {
  const { trip, number, version, request_id: requestId, at, undoes } = row;
  try {
    const [actor, source] = [JSON.parse(row.actor), JSON.parse(row.source)];
    return { trip, number, version, requestId, actor, source, at, ...(undoes !== null && { undoes }) };
  } catch {
    return undefined;
  }
}

async function revisionsOf(db: Database, trip: string, rows: Row[]): Promise<(Revision | undefined)[]> {
  const isIntact = (row: Row, text: string): boolean =>
    row.checksum === null || row.checksum === checksumOfRow(row, text);
  const patches = await unpack(db, trip, rows, mapPatch, isIntact);
  return rows.map((row, i) => {
    const [header, patch] = [headerOf(row), patches[i]];
    return header && patch && upgrade({ ...header, patch });
  });
}

/** Marks the trip as damaged, so that every process lists it as such and stops adding to it, and returns the refusal. */
async function damageAt(db: Database, trip: string, number: number): Promise<Refusal> {
  const row = await db
    .selectFrom("trips")
    .select("slug")
    .where("id", "=", trip)
    .where(NEWEST, ">=", number)
    .executeTakeFirst();
  // The trip was purged, repaired or rolled back while it was being read.
  if (!row) return new Refusal(message("error.database-busy"), [], "unavailable");
  const marking = db.updateTable("trips").set({ damaged: 1 }).where("id", "=", trip).execute();
  await marking.catch(() => undefined);
  return new DamagedTrip(row.slug);
}

/** As many as are sound and follow `after` without a gap. */
function soundRun<T extends RevisionHeader>(read: (T | undefined)[], after: number): T[] {
  const end = read.findIndex((one, i) => one?.number !== after + i + 1);
  return (end < 0 ? read : read.slice(0, end)) as T[];
}

async function wholeRange<T extends RevisionHeader>(
  db: Database,
  trip: string,
  { after = 0, upTo }: Range,
  read: (T | undefined)[],
): Promise<T[]> {
  const sound = soundRun(read, after);
  if (sound.length < (upTo === undefined ? read.length : upTo - after)) {
    throw await damageAt(db, trip, after + sound.length + 1);
  }
  return sound;
}

function within(db: Database, trip: string, range: Range): SelectQueryBuilder<Schema, "revisions", object> {
  const from = db
    .selectFrom("revisions")
    .where("trip", "=", trip)
    .where("number", ">", range.after ?? 0)
    .orderBy("number");
  return range.upTo === undefined ? from : from.where("number", "<=", range.upTo);
}

export async function readHeaders(db: Database, trip: string, range: Range = {}): Promise<RevisionHeader[]> {
  return wholeRange(db, trip, range, (await within(db, trip, range).select(HEADER).execute()).map(headerOf));
}

export async function readPageHeaders(db: Database, trip: string, upTo: number): Promise<RevisionHeader[]> {
  // Quotes inside a JSON string are escaped, so a document's title cannot match either pattern.
  const query = within(db, trip, { upTo }).where((eb) =>
    eb("source", "like", '%"page":%').or("source", "like", '%"kind":"publish"%').or("undoes", "is not", null),
  );
  const headers = (await query.select(HEADER).execute()).map(headerOf);
  if (!headers.every((header) => header !== undefined)) throw await damageAt(db, trip, upTo);
  return headers;
}

export async function readRevisions(db: Database, trip: string, range: Range = {}): Promise<Revision[]> {
  return wholeRange(db, trip, range, await revisionsOf(db, trip, await within(db, trip, range).selectAll().execute()));
}

export async function readSoundRevisions(db: Database, trip: string, range: Range): Promise<Revision[]> {
  return soundRun(await revisionsOf(db, trip, await within(db, trip, range).selectAll().execute()), range.after ?? 0);
}

export async function findRequest(db: Database, trip: string, requestId: string): Promise<Revision | undefined> {
  const row = await db
    .selectFrom("revisions")
    .selectAll()
    .where("trip", "=", trip)
    .where("request_id", "=", requestId)
    .executeTakeFirst();
  if (!row) return undefined;
  const [revision] = await revisionsOf(db, trip, [row]);
  if (!revision) throw await damageAt(db, trip, row.number);
  return revision;
}

export async function packRevision(db: Database, revision: Revision): Promise<{ row: Row; packed: Packed }> {
  const { trip, number, version, requestId, at, undoes = null } = revision;
  const [actor, source] = [JSON.stringify(revision.actor), JSON.stringify(revision.source)];
  const header = { trip, number, version, request_id: requestId, actor, source, at, undoes };
  const packed = await pack(db, trip, revision.patch, mapPatch);
  const row = { ...header, ...packed.payload, size: packed.size, checksum: checksumOfRow(header, packed.text) };
  return { row, packed };
}

/** Returns the bytes that the revision added, or nothing if it was not stored. */
export async function append(connection: Connection, revision: Revision, epoch: string): Promise<number | undefined> {
  const { row, packed } = await packRevision(connection.db, revision);
  return (await insertHistoryRow(connection, "revisions", epoch, row, packed)) ? packed.size : undefined;
}
