// What the other scripts share. It imports only Node's own modules, because it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const dist = resolve(process.env.WENDBOOK_DIST || join(root, "dist"));
export const stampFile = join(dist, "stamp");

const BUILD_INPUTS = ["src", "examples", "handoff", "scripts", "vite.config.ts", "package.json", "package-lock.json"];

export const readJson = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : undefined);

/** Runs a program in the project's folder, and returns whether it succeeded. */
export function run(command, args, options = {}) {
  return spawnSync(command, args, { cwd: root, stdio: "inherit", ...options }).status === 0;
}

/** Runs a program of an installed package, without a shell, so that it works alike on every platform. */
export function runTool(name, program, args, options) {
  const folder = join(root, "node_modules", name);
  const { bin } = readJson(join(folder, "package.json"));
  return run(process.execPath, [join(folder, bin[program] ?? bin), ...args], options);
}

/** Installs the dependencies if one is missing, or is not the version that the lock file names. */
export function ensureInstalled() {
  const { packages } = readJson(join(root, "package-lock.json"));
  const isCurrent = ([path, { version }]) => readJson(join(root, path, "package.json"))?.version === version;
  const required = Object.entries(packages).filter(([path, { optional }]) => path !== "" && !optional);
  if (required.every(isCurrent)) return;
  console.error("Installing dependencies…");
  const args = ["install", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"];
  if (!run("npm", args, { shell: process.platform === "win32", stdio: ["ignore", 2, 2] })) process.exit(1);
}

function filesIn(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}

/** A digest of all that a build is made from. */
export function sourceStamp() {
  const hash = createHash("sha256");
  for (const file of BUILD_INPUTS.flatMap((input) => filesIn(join(root, input)))) {
    if (!/\.test\.\w+$/.test(file)) hash.update(`${file.slice(root.length)}\0`).update(readFileSync(file));
  }
  return hash.digest("hex");
}

/** Builds if the sources have changed. Another process does it, so that this one does not keep the bundler's memory. */
export function ensureBuilt() {
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === sourceStamp()) return;
  const env = { ...process.env, WENDBOOK_DIST: dist };
  if (!run(process.execPath, [join(root, "scripts", "build.js")], { env, stdio: ["ignore", 2, 2] })) process.exit(1);
}
