// Writes this release's database and backup, which every later release must open. Run it last before a release.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { FILES, factsAt, RELEASES, storeEverything } from "../test/release.ts";
import { command, PUBLIC_URL, startServer } from "../test/running.ts";
import { ensureBuilt, readJson, root } from "./project.js";

ensureBuilt();
const folder = join(RELEASES, readJson(join(root, "package.json")).version);
const data = mkdtempSync(join(tmpdir(), "wendbook-"));
const server = await startServer(["--data", data, "--public-url", PUBLIC_URL]);
try {
  const keys = await storeEverything(server.url, server.setupUrl);
  const facts = await factsAt(server.url, keys);
  await server.stop();
  mkdirSync(folder, { recursive: true });
  const { error } = command("backup", join(folder, FILES.backup), "--data", data);
  if (error) throw new Error(error.message);
  writeFileSync(join(folder, FILES.database), gzipSync(readFileSync(join(data, "wendbook.db"))));
  writeFileSync(join(folder, FILES.facts), `${JSON.stringify({ keys, facts })}\n`);
  console.log(`Wrote ${folder}`);
} finally {
  await server.stop();
  rmSync(data, { recursive: true });
}
