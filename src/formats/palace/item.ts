import type { Json, JsonObject } from "../../trip/json.ts";
import { tidy } from "../../trip/records/values.ts";
import type { Records, Table } from "../../trip/trip.ts";

/** One thing that a file holds, as far as that file alone can tell. */
export interface ItemOf<T extends Table> {
  table: T;
  /** Without its id, or its links to other records. */
  record: Records[T];
  /** As the file has it. */
  said: Json;
  /** The name that it joins by: a place's own, or that of the place where a stop starts. */
  key?: string;
  /** For a drive that is no leg: the name of the place where it ends. */
  endKey?: string;
  /** For a leg: the position of the item that it starts at. It ends at the next. */
  from?: number;
  /** For a meal: the names of the chosen places. */
  chosen?: string[];
}
export type Item = { [T in Table]: ItemOf<T> }[Table];

/** An item with its identity. */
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

/** The list under a key of something that a file says, or an empty one. */
export function listIn(said: Json | undefined, key: string): Json[] {
  const list = (said as JsonObject | null | undefined)?.[key];
  return Array.isArray(list) ? list : [];
}
