import type { ImportedItems } from "../../review/items/items.ts";

/** Reads a list with one name on each line as places. */
export function readNames(lines: string[]): ImportedItems | undefined {
  const places = lines.flatMap((line, i) => (line.trim() ? { name: line.trim(), lines: [i] } : []));
  const isList = places.length > 1 && places.every(({ name }) => name.length < 60 && !/[.!?:;{}]$/.test(name));
  return isList ? { places, source: { lines } } : undefined;
}
