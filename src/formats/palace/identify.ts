// Folder files contain no ids. Each item in a saved file is matched to the record that it most likely is, and keeps
// that id.

import { matchByKeys } from "../../review/match.ts";
import { dayNumberIn } from "../../schedule/day-numbers.ts";
import { derivedId } from "../../trip/ids.ts";
import { equal } from "../../trip/json.ts";
import type { FolderFile } from "../../trip/records/log.ts";
import { fieldOf, tidy } from "../../trip/records/values.ts";
import { nameKey } from "../../trip/text/names.ts";
import { ONLY, type Table, type Trip, tableOf } from "../../trip/trip.ts";
import type { EnteredValues } from "./entered-values.ts";
import { type FolderFiles, inFolderOrder } from "./file-layout.ts";
import { identifyPlaces } from "./identify-places.ts";
import { type FileItem, inTable } from "./item.ts";
import { fileItemsOf, itemsOf, type ParsedFile } from "./parse.ts";

/** Saved files by path. `undefined` means that the file was deleted. */
export type ChangedFiles = ReadonlyMap<string, ParsedFile | undefined>;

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
  return matchByKeys(fresh, known, keys);
}

function traitsOf(record: { id: string }, more: object): Traits {
  const name = [nameKey(String(fieldOf(record, "title"))), fieldOf(record, "background")];
  return { ...record, name, ...more };
}

/** `idAt` returns the id of the item at an index in the same file. */
function itemTraits({ record, path, from = 0 }: FileItem, idAt: (position: number) => string | undefined): Traits {
  return traitsOf(record, { path, free: true, dayId: idAt(0), fromId: idAt(from), toId: idAt(from + 1) });
}

interface IdentifyContext {
  /** A new item may match a record of this trip that no file had. */
  trip: Trip;
  /** Stops that were removed from a file, and whose deletion is waiting for review. */
  dropped?: ReadonlySet<string>;
  entered?: EnteredValues;
}

/** The ids of the items in each `saved` file. `replaced` lists the paths whose previous content is gone. */
function idsFor(
  saved: readonly FolderFile[],
  previous: FolderFiles,
  replaced: ReadonlySet<string>,
  { trip, dropped, entered }: IdentifyContext,
): Map<string, string[]> {
  const provisional = (path: string, position: number): string => `${position}:${path}`;
  const fresh = saved.flatMap((file) =>
    fileItemsOf({ ...file, ids: itemsOf(file.id, file.content).map((_, i) => provisional(file.id, i)) }),
  );
  const old: FileItem[] = [];
  const untouched: FileItem[] = [];
  const filed = new Set<string>();
  for (const file of previous.values()) {
    const list = replaced.has(file.id) ? old : untouched;
    for (const item of fileItemsOf(file)) {
      list.push(item);
      filed.add(item.id);
    }
  }
  const newIds = new Set<string>();
  const isFree = (table: Table, id: string): boolean =>
    !filed.has(id) && !newIds.has(id) && !tableOf(trip, table).has(id);
  const newId = (table: Table, prefix: string, parts: unknown[], preferred?: string): string => {
    let id = preferred;
    for (let n = 0; !id || !isFree(table, id); n++) {
      const hash = derivedId(parts, n === 0 ? 0 : newIds.size + n);
      id = `${prefix}-${hash.slice(-10).toLowerCase()}`;
    }
    newIds.add(id);
    return id;
  };

  const ids = identifyPlaces(inTable("places", fresh), {
    untouched: inTable("places", untouched),
    replaced: inTable("places", old),
    tripOnly: [...trip.plan.places.values()].filter(({ id }) => !filed.has(id)),
    newId: (...parts) => newId("places", "place", parts),
  });
  for (const [table, prefix, rounds] of KEYS) {
    const incoming = fresh
      .filter((item) => item.table === table)
      .map((item) => itemTraits(item, (position) => ids.get(provisional(item.path, position))));
    if (incoming.length === 0) continue;
    const outgoing = old
      .filter((item) => item.table === table)
      .map((item) => ({
        ...itemTraits(item, (position) => previous.get(item.path)?.ids?.[position]),
        ...(table === "journal" && entered?.isIn(trip, item) && { free: undefined }),
      }));
    const tripOnly = [...tableOf(trip, table).values()]
      .filter(({ id }) => !filed.has(id))
      .map((record) => traitsOf(record, { free: dropped?.has(record.id) || undefined }));
    const kept = pair(incoming, outgoing, rounds);
    const rest = incoming.filter(({ id }) => !kept.has(id));
    const adopted = pair(rest, tripOnly, rounds);
    for (const { id, path, title, date, time, fromId } of incoming) {
      const preferred = table === "days" ? `day-${dayNumberIn(String(path))}` : undefined;
      const parts = [path, title, date, time, table === "legs" && fromId];
      ids.set(id, kept.get(id) ?? adopted.get(id) ?? newId(table, prefix, parts, preferred));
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
export function withChangedFiles(
  previous: FolderFiles,
  changedFiles: ChangedFiles,
  context: IdentifyContext,
): Map<string, FolderFile> {
  const files = new Map(previous);
  const saved: FolderFile[] = [];
  const replaced = new Set<string>();
  for (const path of inFolderOrder(changedFiles.keys())) {
    const parsed = changedFiles.get(path);
    const old = previous.get(path);
    if (!parsed) {
      files.delete(path);
      replaced.add(path);
    } else if (parsed.content === undefined || equal(parsed.content, old?.content)) {
      const { faults: was, ...rest } = old ?? { id: path };
      if (!equal(was, parsed.faults)) files.set(path, { ...rest, ...tidy({ faults: parsed.faults }) });
    } else {
      saved.push({ id: path, ...parsed, ...tidy({ chosen: old?.chosen }) });
      replaced.add(path);
    }
  }
  if (saved.length === 0) return files;
  const ids = idsFor(saved, previous, replaced, context);
  for (const file of saved) files.set(file.id, { ...file, ...tidy({ ids: ids.get(file.id) }) });
  return files;
}
