// Recommendation pages, one row each.
import type { Recommendations } from "../publish/recommendations.ts";
import { accessColumns, accessOf } from "./page-access.ts";
import type { Database, Schema } from "./schema.ts";
import type { PageAccess } from "./store.ts";

export interface RecommendationsRow {
  /** The id of an actor. */
  owner: string;
  /** Counts the saves, from 1. */
  version: number;
  /** The request that made this version. */
  requestId: string;
  page: Recommendations;
  /** Absent while it is private. `save` leaves it as it is. */
  access?: PageAccess;
}

export interface RecommendationsStore {
  find(slug: string): Promise<RecommendationsRow | undefined>;
  /** Sorted by slug. */
  list(owner: string, options?: { andPublic: boolean }): Promise<RecommendationsRow[]>;
  /** Compare-and-swap: returns false unless the stored version is `row.version - 1`. */
  save(row: RecommendationsRow): Promise<boolean>;
  setAccess(slug: string, access: PageAccess | undefined): Promise<void>;
  remove(slug: string): Promise<void>;
}

function rowOf({ owner, version, request_id, json, ...columns }: Schema["recommendations"]): RecommendationsRow {
  return { owner, version, requestId: request_id, page: JSON.parse(json), access: accessOf(columns) };
}

export function recommendationsStore(db: Database): RecommendationsStore {
  const rows = db.selectFrom("recommendations").selectAll();
  return {
    async find(slug): Promise<RecommendationsRow | undefined> {
      const row = await rows.where("slug", "=", slug).executeTakeFirst();
      return row && rowOf(row);
    },
    async list(owner, { andPublic } = { andPublic: false }): Promise<RecommendationsRow[]> {
      const listed = rows.where((eb) =>
        eb.or([eb("owner", "=", owner), ...(andPublic ? [eb("visibility", "=", "public")] : [])]),
      );
      return (await listed.orderBy("slug").execute()).map(rowOf);
    },
    async setAccess(slug, access): Promise<void> {
      await db.updateTable("recommendations").set(accessColumns(access)).where("slug", "=", slug).execute();
    },
    async save({ owner, version, requestId, page }): Promise<boolean> {
      const values = { version, request_id: requestId, json: JSON.stringify(page) };
      if (version === 1) {
        const insert = db
          .insertInto("recommendations")
          .values({ ...values, owner, slug: page.slug })
          .onConflict((conflict) => conflict.doNothing());
        return Boolean((await insert.executeTakeFirstOrThrow()).numInsertedOrUpdatedRows);
      }
      const update = db
        .updateTable("recommendations")
        .set(values)
        .where("slug", "=", page.slug)
        .where("owner", "=", owner)
        .where("version", "=", version - 1);
      return (await update.executeTakeFirstOrThrow()).numUpdatedRows > 0;
    },
    async remove(slug): Promise<void> {
      await db.deleteFrom("recommendations").where("slug", "=", slug).execute();
    },
  };
}
