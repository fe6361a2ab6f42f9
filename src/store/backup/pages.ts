// Restoring must not show a page to more people than either the backup or the live database does.
import type { Database } from "../schema.ts";

/** From the fewest readers to the most. */
const VISIBILITIES = [null, "link", "public"];

export interface PageChanges {
  /** The slugs of the pages whose visibility differed between the backup and the live database. */
  narrowed: string[];
  /** The ids of the backup's trips that the live database lacks. A database that was never used lacks none, unless it `wasLost`. */
  deleted: string[];
}

const isAsStrict = (live: string | null, staged: string | null): boolean =>
  VISIBILITIES.indexOf(live) <= VISIBILITIES.indexOf(staged);

/** A page that was erased since the backup comes back private. Resolves with the slugs of those that differed. */
async function narrowRecommendations(live: Database, staged: Database, isKnown: boolean): Promise<string[]> {
  const columns = ["slug", "visibility", "page_key"] as const;
  const present = await live.selectFrom("recommendations").select(columns).execute();
  const narrowed = [];
  for (const { slug, visibility: earlier } of await staged.selectFrom("recommendations").select(columns).execute()) {
    const found = present.find((page) => page.slug === slug);
    if (!found && !isKnown) continue;
    const { visibility = null, page_key = null } = found ?? {};
    if (visibility !== earlier) narrowed.push(slug);
    if (isAsStrict(visibility, earlier))
      await staged.updateTable("recommendations").set({ visibility, page_key }).where("slug", "=", slug).execute();
  }
  return narrowed;
}

/** Gives each staged page the stricter of its two visibilities. Of two links, the live one is kept. */
export async function narrowPages(live: Database, staged: Database, wasLost = false): Promise<PageChanges> {
  const columns = ["id", "slug", "visibility", "page_key"] as const;
  const present = new Map((await live.selectFrom("trips").select(columns).execute()).map((trip) => [trip.id, trip]));
  const isUsed = present.size > 0 || (await live.selectFrom("people").select("id").executeTakeFirst()) !== undefined;
  const changes: PageChanges = { narrowed: await narrowRecommendations(live, staged, isUsed || wasLost), deleted: [] };
  for (const { id, slug, visibility: earlier } of await staged.selectFrom("trips").select(columns).execute()) {
    const trip = present.get(id);
    if (!trip) {
      if (isUsed || wasLost) changes.deleted.push(id);
      continue;
    }
    const { visibility, page_key } = trip;
    if (visibility !== earlier) changes.narrowed.push(slug);
    if (isAsStrict(visibility, earlier))
      await staged.updateTable("trips").set({ visibility, page_key }).where("id", "=", id).execute();
  }
  return changes;
}
