// The smallest files of each kind that a trip can keep, with and without a note of where they were taken.
import { crc32, deflateSync } from "node:zlib";

/** Stands for a position in a picture's metadata. */
export const WHERE = "GPS 35.0116N 135.7681E";

const bytes = (...parts: (string | number[] | Uint8Array)[]): Buffer<ArrayBuffer> =>
  Buffer.concat(parts.map((part) => (typeof part === "string" ? Buffer.from(part, "latin1") : Buffer.from(part))));
const u32 = (value: number): number[] => [24, 16, 8, 0].map((shift) => (value >>> shift) & 0xff);

export function png(note?: string, width = 1): Buffer<ArrayBuffer> {
  const chunk = (name: string, data: Buffer): Buffer =>
    bytes(u32(data.length), name, data, u32(crc32(bytes(name, data))));
  return bytes(
    "\x89PNG\r\n\x1a\n",
    chunk("IHDR", bytes(u32(width), u32(1), [8, 2, 0, 0, 0])),
    ...(note ? [chunk("eXIf", bytes(note)), chunk("tEXt", bytes(note))] : []),
    chunk("IDAT", deflateSync(bytes([0], Buffer.alloc(3 * width, 120)))),
    chunk("IEND", bytes()),
    note ?? "",
  );
}

/** It has a JPEG's structure, though it draws nothing. With a note, it was also taken on its side. */
export function jpeg(note?: string): Buffer<ArrayBuffer> {
  const segment = (marker: number, data: Buffer): Buffer => bytes([0xff, marker], u32(data.length + 2).slice(2), data);
  const exif = bytes("Exif\0\0II*\0", [8, 0, 0, 0, 1, 0, 0x12, 1, 3, 0, 1, 0, 0, 0, 6, 0, 0, 0], note ?? "");
  return bytes(
    [0xff, 0xd8],
    ...(note ? [segment(0xe1, exif), segment(0xed, bytes(note)), segment(0xfe, bytes(note))] : []),
    segment(0xda, bytes([1, 1, 0, 0, 63, 0])),
    [7, 0xff, 0, 7, 0xff, 0xd0, 7, 0xff, 0xd9],
    note ?? "",
  );
}

export function webp(note?: string): Buffer<ArrayBuffer> {
  const chunk = (name: string, data: Buffer): Buffer => bytes(name, u32(data.length).reverse(), data);
  const header = chunk("VP8X", bytes([note ? 8 : 0], Buffer.alloc(9)));
  return chunk("RIFF", bytes("WEBP", header, chunk("VP8L", bytes("/\0")), note ? chunk("EXIF", bytes(note)) : ""));
}

export function pdf(size = 100): Buffer<ArrayBuffer> {
  return bytes("%PDF-1.7\n", Buffer.alloc(size - 15, "0123456"), "%%EOF\n");
}
