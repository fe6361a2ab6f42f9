// HTTP requests and the inbox hold a document as a string: UTF-8 text as it is, and any other file as a base64 data URL.
import { binaryOf, bytesOf } from "./bytes.ts";
import { checkSize } from "./limits.ts";

const PREFIX = "data:application/octet-stream;base64,";

export function isBinaryUpload(upload: string): boolean {
  return upload.startsWith(PREFIX);
}

/** Zero bytes are valid UTF-8, but mean UTF-16 or binary data. */
function utf8Text(bytes: Uint8Array): string | undefined {
  if (bytes.includes(0)) return undefined;
  try {
    // Streaming accepts a file that was cut off inside a character, so that its reader can say where it ends.
    new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream: true });
  } catch {
    return undefined;
  }
  return new TextDecoder().decode(bytes);
}

export function encodeUpload(bytes: Uint8Array): string {
  checkSize(bytes.length);
  const text = utf8Text(bytes);
  return text === undefined || text.startsWith("%PDF-") ? PREFIX + btoa(binaryOf(bytes)) : text;
}

/** The bytes of a valid data URL. Any other upload is text, and has none. */
export function uploadedBytes(upload: string): Uint8Array | undefined {
  if (!isBinaryUpload(upload)) return undefined;
  checkSize(Math.floor(((upload.length - PREFIX.length) * 3) / 4) - 2);
  try {
    return bytesOf(atob(upload.slice(PREFIX.length)));
  } catch {
    return undefined;
  }
}
