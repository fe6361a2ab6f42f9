// The assistant's key is for a paid account elsewhere, and cannot be revoked here. So its settings stay in the database:
// a backup leaves them out, and a restore keeps the current ones.
import { ASSISTANT_ROW } from "../assistant.ts";
import type { Database } from "../schema.ts";
import type { RowBatch } from "./tables.ts";

export async function* withoutAssistant(batches: AsyncIterable<RowBatch>): AsyncGenerator<RowBatch> {
  for await (const batch of batches) {
    const name = batch.columns.indexOf("name");
    const rows = batch.table === "secrets" ? batch.rows.filter((row) => row[name] !== ASSISTANT_ROW) : batch.rows;
    if (rows.length > 0) yield { ...batch, rows };
  }
}

export async function copyAssistant(live: Database, staged: Database): Promise<void> {
  await staged.deleteFrom("secrets").where("name", "=", ASSISTANT_ROW).execute();
  const row = await live.selectFrom("secrets").selectAll().where("name", "=", ASSISTANT_ROW).executeTakeFirst();
  if (row) await staged.insertInto("secrets").values(row).execute();
}
