// Windows cannot delete or rename a file that is open. Here that is simulated on Linux, which lists the open files.
import { readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { tempFolder } from "../../test/databases.ts";
import { wordsFor } from "../messages/words.ts";
import { MIGRATIONS } from "../store/migrations.ts";
import { backup, restoreBackup } from "./commands/backup.ts";
import { DATABASE, openData } from "./data.ts";
import { CliSession } from "./session.ts";

vi.mock("node:fs", async (original) => {
  const fs = await original<typeof import("node:fs")>();
  const isOpen = (path: string) =>
    fs.readdirSync("/proc/self/fd").some((fd) => {
      const link = `/proc/self/fd/${fd}`;
      return fs.existsSync(link) && `${fs.readlinkSync(link)}/`.startsWith(`${path}/`);
    });
  const unlessOpen =
    (change) =>
    (path: string, ...rest: unknown[]) => {
      if (process.platform === "linux" && process.env.LIKE_WINDOWS && isOpen(path))
        throw Object.assign(new Error("busy"), { code: "EBUSY" });
      return change(path, ...rest);
    };
  return { ...fs, rmSync: unlessOpen(fs.rmSync), renameSync: unlessOpen(fs.renameSync) };
});
afterEach(() => void vi.unstubAllEnvs());

test("backing up, migrating and restoring never need to delete or rename an open database", async () => {
  const [data, damaged, temporary, file] = [tempFolder(), tempFolder(), tempFolder(), join(tempFolder(), "backup")];
  const words = await wordsFor("en");
  const answers: unknown[] = [];
  const sessionOn = (folder: string) =>
    Object.assign(new CliSession({ words, json: true, data: folder }), { answer: (value) => answers.push(value) });
  vi.stubEnv("TMPDIR", temporary);
  vi.stubEnv("LIKE_WINDOWS", "1");
  await (await openData(data)).store.close();

  await backup(sessionOn(data), file);
  await (await openData(data, undefined, [...MIGRATIONS, async () => undefined])).store.close();
  expect(readdirSync(join(data, "backups"))).toEqual([expect.stringContaining("before-upgrade")]);
  expect(readdirSync(temporary)).toEqual([]);

  writeFileSync(join(damaged, DATABASE), "Dear diary, ".repeat(100));
  await restoreBackup(sessionOn(damaged), file);
  expect(answers.at(-1)).toMatchObject({ previous: expect.stringContaining("damaged.db") });
  const left = readdirSync(temporary, { recursive: true }).map((name) => statSync(join(temporary, name)));
  expect(left.filter((stats) => stats.isFile() && stats.size > 0)).toEqual([]);
});
