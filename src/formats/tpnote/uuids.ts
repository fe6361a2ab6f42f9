// TPNote identifies every record by a UUID. Imported records keep theirs; for other records, one is derived from the
// id.
import type { MergeContext } from "../../review/change.ts";
import { derivedId, isUuid } from "../../trip/ids.ts";
import { lookUp } from "../../trip/records/references.ts";
import { type Plan, type Trip, tableOf } from "../../trip/trip.ts";
import { type FileTable, TABLE_OF } from "./schema.ts";

const TABLES = Object.values(TABLE_OF);
const INLINE_SUFFIX = ":location";

export function planUuid({ id }: Trip): string {
  return isUuid(id) ? id.toUpperCase() : derivedId(id);
}

/**
 * Returns an upper-case UUID. Our ids are unique only within a table, so when two tables share an id, the later table
 * gets a derived UUID.
 */
export function uuidOf(trip: Trip, table: FileTable, id: string): string {
  const isOwn =
    isUuid(id) &&
    id === id.toUpperCase() &&
    id !== trip.id.toUpperCase() &&
    !TABLES.slice(0, TABLES.indexOf(table)).some((earlier) => tableOf(trip, earlier).has(id));
  return isOwn ? id : derivedId(trip.id, table, id);
}

/** Looks up a trip's current and deleted records by UUID, ignoring case. */
export class UuidIndex {
  readonly #context: MergeContext;
  readonly #tables = new Map<FileTable, Map<string, string>>();

  constructor(context: MergeContext) {
    this.#context = context;
  }

  idOf(table: FileTable, uuid: string): string | undefined {
    let ids = this.#tables.get(table);
    if (!ids) {
      const { trip, base } = this.#context;
      const deleted = this.#context.deletedRecords.get(table)?.keys() ?? [];
      const known = new Set([...deleted, ...tableOf(base, table).keys(), ...tableOf(trip, table).keys()]);
      ids = new Map([...known].map((id) => [uuidOf(trip, table, id), id]));
      this.#tables.set(table, ids);
    }
    return ids.get(uuid.toUpperCase());
  }

  tableWith(uuid: string): FileTable | undefined {
    return TABLES.find((table) => this.idOf(table, uuid) !== undefined);
  }
}

/**
 * An item can carry its location inline, without a place record. This is the id of the place that is created for it.
 */
export function inlinePlaceId(itemUuid: string): string {
  return itemUuid.toUpperCase() + INLINE_SUFFIX;
}

/** True for a place made from an inline location and used by at most one stop. It is exported inline again. */
export function isInlinePlace(plan: Plan, id: string): boolean {
  return (
    id.endsWith(INLINE_SUFFIX) &&
    isUuid(id.slice(0, -INLINE_SUFFIX.length)) &&
    lookUp(plan.stops, "placeId", id).length <= 1
  );
}
