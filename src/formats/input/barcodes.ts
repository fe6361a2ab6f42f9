// Reads the two-dimensional barcodes in a picture. The reader is large: import this module lazily.
import wasm from "virtual:barcode-wasm";
import { prepareZXingModule, type ReaderOptions, readBarcodes } from "zxing-wasm/reader";
import { bytesOf, joinBytes } from "./bytes.ts";

export interface GreyPicture {
  width: number;
  height: number;
  /** One byte for each pixel, row by row. 0 is black. */
  pixels: Uint8Array;
}

// Without this, the library would download its WebAssembly from a CDN.
prepareZXingModule({ overrides: { wasmBinary: bytesOf(atob(wasm)).buffer as ArrayBuffer } });

/** The symbols that a boarding pass may use. */
const OPTIONS: ReaderOptions = { formats: ["PDF417", "Aztec", "QRCode", "DataMatrix"], textMode: "Plain" };

/** A PDF often holds a barcode at one pixel for each module and without a margin. The reader needs more of both. */
const SMALL_SIDE = 600;
const MARGIN = 16;

/** `file` is a JPEG or PNG. */
export async function barcodesInFile(file: Uint8Array): Promise<string[]> {
  const results = await readBarcodes(file, OPTIONS);
  return results.filter(({ isValid }) => isValid).map(({ text }) => text);
}

export function barcodesInPixels({ width, height, pixels }: GreyPicture): Promise<string[]> {
  const scale = Math.max(width, height) < SMALL_SIDE ? 4 : 1;
  const [wide, high] = [width * scale + 2 * MARGIN, height * scale + 2 * MARGIN];
  const padded = new Uint8Array(wide * high).fill(255);
  for (let y = 0; y < height * scale; y++) {
    const [from, to] = [Math.floor(y / scale) * width, (y + MARGIN) * wide + MARGIN];
    for (let x = 0; x < width * scale; x++) padded[to + x] = pixels[from + Math.floor(x / scale)] ?? 0;
  }
  // The header makes it a PGM file, which is a quarter of the size of the library's other input, RGBA.
  return barcodesInFile(joinBytes([new TextEncoder().encode(`P5 ${wide} ${high} 255\n`), padded]));
}
