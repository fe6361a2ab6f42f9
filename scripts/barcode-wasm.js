// Provides the barcode reader's WebAssembly as `virtual:barcode-wasm`, so that it is bundled like any other module.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const BARCODE_WASM_ID = "virtual:barcode-wasm";

function barcodeWasmModule() {
  const path = createRequire(import.meta.url).resolve("zxing-wasm/reader/zxing_reader.wasm");
  return `export default "${readFileSync(path, "base64")}";`;
}

/** The Vite plugin. */
export function barcodeWasm() {
  const resolved = `\0${BARCODE_WASM_ID}`;
  return {
    name: "barcode-wasm",
    resolveId: (id) => (id === BARCODE_WASM_ID ? resolved : undefined),
    load: (id) => (id === resolved ? barcodeWasmModule() : undefined),
  };
}
