// Names what a backup had to leave out.
import type { Database } from "../schema.ts";
import { unlessDamaged } from "../store.ts";
import type { LostRow } from "./tables.ts";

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
