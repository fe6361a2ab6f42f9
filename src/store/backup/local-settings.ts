// Settings that stay in the database: a backup leaves them out, and a restore keeps the current ones. The assistant's
// key is for a paid account elsewhere, and a restore must not open another computer to its network.
import { ASSISTANT_ROW } from "../assistant.ts";
import { HOME_NETWORK_ROW } from "../home-network.ts";
import type { Database } from "../schema.ts";
import type { RowBatch } from "./tables.ts";

const LOCAL_ROWS = [ASSISTANT_ROW, HOME_NETWORK_ROW];

export async function* withoutLocalSettings(batches: AsyncIterable<RowBatch>): AsyncGenerator<RowBatch> {
  for await (const batch of batches) {
    const name = batch.columns.indexOf("name");
    const rows =
      batch.table === "secrets" ? batch.rows.filter((row) => !LOCAL_ROWS.includes(String(row[name]))) : batch.rows;
    if (rows.length > 0) yield { ...batch, rows };
  }
}

export async function copyLocalSettings(live: Database, staged: Database): Promise<void> {
  await staged.deleteFrom("secrets").where("name", "in", LOCAL_ROWS).execute();
  const rows = await live.selectFrom("secrets").selectAll().where("name", "in", LOCAL_ROWS).execute();
  if (rows.length > 0) await staged.insertInto("secrets").values(rows).execute();
}
