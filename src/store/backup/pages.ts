// Restoring must not show a journey page to more people than either the backup or the live database does.
import type { Database } from "../schema.ts";

/** From the fewest readers to the most. */
const VISIBILITIES = [null, "link", "public"];

export interface PageChanges {
  /** The slugs of the trips whose page visibility differed between the backup and the live database. */
  narrowed: string[];
  /** The ids of the backup's trips that the live database lacks. A database that was never used lacks none, unless it `wasLost`. */
  deleted: string[];
}

/** Gives each staged trip the stricter of its two visibilities. Of two links, the live one is kept. */
export async function narrowPages(live: Database, staged: Database, wasLost = false): Promise<PageChanges> {
  const columns = ["id", "slug", "visibility", "page_key"] as const;
  const present = new Map((await live.selectFrom("trips").select(columns).execute()).map((trip) => [trip.id, trip]));
  const isUsed = present.size > 0 || (await live.selectFrom("people").select("id").executeTakeFirst()) !== undefined;
  const changes: PageChanges = { narrowed: [], deleted: [] };
  for (const { id, slug, visibility: earlier } of await staged.selectFrom("trips").select(columns).execute()) {
    const trip = present.get(id);
    if (!trip) {
      if (isUsed || wasLost) changes.deleted.push(id);
      continue;
    }
    const { visibility, page_key } = trip;
    if (visibility !== earlier) changes.narrowed.push(slug);
    if (VISIBILITIES.indexOf(visibility) <= VISIBILITIES.indexOf(earlier))
      await staged.updateTable("trips").set({ visibility, page_key }).where("id", "=", id).execute();
  }
  return changes;
}
