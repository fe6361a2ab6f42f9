// `node --import ./scripts/typescript.js file.ts` runs TypeScript on Node 20, which cannot strip types itself.
import { readFile } from "node:fs/promises";
import { register } from "node:module";
import { fileURLToPath } from "node:url";

if (!import.meta.url.endsWith("?hooks")) register(`${import.meta.url}?hooks`);

export async function load(url, context, next) {
  if (!url.startsWith("file:") || !url.endsWith(".ts")) return next(url, context);
  const path = fileURLToPath(url);
  const { transformWithOxc } = await import("vite");
  const { code } = await transformWithOxc(await readFile(path, "utf8"), path, { target: "node20" });
  return { format: "module", source: code, shortCircuit: true };
}
