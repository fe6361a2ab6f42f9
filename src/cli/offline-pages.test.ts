import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../../scripts/project.js";
import { tempFolder } from "../../test/databases.ts";
import { command } from "../../test/running.ts";

test("restoring a backup does not bring back a page, and the build says how to publish what it leaves out", () => {
  const [data, out, backup] = [tempFolder(), tempFolder(), join(tempFolder(), "backup")];
  const run = (...args: string[]) => command(...args, "--data", data);
  run("import", join(root, "src/formats/travelpages/fixtures/tainan.json"), "--yes");
  run("publish", "tainan");
  run("backup", backup);
  run("unpublish", "tainan");
  run("restore-backup", backup);
  expect(run("build", "--out", out)).toMatchObject({ journeys: [], leftOut: [{ slug: "tainan" }] });
  const args = [join(root, "bin/wendbook.js"), "build", "--out", out, "--data", data];
  expect(spawnSync(process.execPath, args, { encoding: "utf8" }).stdout).toContain("wendbook publish tainan");
});
