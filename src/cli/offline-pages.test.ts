import { spawnSync } from "node:child_process";
import { truncateSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { expect, test } from "vitest";
import { root } from "../../scripts/project.js";
import { tempFolder } from "../../test/databases.ts";
import { command } from "../../test/running.ts";
import { withConnection } from "../store/connection.ts";
import { sqlite } from "../store/sqlite.ts";

function publishedTrip() {
  const data = tempFolder();
  const run = (...args: string[]) => command(...args, "--data", data);
  run("import", join(root, "src/formats/travelpages/fixtures/tainan.json"), "--yes");
  run("publish", "tainan");
  return { data, backup: join(tempFolder(), "backup"), run };
}

test("restoring a backup does not bring back a page, and the build says how to publish what it leaves out", () => {
  const { data, backup, run } = publishedTrip();
  const out = tempFolder();
  run("backup", backup);
  run("unpublish", "tainan");
  run("restore-backup", backup);
  expect(run("build", "--out", out)).toMatchObject({ journeys: [], leftOut: [{ slug: "tainan" }] });
  const args = [join(root, "bin/wendbook.js"), "build", "--out", out, "--data", data];
  expect(spawnSync(process.execPath, args, { encoding: "utf8" }).stdout).toContain("wendbook publish tainan");
});

test("a page goes offline in the restore's own transaction, so a later failure cannot leave it online", async () => {
  const { data, backup, run } = publishedTrip();
  const execute = (query) => withConnection(sqlite(join(data, "wendbook.db")).dialect, (db) => query.execute(db));
  await execute(sql`insert into secrets values ('marker', '{}')`);
  run("backup", backup);
  run("unpublish", "tainan");
  // A restore empties every table and fills `secrets` after `revisions`, so only a revision added afterwards fails.
  await execute(sql`create trigger fail_after_restore before insert on revisions
    when exists (select 1 from secrets) begin select raise(abort, 'power cut'); end`);
  expect(run("restore-backup", backup)).toMatchObject({ offline: ["tainan"] });
  expect(run("build", "--out", tempFolder())).toMatchObject({ journeys: [] });
});

test("pages return offline over an emptied database, which cannot say what was unpublished since", () => {
  const { data, backup, run } = publishedTrip();
  run("backup", backup);
  run("unpublish", "tainan");
  truncateSync(join(data, "wendbook.db"));
  expect(run("restore-backup", backup)).toMatchObject({ offline: ["tainan"] });
});
