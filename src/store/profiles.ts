import { DATA_VERSION } from "../trip/engine/revision.ts";
import type { Profile } from "../trip/records/profile.ts";
import type { Database } from "./schema.ts";

export async function readProfile(db: Database, owner: string): Promise<Profile> {
  const row = await db.selectFrom("profiles").select("json").where("owner", "=", owner).executeTakeFirst();
  return row ? JSON.parse(row.json) : {};
}

export async function saveProfile(db: Database, owner: string, profile: Profile): Promise<void> {
  const values = { version: DATA_VERSION, json: JSON.stringify(profile) };
  await db
    .insertInto("profiles")
    .values({ owner, ...values })
    .onConflict((conflict) => conflict.column("owner").doUpdateSet(values))
    .execute();
}
