// What several formats are told by.
import type { OpenedFile } from "./open.ts";

/** The name of an XML file's first element, without its prefix. */
export function xmlRootName({ text }: OpenedFile): string {
  const head = text.slice(0, 50_000);
  if (!head.trimStart().startsWith("<")) return "";
  return /<(?:\w+:)?(\w+)/.exec(head.replace(/<!--[\s\S]*?(?:-->|$)/g, ""))?.[1]?.toLowerCase() ?? "";
}

/** Whether a document's marker is this word, in any case. */
export function isMarker(marker: unknown, word: string): boolean {
  return typeof marker === "string" && marker.trim().toLowerCase() === word;
}
