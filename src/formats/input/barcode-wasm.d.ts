/** The barcode reader's WebAssembly in base64, from scripts/wasm-modules.js. */
declare module "virtual:barcode-wasm" {
  const base64: string;
  export default base64;
}
