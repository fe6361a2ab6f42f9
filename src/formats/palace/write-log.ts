// Writes the journal files and the packing ticks.

import { dayNumberIn } from "../../schedule/day-numbers.ts";
import { equal, isObject, type Json } from "../../trip/json.ts";
import { compareText } from "../../trip/queries.ts";
import type { FolderFile, JournalEntry } from "../../trip/records/log.ts";
import type { FolderView } from "./assemble.ts";
import type { FolderFiles } from "./file-layout.ts";
import { inTable } from "./item.ts";
import { fileItemsOf } from "./parse.ts";
import { serializeEntry, withOriginalFormat } from "./serialize.ts";

export const TICKS = "pack-state.json";

/**
 * One file per journal entry, plus `meta.json` for each day that lacks it. An entry keeps its file unless it moves to
 * another day. A new file is numbered after the highest among `files` and `taken`.
 */
export function journalFiles(
  { plan, log }: FolderView,
  files: FolderFiles,
  dayNumbers: ReadonlyMap<string, number>,
  taken: Iterable<string> = [],
): FolderFile[] {
  const paths = new Set([...files.keys(), ...taken]);
  const entries = [...files.values()].filter(({ id }) => id.startsWith("actuals/")).flatMap(fileItemsOf);
  const items = new Map(inTable("journal", entries).map((item) => [item.id, item]));
  const highest = new Map<number | undefined, number>();
  for (const path of paths) {
    const day = dayNumberIn(path);
    const number = Number(/\/entry-(\d{1,9})\.json$/i.exec(path)?.[1] ?? 0);
    highest.set(day, Math.max(highest.get(day) ?? 0, number));
  }
  const onDate = ({ time }: JournalEntry): number | undefined =>
    [...dayNumbers].find(([id]) => time.startsWith(plan.days.get(id)?.date ?? "?"))?.[1];

  const written: FolderFile[] = [];
  for (const entry of [...log.journal.values()].sort((a, b) => compareText(a.time, b.time))) {
    const item = items.get(entry.id);
    const filed = item && dayNumberIn(item.path);
    const day = dayNumbers.get(entry.dayId ?? "") ?? entry.dayNumber ?? filed ?? onDate(entry) ?? 1;
    const content = withOriginalFormat(serializeEntry(entry), item && serializeEntry(item.record), item?.original);
    if (item && filed === day) {
      written.push({ id: item.path, content, ids: [entry.id] });
      continue;
    }
    const heading = `actuals/day-${day}/meta.json`;
    const label = entry.dayLabel || plan.days.get(entry.dayId ?? "")?.title || `Day ${day}`;
    if (!paths.has(heading)) written.push({ id: heading, content: { label } });
    paths.add(heading);
    const number = (highest.get(day) ?? 0) + 1;
    highest.set(day, number);
    const id = `actuals/day-${day}/entry-${String(number).padStart(3, "0")}.json`;
    written.push({ id, content, ids: [entry.id] });
  }
  return written;
}

/** Returns no file if none existed and nothing is ticked. */
export function ticksFile({ plan, log }: FolderView, old: FolderFile | undefined): FolderFile[] {
  const original = isObject(old?.content) ? old.content : undefined;
  const titles = new Set([...Object.keys(original ?? {}), ...[...plan.packing.values()].map(({ title }) => title)]);
  const ticks = new Map([...log.ticks.values()].flatMap(({ id, title }) => (titles.has(title) ? [[title, id]] : [])));
  if (!original && ticks.size === 0) return [];
  const was = new Set(inTable("ticks", fileItemsOf(old)).map(({ record }) => record.title));
  const kept = Object.entries(original ?? {}).map(([title, value]): [string, Json] => [
    title,
    was.has(title) === ticks.has(title) ? value : ticks.has(title),
  ]);
  const added = [...ticks.keys()].filter((title) => !Object.hasOwn(original ?? {}, title));
  const content = Object.fromEntries([...kept, ...added.map((title): [string, Json] => [title, true])]);
  const ids = Object.keys(content).flatMap((title) => ticks.get(title) ?? []);
  return [{ id: TICKS, content: original && equal(content, original) ? old?.content : content, ids }];
}
