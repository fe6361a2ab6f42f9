// Documents travel as text. A file that is not Unicode text travels as a base64 data URL, which every door makes here.
import { checkSize, decodeText, isUnicode, isZip } from "./json/decode.ts";

const PREFIX = "data:application/octet-stream;base64,";

export function isCarried(text: string): boolean {
  return text.startsWith(PREFIX);
}

/** A character for each byte. */
export function binaryOf(bytes: Uint8Array): string {
  let binary = "";
  for (let at = 0; at < bytes.length; at += 8192) {
    binary += String.fromCharCode.apply(null, bytes.subarray(at, at + 8192) as unknown as number[]);
  }
  return binary;
}

export function bytesOf(binary: string): Uint8Array {
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

/** The document that a file travels as. */
export async function carry(bytes: Uint8Array, fileName = ""): Promise<string> {
  checkSize(bytes.length);
  if (!isZip(bytes) && isUnicode(bytes)) return decodeText(bytes);
  const folder = isZip(bytes) && (await import("./palace/zip.ts")).folderInZip(bytes, fileName);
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
