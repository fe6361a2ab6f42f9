// Whether the owner has switched on access from the home network.
import type { Database } from "./schema.ts";

/** A row in `secrets`, which exists while access is on. */
export const HOME_NETWORK_ROW = "home-network";

export interface HomeNetworkStore {
  isOn(): Promise<boolean>;
  set(on: boolean): Promise<void>;
}

export function homeNetworkStore(db: Database): HomeNetworkStore {
  const name = HOME_NETWORK_ROW;
  return {
    isOn: async () =>
      Boolean(await db.selectFrom("secrets").select("name").where("name", "=", name).executeTakeFirst()),
    async set(on): Promise<void> {
      const change = on
        ? db
            .insertInto("secrets")
            .values({ name, json: "true" })
            .onConflict((conflict) => conflict.column("name").doNothing())
        : db.deleteFrom("secrets").where("name", "=", name);
      await change.execute();
    },
  };
}
