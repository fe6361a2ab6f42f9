import type { Json, JsonObject } from "../../trip/json.ts";
import { tidy } from "../../trip/records/values.ts";
import type { Records, Table } from "../../trip/trip.ts";

/** A record parsed from one file, before it has an id or links to other files. */
export interface ParsedItemOf<T extends Table> {
  table: T;
  record: Records[T];
  /** The JSON that the record was parsed from. */
  original: Json;
  /** The normalised place name that links files: a place's own name, or the place where a stop starts. */
  key?: string;
  /** For a drive stored as a travel stop: the normalised name of its destination. */
  endKey?: string;
  /** For a leg: the index, in the same file, of the stop where it starts. It ends at the next item. */
  from?: number;
  /** For a meal: the names of the chosen places. */
  chosen?: string[];
}
export type ParsedItem = { [T in Table]: ParsedItemOf<T> }[Table];

export type FileItemOf<T extends Table> = ParsedItemOf<T> & { id: string; path: string };
export type FileItem = { [T in Table]: FileItemOf<T> }[Table];

export function parsedItem<T extends Table>(
  table: T,
  fields: Omit<Records[T], "id">,
  original: Json | undefined,
  joins: Pick<ParsedItem, "key" | "endKey" | "from" | "chosen"> = {},
): ParsedItem {
  return { table, record: tidy(fields), original: original ?? null, ...joins } as unknown as ParsedItem;
}

export function inTable<T extends Table>(table: T, items: readonly FileItem[]): FileItemOf<T>[] {
  return items.filter((item) => item.table === table) as unknown as FileItemOf<T>[];
}

/** The array at `json[key]`, or an empty array. */
export function listIn(json: Json | undefined, key: string): Json[] {
  const list = (json as JsonObject | null | undefined)?.[key];
  return Array.isArray(list) ? list : [];
}
