// Describes the damage that a backup found.

import { readSoundRevisions } from "../revisions.ts";
import type { Database } from "../schema.ts";
import { unlessDamaged } from "../store.ts";
import type { LostRow } from "./tables.ts";

/** So that a long history is never in memory at once. */
const REVISIONS_AT_ONCE = 200;

async function isSound(db: Database, trip: string): Promise<boolean> {
  const last = db.selectFrom("revisions").select("number").where("trip", "=", trip).orderBy("number", "desc").limit(1);
  const newest = (await last.executeTakeFirst())?.number ?? 0;
  for (let after = 0; after < newest; after += REVISIONS_AT_ONCE) {
    const upTo = Math.min(after + REVISIONS_AT_ONCE, newest);
    if ((await readSoundRevisions(db, trip, { after, upTo })).length < upTo - after) return false;
  }
  return newest > 0;
}

/** Finds the trips with a missing or corrupt revision. The database must be fully migrated. */
export async function damagedHistories(db: Database, slugs: ReadonlyMap<string, string>): Promise<Damage[]> {
  const damaged: Damage[] = [];
  for (const [id, slug] of slugs) {
    // A read error must not stop the backup.
    if (!(await isSound(db, id).catch(() => false))) damaged.push({ table: "revisions", trip: slug });
  }
  return damaged;
}

export interface Damage {
  table: string;
  /** Its slug, or its id if that cannot be read. */
  trip?: string;
  /** The id of the photo or ticket whose content is lost. */
  attachment?: string;
}

async function describeRow(db: Database, { table, key }: LostRow): Promise<Damage> {
  const id = table === "trips" ? key.id : key.trip;
  if (typeof id !== "string") return { table };
  const trip = await unlessDamaged(db.selectFrom("trips").select("slug").where("id", "=", id).executeTakeFirst());
  const files = db.selectFrom("attachments").select("id").where("trip", "=", id).where("blob", "=", String(key.id));
  const file = table === "blobs" ? await unlessDamaged(files.executeTakeFirst()) : undefined;
  return { table, trip: trip?.slug ?? id, attachment: file?.id };
}

/** One entry for each attachment, and for each other table of each trip. */
export async function describeDamage(db: Database, lost: readonly LostRow[]): Promise<Damage[]> {
  const all = await Promise.all(lost.map((row) => describeRow(db, row)));
  return [...new Map(all.map((damage) => [JSON.stringify(damage), damage])).values()];
}
