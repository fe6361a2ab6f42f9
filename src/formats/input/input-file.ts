import { message, Refusal } from "../../trip/message.ts";
import type { Given } from "../format.ts";
import { binaryOf } from "./bytes.ts";
import { checkSize, decodeText, isZip } from "./decode.ts";
import { carriedBy } from "./upload.ts";

/** Opens a document as far as is needed to tell its format. */
export async function openGiven(text: string): Promise<Given> {
  const bytes = carriedBy(text);
  if (!bytes) {
    checkSize(text.length);
    return { text: text.replace(/^\ufeff/, "") };
  }
  if (isZip(bytes)) return { text: "", bytes, entries: (await import("./zip.ts")).listZip(bytes) };
  return givenOf(bytes);
}

export function givenOf(bytes: Uint8Array): Given {
  try {
    return { text: decodeText(bytes), bytes };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { text: binaryOf(bytes), bytes, isGarbled: true };
  }
}

/** The file's text, for a reader that has no better way to decode it. */
export function soundText({ text, entries, isGarbled }: Given): string {
  if (entries) throw new Refusal(message("error.unknown-zip"));
  if (isGarbled) throw new Refusal(message("error.encoding"));
  return text;
}
