// Folder files contain no ids. Each item in a saved file is matched to the record that it most likely is, and keeps
// that id.

import { pairOff } from "../../review/match.ts";
import { dayNumberIn } from "../../schedule/day-numbers.ts";
import { derivedId } from "../../trip/ids.ts";
import { equal } from "../../trip/json.ts";
import type { FolderFile } from "../../trip/records/log.ts";
import { fieldOf, tidy } from "../../trip/records/values.ts";
import { nameKey } from "../../trip/text/names.ts";
import { ONLY, type Table, type Trip, tableOf } from "../../trip/trip.ts";
import type { EnteredValues } from "./entered.ts";
import { type Files, inFolderOrder } from "./file-layout.ts";
import { identifyPlaces } from "./identify-places.ts";
import { only, type Slot } from "./item.ts";
import { type Arrival, itemsOf, slotsOf } from "./parse.ts";

/** Saved files by path. `undefined` means that the file was deleted. */
export type Arrivals = ReadonlyMap<string, Arrival | undefined>;

/**
 * For each table: the prefix of new ids, and the sets of traits that make two records the same, tried in order. `path`
 * is the record's file. `free` is set on a stop that may move to another day, and on a journal entry that holds nothing
 * a person entered; any other entry that is overwritten with different content counts as a new one.
 */
const KEYS: [Table, prefix: string, rounds: string[]][] = [
  ["days", "day", ["title date", "title", "date", "path"]],
  ["stops", "stop", ["dayId name pin", "dayId name", "free name"]],
  ["legs", "leg", ["fromId toId"]],
  ["meals", "meal", ["path title", "title dayNumber", "path"]],
  ["packing", "item", ["title"]],
  ["forecasts", "forecast", ["date"]],
  ["journal", "entry", ["path time title", "time title", "path time", "path title", "path body", "path free"]],
  ["ticks", "tick", ["title"]],
];

type Traits = { id: string } & Record<string, unknown>;

function pair(fresh: readonly Traits[], known: readonly Traits[], rounds: readonly string[]): Map<string, string> {
  const keys = rounds.map((round) => (traits: Traits) => {
    const parts = round.split(" ").map((name) => traits[name]);
    return parts.some((part) => part === undefined || part === "") ? undefined : parts;
  });
  return pairOff(fresh, known, keys);
}

function traitsOf(record: { id: string }, more: object): Traits {
  const name = [nameKey(String(fieldOf(record, "title"))), fieldOf(record, "background")];
  return { ...record, name, ...more };
}

/** `idAt` returns the id of the item at an index in the same file. */
function slotTraits({ record, path, from = 0 }: Slot, idAt: (position: number) => string | undefined): Traits {
  return traitsOf(record, { path, free: true, dayId: idAt(0), fromId: idAt(from), toId: idAt(from + 1) });
}

interface Surroundings {
  /** A new item may match a record of this trip that no file had. */
  trip: Trip;
  /** Stops that were removed from a file, and whose deletion is waiting for review. */
  dropped?: ReadonlySet<string>;
  entered?: EnteredValues;
}

/** The ids of the items in each `saved` file. `replaced` lists the paths whose previous content is gone. */
function idsFor(
  saved: readonly FolderFile[],
  previous: Files,
  replaced: ReadonlySet<string>,
  { trip, dropped, entered }: Surroundings,
): Map<string, string[]> {
  const provisional = (path: string, position: number): string => `${position}:${path}`;
  const fresh = saved.flatMap((file) =>
    slotsOf({ ...file, ids: itemsOf(file.id, file.content).map((_, i) => provisional(file.id, i)) }),
  );
  const old: Slot[] = [];
  const untouched: Slot[] = [];
  const filed = new Set<string>();
  for (const file of previous.values()) {
    const list = replaced.has(file.id) ? old : untouched;
    for (const slot of slotsOf(file)) {
      list.push(slot);
      filed.add(slot.id);
    }
  }
  const minted = new Set<string>();
  const isFree = (table: Table, id: string): boolean =>
    !filed.has(id) && !minted.has(id) && !tableOf(trip, table).has(id);
  const mint = (table: Table, prefix: string, parts: unknown[], liked?: string): string => {
    let id = liked;
    for (let n = 0; !id || !isFree(table, id); n++) {
      const hash = derivedId(parts, n === 0 ? 0 : minted.size + n);
      id = `${prefix}-${hash.slice(-10).toLowerCase()}`;
    }
    minted.add(id);
    return id;
  };

  const ids = identifyPlaces(only("places", fresh), {
    untouched: only("places", untouched),
    replaced: only("places", old),
    strays: [...trip.plan.places.values()].filter(({ id }) => !filed.has(id)),
    newId: (...parts) => mint("places", "place", parts),
  });
  for (const [table, prefix, rounds] of KEYS) {
    const arriving = fresh
      .filter((slot) => slot.table === table)
      .map((slot) => slotTraits(slot, (position) => ids.get(provisional(slot.path, position))));
    if (arriving.length === 0) continue;
    const leaving = old
      .filter((slot) => slot.table === table)
      .map((slot) => ({
        ...slotTraits(slot, (position) => previous.get(slot.path)?.ids?.[position]),
        ...(table === "journal" && entered?.isIn(trip, slot) && { free: undefined }),
      }));
    const strays = [...tableOf(trip, table).values()]
      .filter(({ id }) => !filed.has(id))
      .map((record) => traitsOf(record, { free: dropped?.has(record.id) || undefined }));
    const kept = pair(arriving, leaving, rounds);
    const rest = arriving.filter(({ id }) => !kept.has(id));
    const adopted = pair(rest, strays, rounds);
    for (const { id, path, title, date, time, fromId } of arriving) {
      const liked = table === "days" ? `day-${dayNumberIn(String(path))}` : undefined;
      const parts = [path, title, date, time, table === "legs" && fromId];
      ids.set(id, kept.get(id) ?? adopted.get(id) ?? mint(table, prefix, parts, liked));
    }
  }
  const idsOf = ({ id: path, content }: FolderFile): string[] =>
    itemsOf(path, content).map((_, i) => ids.get(provisional(path, i)) ?? ONLY);
  return new Map(saved.map((file) => [file.id, idsOf(file)]));
}

/**
 * Applies saved and deleted files to the folder. An invalid file keeps its last valid content. An unchanged file stays
 * the same object, which the parse caches rely on.
 */
export function advance(previous: Files, arrivals: Arrivals, surroundings: Surroundings): Map<string, FolderFile> {
  const files = new Map(previous);
  const saved: FolderFile[] = [];
  const replaced = new Set<string>();
  for (const path of inFolderOrder(arrivals.keys())) {
    const arrival = arrivals.get(path);
    const old = previous.get(path);
    if (!arrival) {
      files.delete(path);
      replaced.add(path);
    } else if (arrival.content === undefined || equal(arrival.content, old?.content)) {
      const { faults: was, ...rest } = old ?? { id: path };
      if (!equal(was, arrival.faults)) files.set(path, { ...rest, ...tidy({ faults: arrival.faults }) });
    } else {
      saved.push({ id: path, ...arrival, ...tidy({ chosen: old?.chosen }) });
      replaced.add(path);
    }
  }
  if (saved.length === 0) return files;
  const ids = idsFor(saved, previous, replaced, surroundings);
  for (const file of saved) files.set(file.id, { ...file, ...tidy({ ids: ids.get(file.id) }) });
  return files;
}
