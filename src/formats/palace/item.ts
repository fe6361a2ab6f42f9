import type { Json, JsonObject } from "../../trip/json.ts";
import { tidy } from "../../trip/records/values.ts";
import type { Records, Table } from "../../trip/trip.ts";

/** A record parsed from one file, before it has an id or links to other files. */
export interface ItemOf<T extends Table> {
  table: T;
  record: Records[T];
  /** The JSON that the record was parsed from. */
  said: Json;
  /** The normalised place name that links files: a place's own name, or the place where a stop starts. */
  key?: string;
  /** For a drive stored as a travel stop: the normalised name of its destination. */
  endKey?: string;
  /** For a leg: the index, in the same file, of the stop where it starts. It ends at the next item. */
  from?: number;
  /** For a meal: the names of the chosen places. */
  chosen?: string[];
}
export type Item = { [T in Table]: ItemOf<T> }[Table];

export type SlotOf<T extends Table> = ItemOf<T> & { id: string; path: string };
export type Slot = { [T in Table]: SlotOf<T> }[Table];

export function item<T extends Table>(
  table: T,
  fields: Omit<Records[T], "id">,
  said: Json | undefined,
  joins: Pick<Item, "key" | "endKey" | "from" | "chosen"> = {},
): Item {
  return { table, record: tidy(fields), said: said ?? null, ...joins } as unknown as Item;
}

export function only<T extends Table>(table: T, slots: readonly Slot[]): SlotOf<T>[] {
  return slots.filter((slot) => slot.table === table) as unknown as SlotOf<T>[];
}

/** The array at `json[key]`, or an empty array. */
export function listIn(json: Json | undefined, key: string): Json[] {
  const list = (json as JsonObject | null | undefined)?.[key];
  return Array.isArray(list) ? list : [];
}
