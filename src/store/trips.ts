// The `trips` table. A row reserves an id and a slug, and counts as a trip once its first revision is stored.

import type { SelectQueryBuilder } from "kysely";
import type { Revision } from "../trip/engine/revision.ts";
import { NEWEST, NEWEST_AT } from "./history-rows.ts";
import { accessColumns, accessOf } from "./page-access.ts";
import { append } from "./revisions.ts";
import { type RollbackDetector, renewEpoch } from "./rollbacks.ts";
import type { Connection, Database, Schema } from "./schema.ts";
import type { PageAccess, Store, TripIdentity, TripKey, TripRow } from "./store.ts";

/** A row without a revision after this long was left by a crash. */
const ABANDONED_MS = 60_000;

/** A trip joined with its members: one row per member, or a single row if it has none. */
export type TripMemberRow = Schema["trips"] & {
  revision: number | null;
  at: string;
  person: string | null;
  role: string | null;
};

export function selectTrips(db: Database): SelectQueryBuilder<Schema, "trips" | "members", TripMemberRow> {
  const query = db.selectFrom("trips").leftJoin("members", "members.trip", "trips.id");
  return query.selectAll("trips").select(["person", "role", NEWEST.as("revision"), NEWEST_AT.as("at")]) as ReturnType<
    typeof selectTrips
  >;
}

export function tripOf(found: TripMemberRow[]): TripRow | undefined {
  const [first] = found;
  if (!first || first.revision === null) return undefined;
  const { id, slug, owner, epoch, revision, deleted_at: deletedAt, visibility } = first;
  return {
    id,
    slug,
    owner,
    epoch,
    revision,
    updatedAt: first.at,
    ...(first.damaged !== null && { damaged: true }),
    ...(deletedAt !== null && { deletedAt }),
    ...(first.person !== null && { members: Object.fromEntries(found.map(({ person, role }) => [person, role])) }),
    ...(visibility !== null && { page: accessOf(first) }),
  };
}

async function readTrip(db: Database, key: TripKey): Promise<TripRow | undefined> {
  const query = "id" in key ? selectTrips(db).where("id", "=", key.id) : selectTrips(db).where("slug", "=", key.slug);
  return tripOf(await query.execute());
}

/** Renews the epoch first if the database was rolled back. */
export async function findTrip(db: Database, rollbacks: RollbackDetector, key: TripKey): Promise<TripRow | undefined> {
  const row = await readTrip(db, key);
  if (!row || !(await rollbacks.isRolledBack(row))) return row;
  await renewEpoch(db, row);
  return findTrip(db, rollbacks, key);
}

export async function setPage(db: Database, id: string, page: PageAccess | undefined): Promise<void> {
  await db.updateTable("trips").set(accessColumns(page)).where("id", "=", id).execute();
}

export async function slugsFrom(db: Database, stem: string): Promise<string[]> {
  // Not LIKE, whose patterns D1 limits to 50 bytes.
  const found = await db
    .selectFrom("trips")
    .select("slug")
    .where(({ eb, fn, val, lit }) => eb(fn("substr", ["slug", lit(1), val(stem.length + 1)]), "in", [stem, `${stem}-`]))
    .where(NEWEST, "is not", null)
    .execute();
  return found.map(({ slug }) => slug);
}

export async function createTrip(
  connection: Connection,
  trip: TripIdentity,
  first: Revision,
): ReturnType<Store["createTrip"]> {
  const { db } = connection;
  const { id, slug, owner, epoch } = trip;
  const abandoned = new Date(Date.parse(first.at) - ABANDONED_MS).toISOString();
  await db
    .deleteFrom("trips")
    .where((eb) => eb("id", "=", id).or("slug", "=", slug))
    .where("created_at", "<", abandoned)
    .where(NEWEST, "is", null)
    .execute();
  await db
    .insertInto("trips")
    .values({ id, slug, owner, epoch, created_at: first.at, changed_at: first.at })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  // An owner's concurrent attempts share the row. The first to append revision 1 wins.
  const claim = await selectTrips(db).where("id", "=", id).executeTakeFirst();
  if (!claim) return "slug-taken";
  const isOpen = claim.owner === owner && claim.revision === null;
  return isOpen && (await append(connection, first, claim.epoch)) ? "created" : "id-taken";
}

export async function setDeleted(db: Database, id: string, at: string | undefined): Promise<void> {
  await db
    .updateTable("trips")
    .set({ deleted_at: at ?? null })
    .where("id", "=", id)
    .execute();
}

export async function purge(db: Database, id: string): Promise<boolean> {
  const query = db.deleteFrom("trips").where("id", "=", id).where("deleted_at", "is not", null);
  return (await query.executeTakeFirstOrThrow()).numDeletedRows > 0;
}

export async function unscannedTrips(db: Database): Promise<string[]> {
  return (await db.selectFrom("unscanned_trips").select("trip").execute()).map(({ trip }) => trip);
}

export async function markScanned(db: Database, trip: string): Promise<void> {
  await db.deleteFrom("unscanned_trips").where("trip", "=", trip).execute();
}
