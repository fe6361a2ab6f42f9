// Short ids save an agent tokens. A short id depends only on the full id, so it is stable across revisions.

import { pushTo } from "../../trip/groups.ts";
import { derivedId } from "../../trip/ids.ts";

type Records = ReadonlyMap<string, unknown>;

const SHORT = /^[\w-]{1,20}$/;
/** A day keeps its id when it moves, so this would read as the wrong day's number. */
const NUMBERED_DAY = /^day-\d+$/;
const LENGTH = 6;

function shorten(id: string): string {
  if (SHORT.test(id) && !NUMBERED_DAY.test(id)) return id;
  const hash = Number.parseInt(derivedId(id).slice(-12), 16) % 36 ** LENGTH;
  return hash.toString(36).padStart(LENGTH, "0");
}

const indexes = new WeakMap<Records, Map<string, string[]>>();

function holders(records: Records, short: string): string[] {
  let index = indexes.get(records);
  if (!index) {
    index = new Map();
    for (const id of records.keys()) pushTo(index, shorten(id), id);
    indexes.set(records, index);
  }
  return index.get(short) ?? [];
}

/** A record's short id, or its full id if the short one would be ambiguous in this table. */
export function shortId(records: Records, id: string): string {
  const short = shorten(id);
  return holders(records, short).length > 1 ? id : short;
}

/** The id of the record that has this id or this short form, which may have the outline's brackets around it. */
export function fullId(records: Records, given: string): string | undefined {
  if (records.has(given)) return given;
  const [only, second] = holders(records, given.replace(/^\[(.*)\]$/, "$1"));
  return second === undefined ? only : undefined;
}
