// Every release's database and backup still open. `npm run fixtures` writes those of the present one.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { sql } from "kysely";
import { describe, expect, onTestFinished, test } from "vitest";
import { version } from "../../package.json" with { type: "json" };
import { emptyPostgres, POSTGRES, tempFolder } from "../../test/databases.ts";
import { FILES, factsAt, RELEASES } from "../../test/release.ts";
import { command, PUBLIC_URL, startServer } from "../../test/running.ts";
import { withConnection } from "../store/connection.ts";
import { openStore } from "../store/sql-store.ts";
import { sqlite } from "../store/sqlite.ts";

function shapeOf(data: string) {
  const columns = sql`select type, tbl_name, part.name, (select group_concat(name) from pragma_table_info(part.name))
    as columns from sqlite_master as part order by 1, 2, 3`;
  return withConnection(sqlite(join(data, "wendbook.db")).dialect, async (db) => (await columns.execute(db)).rows);
}

test("the present release has fixtures", () => {
  expect(readdirSync(RELEASES)).toContain(version);
});

describe.each(readdirSync(RELEASES))("release %s", (release) => {
  const path = (file: string) => join(RELEASES, release, file);
  async function expectFacts(flags: string[]) {
    const { keys, facts } = JSON.parse(readFileSync(path(FILES.facts), "utf8"));
    const { url, stop } = await startServer([...flags, "--public-url", PUBLIC_URL]);
    onTestFinished(async () => void (await stop("SIGKILL")));
    expect(await factsAt(url, keys)).toMatchObject(facts);
  }

  test("left a database that opens, and that the migrations bring to the shape of a new one", async () => {
    const [data, fresh] = [tempFolder(), tempFolder()];
    writeFileSync(join(data, "wendbook.db"), gunzipSync(readFileSync(path(FILES.database))));
    for (const folder of [data, fresh]) await (await openStore(sqlite(join(folder, "wendbook.db")))).close();
    expect(await shapeOf(data), "A released migration has been changed").toEqual(await shapeOf(fresh));
    await expectFacts(["--data", data]);
  });

  test.for(["SQLite", "PostgreSQL"])("left a backup that restores into %s", async (kind, { skip }) => {
    skip(kind === "PostgreSQL" && !POSTGRES);
    const flags = ["--data", tempFolder(), ...(kind === "PostgreSQL" ? ["--database", await emptyPostgres()] : [])];
    expect(command("restore-backup", path(FILES.backup), "--keep-access", ...flags)).toMatchObject({ previous: null });
    await expectFacts(flags);
  });
});
