// TPNote knows every record by a UUID. A record that came from it keeps its own; any other has one derived from its id.
import type { Circumstances } from "../../review/change.ts";
import { derivedId, isUuid } from "../../trip/ids.ts";
import { lookUp } from "../../trip/records/references.ts";
import { type Plan, type Trip, tableOf } from "../../trip/trip.ts";
import { type FileTable, TABLE_OF } from "./schema.ts";

const TABLES = Object.values(TABLE_OF);
const OWN = ":location";

export function planUuid({ id }: Trip): string {
  return isUuid(id) ? id.toUpperCase() : derivedId(id);
}

/** Upper case. Our ids are unique only within a table, so of two records that share one, the first keeps it. */
export function uuidOf(trip: Trip, table: FileTable, id: string): string {
  const isOwn =
    isUuid(id) &&
    id === id.toUpperCase() &&
    id !== trip.id.toUpperCase() &&
    !TABLES.slice(0, TABLES.indexOf(table)).some((earlier) => tableOf(trip, earlier).has(id));
  return isOwn ? id : derivedId(trip.id, table, id);
}

/** Finds the records that a trip has, or once had, by their UUIDs in any case. */
export class Directory {
  readonly #circumstances: Circumstances;
  readonly #tables = new Map<FileTable, Map<string, string>>();

  constructor(circumstances: Circumstances) {
    this.#circumstances = circumstances;
  }

  idOf(table: FileTable, uuid: string): string | undefined {
    let ids = this.#tables.get(table);
    if (!ids) {
      const { trip, base, departed } = this.#circumstances;
      const gone = departed.get(table)?.keys() ?? [];
      const known = new Set([...gone, ...tableOf(base, table).keys(), ...tableOf(trip, table).keys()]);
      ids = new Map([...known].map((id) => [uuidOf(trip, table, id), id]));
      this.#tables.set(table, ids);
    }
    return ids.get(uuid.toUpperCase());
  }

  tableWith(uuid: string): FileTable | undefined {
    return TABLES.find((table) => this.idOf(table, uuid) !== undefined);
  }
}

/** The id of the place that holds the location of an item that has one of its own, without a place record. */
export function ownPlaceId(itemUuid: string): string {
  return itemUuid.toUpperCase() + OWN;
}

/** Whether the place still only holds one item's location, and so is no record of the file. */
export function isOwnPlace(plan: Plan, id: string): boolean {
  return id.endsWith(OWN) && isUuid(id.slice(0, -OWN.length)) && lookUp(plan.stops, "placeId", id).length <= 1;
}
