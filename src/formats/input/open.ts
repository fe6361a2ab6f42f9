// The first step of reading a document: list a zip's entries or decode text, so that its format can be detected.
import type { JsonObject } from "../../trip/json.ts";
import { message, Refusal } from "../../trip/message.ts";
import { binaryOf } from "./bytes.ts";
import { checkSize } from "./limits.ts";
import { uploadedBytes } from "./upload.ts";
import type { ZipEntry } from "./zip.ts";

/** A file's bytes, or `text` as it was pasted or uploaded (see upload.ts). The name never decides the format. */
export type InputFile = { fileName?: string } & ({ bytes: Uint8Array } | { text: string });

export interface OpenedFile {
  fileName?: string;
  /** Empty for a zip. */
  text: string;
  /** Kept only if the file is not Unicode text. */
  bytes?: Uint8Array;
  /** The encoding that was detected, unless that is ASCII. Uploaded text has none. */
  encoding?: string;
  /** A zip's contents, to pass to `unpack`. */
  entries?: ZipEntry[];
  /** It could not be decoded, so `text` has one character for each byte. Readers call `requireText`. */
  isBinary?: boolean;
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

async function openBytes(bytes: Uint8Array, fileName?: string): Promise<OpenedFile> {
  checkSize(bytes.length);
  if (!isZip(bytes)) return openText(bytes, fileName);
  const [{ listZip }, { folderInZip }] = await Promise.all([import("./zip.ts"), import("../palace/decode-files.ts")]);
  const entries = listZip(bytes);
  const folder = folderInZip(bytes, entries, fileName);
  return folder ? { fileName, text: folder } : { fileName, text: "", bytes, entries };
}

export async function openFile(file: InputFile): Promise<OpenedFile> {
  if ("bytes" in file) return openBytes(file.bytes, file.fileName);
  const { text, fileName } = file;
  const bytes = uploadedBytes(text);
  if (bytes) return openBytes(bytes, fileName);
  checkSize(text.length);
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
