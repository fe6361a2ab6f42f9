// Draws barcodes for tests, as pictures and in the ways that a PDF may hold them.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { prepareZXingModule, type WriterOptions, writeBarcode } from "zxing-wasm/writer";

const wasm = readFileSync(createRequire(import.meta.url).resolve("zxing-wasm/writer/zxing_writer.wasm"));
prepareZXingModule({ overrides: { wasmBinary: new Uint8Array(wasm).buffer } });

/** ZZ 412 from Dublin to Lisbon on the year's 134th day, in seat 14C. */
export const BOARDING = "M1SAMPLE/ALEX         EK4T9PZ DUBLISZZ 0412 134Y014C0031 100";

export async function barcodeOf(
  text: string,
  format: WriterOptions["format"],
): Promise<Record<"shapes" | "image" | "mask", string> & { png: Buffer }> {
  const { symbol, image } = await writeBarcode(text, { format, scale: 3 });
  const { width, height, data } = symbol;
  const tall = format === "PDF417" && width / height > 8 ? 3 : 1;
  const squares = [...data].flatMap((shade, i) => (shade ? [] : `${i % width} ${-Math.floor(i / width)} 1 1 re`));
  const rows = Array.from({ length: height }, (_, y) => [...data.subarray(y * width, (y + 1) * width)]);
  const bits = rows.flatMap(
    (row) =>
      row
        .map((shade) => (shade ? 1 : 0))
        .join("")
        .match(/.{1,8}/g) ?? [],
  );
  const packed = Buffer.from(bits.map((byte) => Number.parseInt(byte.padEnd(8, "1"), 2)));
  const inline = (keys: string, bytes: Uint8Array): string =>
    `q ${width} 0 0 ${height * tall} 300 400 cm BI /W ${width} /H ${height} ${keys} /F /AHx ID ${Buffer.from(bytes).toString("hex")}> EI Q\n`;
  return {
    png: Buffer.from((await image?.arrayBuffer()) ?? new ArrayBuffer(0)),
    shapes: `q 1.3 0 0 ${1.3 * tall} 300 400 cm ${squares.join(" ")} f Q\n`,
    image: inline("/BPC 8 /CS /G", data),
    mask: inline("/IM true", packed),
  };
}
