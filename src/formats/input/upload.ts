// Documents travel as text. A file that is not Unicode text travels as a base64 data URL, which every door makes here.

import { binaryOf, bytesOf } from "./bytes.ts";
import { checkSize, decodeText, isUnicode, isZip } from "./decode.ts";

const PREFIX = "data:application/octet-stream;base64,";

export function isCarried(text: string): boolean {
  return text.startsWith(PREFIX);
}

/** The document that a file travels as. */
export async function carry(bytes: Uint8Array, fileName = ""): Promise<string> {
  checkSize(bytes.length);
  if (!isZip(bytes) && isUnicode(bytes)) return decodeText(bytes);
  const folder = isZip(bytes) && (await import("../palace/zip.ts")).folderInZip(bytes, fileName);
  return folder || PREFIX + btoa(binaryOf(bytes));
}

/** The bytes that a document carries, if it is a sound data URL. */
export function carriedBy(text: string): Uint8Array | undefined {
  if (!isCarried(text)) return undefined;
  checkSize(Math.floor(((text.length - PREFIX.length) * 3) / 4) - 2);
  try {
    return bytesOf(atob(text.slice(PREFIX.length)));
  } catch {
    return undefined;
  }
}
