// `node --import ./scripts/typescript.js file.ts` runs TypeScript on Node 20, which cannot strip types itself.
import { readFile } from "node:fs/promises";
import { register } from "node:module";
import { fileURLToPath } from "node:url";
import { holidays } from "./holidays.js";
import { placeTables } from "./place-tables.js";
import { wasmModules } from "./wasm-modules.js";

/** The Vite plugins that provide `virtual:` modules. */
const PLUGINS = [wasmModules(), holidays(), placeTables()];

if (!import.meta.url.endsWith("?hooks")) register(`${import.meta.url}?hooks`);

export function resolve(specifier, context, next) {
  return specifier.startsWith("virtual:") ? { url: specifier, shortCircuit: true } : next(specifier, context);
}

export async function load(url, context, next) {
  const plugin = PLUGINS.find(({ resolveId }) => resolveId(url));
  if (plugin) return { format: "module", source: await plugin.load(plugin.resolveId(url)), shortCircuit: true };
  if (!url.startsWith("file:") || !url.endsWith(".ts")) return next(url, context);
  const path = fileURLToPath(url);
  const { transformWithOxc } = await import("vite");
  const { code } = await transformWithOxc(await readFile(path, "utf8"), path, { target: "node20" });
  return { format: "module", source: code, shortCircuit: true };
}
