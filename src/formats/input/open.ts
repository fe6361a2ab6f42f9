// The first step of reading a document: list a zip's entries, decode text, or take the text and barcodes from a PDF or
// a picture, so that its format can be detected.
import type { JsonObject } from "../../trip/json.ts";
import { message, type Problem, Refusal } from "../../trip/message.ts";
import { mediaTypeOf, readMedia } from "../media/media.ts";
import { pixelCountOf } from "../media/picture-size.ts";
import { binaryOf } from "./bytes.ts";
import { checkElements, checkSize } from "./limits.ts";
import { refuseUnreadable, refuseUnreadableZip } from "./unreadable.ts";
import { uploadedBytes } from "./upload.ts";
import type { ZipEntry } from "./zip.ts";

/** A file's bytes, or `text` as it was pasted or uploaded (see upload.ts). The name never decides the format. */
export type InputFile = { fileName?: string } & ({ bytes: Uint8Array } | { text: string });

export interface OpenedFile {
  fileName?: string;
  /** Empty for a zip or a picture. In a PDF's lines, a tab parts the columns. */
  text: string;
  /** Kept only if the file is not Unicode text. */
  bytes?: Uint8Array;
  /** The encoding that was detected, unless that is ASCII. Uploaded text has none. */
  encoding?: string;
  /** A zip's contents, to pass to `unpack`. */
  entries?: ZipEntry[];
  /** It could not be decoded, so `text` has one character for each byte. Readers call `requireText`. */
  isBinary?: boolean;
  media?: "pdf" | "picture";
  /** What the barcodes in a PDF or a picture say. */
  barcodes?: string[];
  /** Names the parts of a PDF that could not be read. */
  warnings?: Problem[];
  /** Set once the text has been parsed as JSON. */
  json?: JsonObject;
}

function isZip([p, k, kind]: Uint8Array): boolean {
  return p === 0x50 && k === 0x4b && (kind === 3 || kind === 5);
}

export async function openText(bytes: Uint8Array, fileName?: string): Promise<OpenedFile> {
  const decoded = (await import("./decode.ts")).decodeText(bytes);
  if (!decoded) return { fileName, text: binaryOf(bytes), bytes, isBinary: true };
  const { text, encoding } = decoded;
  if (encoding === "ascii") return { fileName, text };
  return /^utf/i.test(encoding) ? { fileName, text, encoding } : { fileName, text, encoding, bytes };
}

async function openPdfFile(bytes: Uint8Array, fileName?: string): Promise<OpenedFile> {
  // PDF.js would read the first pages of a file that was cut off, and say nothing of the rest.
  if (!readMedia(bytes)) throw new Refusal(message("error.broken-pdf"));
  return { fileName, bytes, media: "pdf", ...(await (await import("./pdf.ts")).openPdf(bytes)) };
}

async function openPicture(bytes: Uint8Array, fileName?: string): Promise<OpenedFile> {
  const picture = readMedia(bytes)?.bytes;
  if (!picture) throw new Refusal(message("error.broken-picture"));
  checkElements("pixels", pixelCountOf(picture));
  const barcodes = await (await import("./barcodes.ts")).barcodesInFile(picture);
  return { fileName, text: "", bytes, media: "picture", barcodes };
}

async function openBytes(bytes: Uint8Array, fileName?: string): Promise<OpenedFile> {
  checkSize(bytes.length);
  const type = mediaTypeOf(bytes);
  if (type === "application/pdf") return openPdfFile(bytes, fileName);
  if (type === "image/png" || type === "image/jpeg") return openPicture(bytes, fileName);
  refuseUnreadable(bytes);
  if (!isZip(bytes)) return openText(bytes, fileName);
  const [{ listZip }, { folderInZip }] = await Promise.all([import("./zip.ts"), import("../palace/decode-files.ts")]);
  const entries = listZip(bytes);
  refuseUnreadableZip(entries);
  const folder = folderInZip(bytes, entries, fileName);
  return folder ? { fileName, text: folder } : { fileName, text: "", bytes, entries };
}

export async function openFile(file: InputFile): Promise<OpenedFile> {
  if ("bytes" in file) return openBytes(file.bytes, file.fileName);
  const { text, fileName } = file;
  const bytes = uploadedBytes(text);
  if (bytes) return openBytes(bytes, fileName);
  checkSize(text.length);
  // A PDF or an RTF document may be all ASCII, and may then be sent as text.
  if (/^(?:%PDF-\d|\{\\rtf)/.test(text)) return openBytes(new TextEncoder().encode(text), fileName);
  return { fileName, text: text.replace(/^\ufeff/, "") };
}

/** Refuses a file that is not text. */
export function requireText({ text, entries, isBinary }: OpenedFile): string {
  if (entries) throw new Refusal(message("error.unknown-zip"));
  if (isBinary) throw new Refusal(message("error.encoding"));
  return text;
}

/** The encoding of a file that is not Unicode. It is a guess, so the review names it. */
export function legacyEncodingOf({ bytes, encoding }: OpenedFile): string | undefined {
  return bytes && encoding;
}
