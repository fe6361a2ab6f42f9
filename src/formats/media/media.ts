// Detects a photo's or ticket's type from its content. An image is rebuilt from only the segments needed to draw it,
// which removes GPS data and any appended bytes.

import { binaryOf, joinBytes } from "../input/bytes.ts";
import { Bytes } from "./bytes.ts";
import { cleanJpeg } from "./jpeg.ts";

interface Media {
  type: string;
  bytes: Uint8Array;
}

const PNG_CHUNKS = new Set("IHDR PLTE IDAT IEND tRNS gAMA cHRM sRGB iCCP cICP sBIT pHYs acTL fcTL fdAT".split(" "));
const WEBP_CHUNKS = new Set(["VP8 ", "VP8L", "VP8X", "ALPH", "ANIM", "ANMF", "ICCP"]);
/** The flags of a `VP8X` chunk that promise Exif and XMP. */
const WEBP_METADATA = 0b1100;

function cleanPng(file: Bytes): Uint8Array | undefined {
  const kept = [file.part(0, 8)];
  for (let at = 8, drawn = false; ; ) {
    const name = file.text(at + 4, 4);
    const chunk = file.part(at, file.u32(at) + 12);
    if (!/^[a-z]{4}$/i.test(name) || (at === 8 && name !== "IHDR")) return undefined;
    if (PNG_CHUNKS.has(name)) kept.push(chunk);
    if (name === "IEND") return drawn ? joinBytes(kept) : undefined;
    drawn ||= name === "IDAT";
    at += chunk.length;
  }
}

function cleanWebp(file: Bytes): Uint8Array | undefined {
  if (!file.text(12, 4).startsWith("VP8")) return undefined;
  const kept = [file.part(0, 12)];
  for (let at = 12, end = file.u32(4, true) + 8; at < end; ) {
    const size = file.u32(at + 4, true);
    const chunk = file.part(at, 8 + size + (size % 2));
    if (WEBP_CHUNKS.has(file.text(at, 4))) kept.push(chunk);
    at += chunk.length;
  }
  const clean = joinBytes(kept);
  const view = new DataView(clean.buffer);
  view.setUint32(4, clean.length - 8, true);
  if (file.text(12, 4) === "VP8X") view.setUint8(20, view.getUint8(20) & ~WEBP_METADATA);
  return clean;
}

function wholePdf(file: Bytes): Uint8Array | undefined {
  const tail = Math.min(file.all.length, 4096);
  return file.text(file.all.length - tail, tail).includes("%%EOF") ? file.all : undefined;
}

/** A zip lists its files at its end. */
function wholePass(file: Bytes): Uint8Array | undefined {
  const tail = Math.min(file.all.length, 65_536);
  return /PK.{44}pass\.json/s.test(file.text(file.all.length - tail, tail)) ? file.all : undefined;
}

const TYPES: [type: string, start: RegExp, clean: (file: Bytes) => Uint8Array | undefined][] = [
  ["image/jpeg", /^\xff\xd8\xff/, cleanJpeg],
  ["image/png", /^\x89PNG\r\n.\n/, cleanPng],
  ["image/webp", /^RIFF.{4}WEBP/s, cleanWebp],
  ["application/pdf", /^(?:\xef\xbb\xbf)?\s*%PDF-\d/, wholePdf],
  ["application/vnd.apple.pkpass", /^PK/, wholePass],
];

const rowOf = (content: Uint8Array): (typeof TYPES)[number] | undefined =>
  TYPES.find(([, start]) => start.test(binaryOf(content.subarray(0, 32))));

/** Judges by the file's first bytes alone. */
export function mediaTypeOf(content: Uint8Array): string | undefined {
  return rowOf(content)?.[0];
}

/** The type and the cleaned bytes. Undefined if the file is truncated, or is not a JPEG, PNG, WebP, PDF or Wallet pass. */
export function readMedia(content: Uint8Array): Media | undefined {
  const file = new Bytes(content);
  const [type, , clean] = rowOf(content) ?? [];
  try {
    const bytes = clean?.(file);
    return type && bytes ? { type, bytes } : undefined;
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}
