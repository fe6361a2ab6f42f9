import { readSoundRevisions } from "../revisions.ts";
import type { Database } from "../schema.ts";
import type { Damage } from "./damage.ts";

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

/** Those of these trips that have a missing or garbled revision. The database must have had every migration. */
export async function damagedHistories(db: Database, slugs: ReadonlyMap<string, string>): Promise<Damage[]> {
  const damaged: Damage[] = [];
  for (const [id, slug] of slugs) {
    // Whatever keeps a history from being read must not stop the backup.
    if (!(await isSound(db, id).catch(() => false))) damaged.push({ table: "revisions", trip: slug });
  }
  return damaged;
}
