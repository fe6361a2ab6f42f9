// Provides WebAssembly files as `virtual:` modules in base64, so that they are bundled like any other module.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const FILES = {
  "\0virtual:barcode-wasm": "zxing-wasm/reader/zxing_reader.wasm",
  "\0virtual:resvg-wasm": "@resvg/resvg-wasm/index_bg.wasm",
};

function sourceOf(id) {
  return `export default "${readFileSync(createRequire(import.meta.url).resolve(FILES[id]), "base64")}";`;
}

/** The Vite plugin. */
export function wasmModules() {
  return {
    name: "wasm-modules",
    resolveId: (id) => (Object.hasOwn(FILES, `\0${id}`) ? `\0${id}` : undefined),
    load: (id) => (Object.hasOwn(FILES, id) ? sourceOf(id) : undefined),
  };
}
