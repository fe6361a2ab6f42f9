// The files that the app writes into a live folder: journal entries, packing ticks, and each meal's choice.

import type { ChangeDraft } from "../../review/change.ts";
import { numberedDays } from "../../schedule/day-numbers.ts";
import { equal, type JsonObject } from "../../trip/json.ts";
import type { FolderFile } from "../../trip/records/log.ts";
import type { Trip } from "../../trip/trip.ts";
import { type FolderFiles, roleOf } from "./file-layout.ts";
import type { ChangedFiles } from "./identify.ts";
import { inTable } from "./item.ts";
import { fileItemsOf } from "./parse.ts";
import { journalFiles, TICKS, ticksFile } from "./write-log.ts";

/** Files to write, by path. `undefined` means delete the file. */
export type FileWrites = Map<string, FolderFile | undefined>;

function withChoice({ plan }: Trip, file: FolderFile): FolderFile[] {
  const items = fileItemsOf(file);
  const [item] = inTable("meals", items);
  const meal = item && plan.meals.get(item.id);
  if (!meal) return [];
  const { chosenIds = [] } = meal;
  const candidates = inTable("places", items);
  const filed = item.chosen?.flatMap((name) => candidates.find(({ key }) => key === name)?.id ?? []);
  if (equal(filed, chosenIds)) return [];
  const selected = chosenIds.flatMap(
    (id) => (candidates.find((one) => one.id === id)?.record ?? plan.places.get(id))?.name ?? [],
  );
  return [{ ...file, content: { ...(file.content as JsonObject), selected }, chosen: true }];
}

/**
 * The writes that bring `files` (the folder on disk) up to date with the trip. An invalid file is never overwritten.
 * While a journal entry's addition or deletion waits for review, its file is left as it is.
 */
export function writeBacks(
  trip: Trip,
  files: FolderFiles,
  waiting: readonly ChangeDraft[],
  taken: Iterable<string>,
): FileWrites {
  const leaving = new Set(waiting.flatMap(({ action, subject }) => (action === "delete" ? subject.id : [])));
  const log = { ...trip.log, files, journal: new Map([...trip.log.journal].filter(([id]) => !leaving.has(id))) };
  const numbers = new Map([...numberedDays({ plan: trip.plan, log })].map(([number, { id }]) => [id, number]));
  const wanted = [
    ...journalFiles({ plan: trip.plan, log }, files, numbers, taken),
    ...ticksFile(trip, files.get(TICKS)),
    ...[...files.values()].flatMap((file) => (roleOf(file.id) === "meal" ? withChoice(trip, file) : [])),
  ];
  const arriving = new Set(waiting.flatMap(({ action, subject }) => (action === "add" ? subject.id : [])));
  const entries = [...files.values()].filter(({ id, ids }) => roleOf(id) === "entry" && !arriving.has(ids?.[0] ?? ""));
  const writes: FileWrites = new Map(entries.map(({ id }) => [id, undefined]));
  for (const file of wanted) {
    if (equal(file.content, files.get(file.id)?.content)) writes.delete(file.id);
    else writes.set(file.id, file);
  }
  return new Map([...writes].filter(([path]) => !files.get(path)?.faults));
}

export function withWrites(files: FolderFiles, writes: FileWrites): FolderFiles {
  if (writes.size === 0) return files;
  const all = [...new Map([...files, ...writes])];
  return new Map(all.flatMap(([path, file]) => (file ? [[path, file]] : [])));
}

const folderOf = (path: string): string => path.replace(/[^/]*$/, "");

/**
 * The changed files that equal what the app would write for this trip, so they are its own writes and not edits. A new
 * journal entry matches under any file number.
 */
export function ownWritesIn(found: ChangedFiles, trip: Trip, files: FolderFiles): FileWrites {
  const echoes: FileWrites = new Map();
  const unknown = [...found.keys()].filter((path) => !files.has(path));
  for (const [path, file] of writeBacks(trip, files, [], [])) {
    const isNew = roleOf(path) === "entry" && !files.has(path);
    const paths = isNew ? unknown.filter((other) => folderOf(other) === folderOf(path) && !echoes.has(other)) : [path];
    const at = paths.find((other) => (file ? equal(found.get(other)?.content, file.content) : !found.get(other)));
    if (at !== undefined) echoes.set(at, file && { ...file, id: at });
  }
  return echoes;
}
