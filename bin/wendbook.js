#!/usr/bin/env node
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const dist = resolve(process.env.WENDBOOK_DIST || fileURLToPath(new URL("../dist", import.meta.url)));
const entry = join(dist, "cli", "main.js");

if (existsSync(entry)) {
  const { main } = await import(pathToFileURL(entry).href);
  process.exitCode = await main(process.argv.slice(2), join(dist, "web"));
} else {
  console.error('Wendbook has not been built yet: run "npm ci" in its folder.');
  process.exitCode = 1;
}
