import { LIMITS } from "../../trip/limits.ts";
import { message, Refusal } from "../../trip/message.ts";
import { decodeEastAsian } from "./east-asian.ts";

/** Windows-1252's characters for the bytes 0x80 to 0x9F. Some Node releases decode that encoding as Latin-1. */
const WINDOWS_1252 = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";

export function checkSize(bytes: number): void {
  if (bytes <= LIMITS.bytes) return;
  throw new Refusal(message("error.too-large", { limit: LIMITS.bytes / 1024 / 1024 }), [], "too-large");
}

export function isZip([p, k, kind]: Uint8Array): boolean {
  return p === 0x50 && k === 0x4b && (kind === 3 || kind === 5);
}

function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return "utf-16be";
  return "utf-8";
}

function isValid(bytes: Uint8Array, encoding: string): boolean {
  try {
    // Streaming lets a file that was cut off inside a character through, to be refused for what it is.
    new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: true });
    return true;
  } catch {
    return false;
  }
}

export function isUnicode(bytes: Uint8Array): boolean {
  return isValid(bytes, encodingOf(bytes));
}

/**
 * The text of a file saved as UTF-8, as UTF-16, or by Windows in a Western or East Asian encoding. Others cannot be
 * told apart, and a wrong guess would garble every name, so they are refused.
 */
export function decodeText(bytes: Uint8Array): string {
  checkSize(bytes.length);
  if (isZip(bytes)) throw new Refusal(message("error.unknown-zip"));
  const encoding = encodingOf(bytes);
  if (isValid(bytes, encoding)) return new TextDecoder(encoding).decode(bytes);
  const eastern = encoding === "utf-8" && decodeEastAsian(bytes);
  if (eastern) return eastern;
  const western = new TextDecoder("latin1")
    .decode(bytes)
    .replace(/[\u0080-\u009f]/g, (char) => WINDOWS_1252.charAt(char.charCodeAt(0) - 0x80));
  // Western text has its accented letters one or two at a time; in other scripts, and in damaged UTF-8, they come in runs.
  const high = western.match(/[^\t\n\r -~]+/g) ?? [];
  const isWestern =
    high.every((run) => run.length <= 3) && high.filter((run) => run.length > 1).length * 3 <= high.length;
  if (encoding !== "utf-8" || !isWestern) throw new Refusal(message("error.encoding"));
  return western;
}
