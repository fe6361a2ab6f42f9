// The assistant's settings, as the owner saved them in the app.
import type { Database } from "./schema.ts";

/** Their row in `secrets`. Backups leave it out, because it holds the key. */
export const ASSISTANT_ROW = "assistant";

/** The key shares a row with its address, so no write can pair it with another. */
export interface StoredAssistant {
  settings?: { provider: string; url: string; model: string; key?: string };
  dailyLimit?: number;
}

export interface AssistantStore {
  read(): Promise<StoredAssistant>;
  save(stored: StoredAssistant): Promise<void>;
}

export function assistantStore(db: Database): AssistantStore {
  return {
    async read(): Promise<StoredAssistant> {
      const row = await db.selectFrom("secrets").select("json").where("name", "=", ASSISTANT_ROW).executeTakeFirst();
      return row ? JSON.parse(row.json) : {};
    },
    async save(stored): Promise<void> {
      const json = JSON.stringify(stored);
      await db
        .insertInto("secrets")
        .values({ name: ASSISTANT_ROW, json })
        .onConflict((conflict) => conflict.column("name").doUpdateSet({ json }))
        .execute();
    },
  };
}
