/** The SVG renderer's WebAssembly in base64, from scripts/wasm-modules.js. */
declare module "virtual:resvg-wasm" {
  const base64: string;
  export default base64;
}
