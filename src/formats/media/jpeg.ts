import { joinBytes } from "../input/bytes.ts";
import { Bytes } from "./bytes.ts";

const END = 0xd9;
const SCAN = 0xda;
const APP0 = 0xe0;
const APP1 = 0xe1;
const APP2 = 0xe2;
const APP14 = 0xee;
const COMMENT = 0xfe;
const ORIENTATION = 0x0112;

/** The application segments that affect how the picture is drawn, by how they start. */
const DRAWING: Record<number, string> = { [APP0]: "JFIF", [APP2]: "ICC_", [APP14]: "Adob" };

/** The Exif orientation. Undefined if it is missing or the Exif is damaged. */
function orientationIn(tiff: Bytes): number | undefined {
  try {
    const little = tiff.text(0, 2) === "II";
    const directory = tiff.u32(4, little);
    for (let i = 0; i < tiff.u16(directory, little); i++) {
      const entry = directory + 2 + 12 * i;
      if (tiff.u16(entry, little) === ORIENTATION) return tiff.u16(entry + 8, little);
    }
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  return undefined;
}

/** An Exif segment that contains only the orientation. */
function exifOf(orientation: number): Uint8Array {
  const header = new TextEncoder().encode("Exif\0\0MM\0*");
  const entry = [0x01, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation, 0, 0];
  return Uint8Array.of(0xff, APP1, 0, 34, ...header, 0, 0, 0, 8, 0, 1, ...entry, 0, 0, 0, 0);
}

/** Within a scan, 0xff is followed only by a zero or by a restart marker. */
function endOfScan(file: Bytes, from: number): number {
  for (let at = from; ; at++) {
    if (file.u8(at) === 0xff && file.u8(at + 1) !== 0 && (file.u8(at + 1) & 0xf8) !== 0xd0) return at;
  }
}

export function cleanJpeg(file: Bytes): Uint8Array | undefined {
  const kept = [file.part(0, 2)];
  for (let at = 2, drawn = false; file.u8(at) === 0xff; ) {
    const marker = file.u8(at + 1);
    if (marker === END) return drawn ? joinBytes([...kept, file.part(at, 2)]) : undefined;
    if (marker === 0xff) {
      at++;
      continue;
    }
    const headerEnd = at + 2 + file.u16(at + 2);
    const segment = file.part(at, (marker === SCAN ? endOfScan(file, headerEnd) : headerEnd) - at);
    const name = file.text(at + 4, 4);
    const isNote = (marker & 0xf0) === APP0 || marker === COMMENT;
    if (!isNote || DRAWING[marker] === name) kept.push(segment);
    const orientation = marker === APP1 && name === "Exif" && orientationIn(new Bytes(segment.subarray(10)));
    if (orientation && orientation > 1 && orientation <= 8) kept.push(exifOf(orientation));
    drawn ||= marker === SCAN;
    at += segment.length;
  }
  return undefined;
}
