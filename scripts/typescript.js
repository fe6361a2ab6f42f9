// `node --import ./scripts/typescript.js file.ts` runs TypeScript on Node 20, which cannot strip types itself.
import { readFile } from "node:fs/promises";
import { register } from "node:module";
import { fileURLToPath } from "node:url";
import { HOLIDAYS_ID, holidaysModule } from "./holidays.js";

if (!import.meta.url.endsWith("?hooks")) register(`${import.meta.url}?hooks`);

export function resolve(specifier, context, next) {
  return specifier === HOLIDAYS_ID ? { url: HOLIDAYS_ID, shortCircuit: true } : next(specifier, context);
}

export async function load(url, context, next) {
  if (url === HOLIDAYS_ID) return { format: "module", source: await holidaysModule(), shortCircuit: true };
  if (!url.startsWith("file:") || !url.endsWith(".ts")) return next(url, context);
  const path = fileURLToPath(url);
  const { transformWithOxc } = await import("vite");
  const { code } = await transformWithOxc(await readFile(path, "utf8"), path, { target: "node20" });
  return { format: "module", source: code, shortCircuit: true };
}
