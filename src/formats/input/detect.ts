import type { OpenedFile } from "./open.ts";

/** The name of an XML file's first element, without its prefix. */
export function xmlRootName({ text }: OpenedFile): string {
  const head = text.slice(0, 50_000);
  if (!head.trimStart().startsWith("<")) return "";
  return /<(?:\w+:)?(\w+)/.exec(head.replace(/<!--[\s\S]*?(?:-->|$)/g, ""))?.[1]?.toLowerCase() ?? "";
}

/** Whether a document's format marker equals this lower-case word, ignoring case and surrounding space. */
export function isMarker(marker: unknown, word: string): boolean {
  return typeof marker === "string" && marker.trim().toLowerCase() === word;
}
