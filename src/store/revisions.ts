// The revision log. Reads check for gaps and verify checksums.
import type { SelectQueryBuilder } from "kysely";
import type { Patch, PatchEntry } from "../trip/engine/patch.ts";
import type { Revision } from "../trip/engine/revision.ts";
import { message, Refusal } from "../trip/message.ts";
import { insertHistoryRow, NEWEST } from "./history-rows.ts";
import { checksumOf, type MapRecords, type Packed, pack, unpack } from "./payloads.ts";
import type { Connection, Database, Schema } from "./schema.ts";
import { DamagedTrip, type RevisionHeader, type RevisionRange } from "./store.ts";
import { upgrade } from "./upgrade.ts";

export const HEADER = ["trip", "number", "version", "request_id", "actor", "source", "at", "undoes"] as const;

type RevisionRow = Schema["revisions"];
type HeaderRow = Pick<RevisionRow, (typeof HEADER)[number]>;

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

/** Returns `undefined` for a corrupt row. */
function headerOf(row: HeaderRow): RevisionHeader | undefined {
  const { trip, number, version, request_id: requestId, at, undoes } = row;
  try {
    const actor = JSON.parse(row.actor);
    const source = JSON.parse(row.source);
    return { trip, number, version, requestId, actor, source, at, ...(undoes !== null && { undoes }) };
  } catch {
    return undefined;
  }
}

async function revisionsOf(db: Database, trip: string, rows: RevisionRow[]): Promise<(Revision | undefined)[]> {
  const isIntact = (row: RevisionRow, text: string): boolean =>
    row.checksum === null || row.checksum === checksumOfRow(row, text);
  const patches = await unpack(db, trip, rows, mapPatch, isIntact);
  return rows.map((row, i) => {
    const header = headerOf(row);
    const patch = patches[i];
    return header && patch && upgrade({ ...header, patch });
  });
}

/** Flags the trip as damaged, which blocks writes in every process, and returns the error to throw. */
async function markDamaged(db: Database, trip: string, number: number): Promise<Refusal> {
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

/** The leading revisions that are undamaged and numbered consecutively from `after + 1`. */
function undamagedPrefix<T extends RevisionHeader>(read: (T | undefined)[], after: number): T[] {
  const end = read.findIndex((one, i) => one?.number !== after + i + 1);
  return (end < 0 ? read : read.slice(0, end)) as T[];
}

async function wholeRange<T extends RevisionHeader>(
  db: Database,
  trip: string,
  { after = 0, upTo }: RevisionRange,
  read: (T | undefined)[],
): Promise<T[]> {
  const sound = undamagedPrefix(read, after);
  if (sound.length < (upTo === undefined ? read.length : upTo - after)) {
    throw await markDamaged(db, trip, after + sound.length + 1);
  }
  return sound;
}

function within(db: Database, trip: string, range: RevisionRange): SelectQueryBuilder<Schema, "revisions", object> {
  const from = db
    .selectFrom("revisions")
    .where("trip", "=", trip)
    .where("number", ">", range.after ?? 0)
    .orderBy("number");
  return range.upTo === undefined ? from : from.where("number", "<=", range.upTo);
}

export async function readHeaders(db: Database, trip: string, range: RevisionRange = {}): Promise<RevisionHeader[]> {
  return wholeRange(db, trip, range, (await within(db, trip, range).select(HEADER).execute()).map(headerOf));
}

export async function readPageHeaders(db: Database, trip: string, upTo: number): Promise<RevisionHeader[]> {
  // Quotes inside a JSON string are escaped, so a document's title cannot match either pattern.
  const query = within(db, trip, { upTo }).where((eb) =>
    eb("source", "like", '%"page":%').or("source", "like", '%"kind":"publish"%').or("undoes", "is not", null),
  );
  const headers = (await query.select(HEADER).execute()).map(headerOf);
  if (!headers.every((header) => header !== undefined)) throw await markDamaged(db, trip, upTo);
  return headers;
}

export async function readRevisions(db: Database, trip: string, range: RevisionRange = {}): Promise<Revision[]> {
  return wholeRange(db, trip, range, await revisionsOf(db, trip, await within(db, trip, range).selectAll().execute()));
}

export async function readSoundRevisions(db: Database, trip: string, range: RevisionRange): Promise<Revision[]> {
  return undamagedPrefix(
    await revisionsOf(db, trip, await within(db, trip, range).selectAll().execute()),
    range.after ?? 0,
  );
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
  if (!revision) throw await markDamaged(db, trip, row.number);
  return revision;
}

export async function packRevision(db: Database, revision: Revision): Promise<{ row: RevisionRow; packed: Packed }> {
  const { trip, number, version, requestId, at, undoes = null } = revision;
  const actor = JSON.stringify(revision.actor);
  const source = JSON.stringify(revision.source);
  const header = { trip, number, version, request_id: requestId, actor, source, at, undoes };
  const packed = await pack(db, trip, revision.patch, mapPatch);
  const row = { ...header, ...packed.payload, size: packed.size, checksum: checksumOfRow(header, packed.text) };
  return { row, packed };
}

/** Returns the bytes added, or `undefined` if the revision was not stored. */
export async function append(connection: Connection, revision: Revision, epoch: string): Promise<number | undefined> {
  const { row, packed } = await packRevision(connection.db, revision);
  return (await insertHistoryRow(connection, "revisions", epoch, row, packed)) ? packed.size : undefined;
}
