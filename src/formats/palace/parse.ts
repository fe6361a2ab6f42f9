// Parses one folder file. Results are cached per file version, so a save re-parses only the files that changed.

import type * as z from "zod";
import { dayNumberIn } from "../../schedule/day-numbers.ts";
import { isObject, type Json, type JsonObject } from "../../trip/json.ts";
import { LIMITS } from "../../trip/limits.ts";
import { type Problem, problem, Refusal } from "../../trip/message.ts";
import { checkCounts, Problems } from "../../trip/problems.ts";
import type { Kind } from "../../trip/records/kinds.ts";
import type { FolderFile, JournalEntry } from "../../trip/records/log.ts";
import { tidy } from "../../trip/records/values.ts";
import { nameKey } from "../../trip/text/names.ts";
import { formatInstant, parseInstant } from "../../trip/time/zone.ts";
import { conform, dateText, quote } from "../json/conform.ts";
import { parseJson } from "../json/parse.ts";
import type { FileContent } from "./document.ts";
import { type FileRole, roleOf } from "./file-layout.ts";
import { type FileItem, listIn, type ParsedItem, parsedItem } from "./item.ts";
import { parseDay } from "./parse-day.ts";
import { amountIn } from "./quantities.ts";
import * as schemas from "./schema.ts";

type Parser = (content: Json, problems: Problems, path: string) => ParsedItem[];

const KIND_OF = new Map<string | undefined, Kind>([
  ["food", "meal"],
  ["lodging", "stay"],
  ["shopping", "shopping"],
]);
/** Meals whose files are not numbered come after those that are. */
const UNNUMBERED = 1e6;
const MAX_PROBLEMS = 50;

const factsIn = (object: Record<string, unknown> = {}): { name: string; value: Json }[] =>
  Object.entries(object).map(([name, value]) => ({ name, value: value as Json }));

function placesIn(
  places: z.infer<typeof schemas.placeSchema>[],
  original: Json,
  at: string,
  problems: Problems,
): ParsedItem[] {
  return places.map(({ lat, lng, description, details, recommendations, ...same }, i) => {
    const isLocated = lat !== undefined && lng !== undefined && (lat !== 0 || lng !== 0);
    if (!isLocated) problems.warn(`${at}[${i}]`, "warning.place-unlocated", { name: quote(same.name) });
    const fields = {
      ...same,
      rank: i,
      kind: KIND_OF.get(same.category?.trim().toLowerCase()) ?? "activity",
      ...(isLocated && { latitude: lat, longitude: lng }),
      notes: description,
      facts: factsIn(details),
      picks: recommendations,
    };
    return parsedItem("places", fields, (original as Json[])[i], { key: nameKey(same.name) });
  });
}

/** Keeps the entry's wall-clock time and ignores any UTC offset. */
export function journalFields(entry: z.infer<typeof schemas.entrySchema>): Omit<JournalEntry, "id"> {
  const { lat: latitude, lng: longitude, ...same } = entry;
  const wall = parseInstant(entry.time.replace(/(:\d\d(?:[.,]\d+)?)\s?(?:Z|UTC|[+-][\d:]+)$/i, "$1"), "UTC") ?? 0;
  return tidy({ ...same, time: formatInstant(wall, "UTC").slice(0, 19), latitude, longitude });
}

function forecast(date: string, original: Json): ParsedItem {
  const { date: _, ...rest } = isObject(original) ? original : ({ summary: original } as JsonObject);
  return parsedItem("forecasts", { date, facts: factsIn(rest) }, original);
}

/** The date in a key of `weather.json`, or an empty string. */
export const dateIn = (key: string): string => conform(dateText, key, "", new Problems());

const PARSERS: Record<FileRole, Parser> = {
  meta(content, problems): ParsedItem[] {
    const {
      title = "",
      dates,
      travelers,
      timeZone: zone,
      ...rest
    } = conform(schemas.metaSchema, content, "", problems);
    const names = Array.isArray(travelers) ? travelers.map((one) => (typeof one === "string" ? one : one.name)) : [];
    const span = { startDate: dates?.start, endDate: dates?.end };
    return [parsedItem("info", { title, ...span, ...rest, travelers: names, zone }, content)];
  },
  places: (content, problems) =>
    placesIn(conform(schemas.placeSchema.array(), content, "", problems), content, "", problems),
  safety(content, problems): ParsedItem[] {
    const { hospitals = [], cellCoverage: coverage, ...same } = conform(schemas.safetySchema, content, "", problems);
    const places = placesIn(hospitals, listIn(content, "hospitals"), "hospitals", problems);
    return [parsedItem("safety", { ...same, coverage }, content), ...places];
  },
  meal(content, problems, path): ParsedItem[] {
    const { label, sub, day, selected = [], candidates, ...rest } = conform(schemas.mealSchema, content, "", problems);
    const budget = rest.budget === undefined ? undefined : amountIn(String(rest.budget));
    if (rest.budget && budget === undefined) problems.warn("budget", "warning.budget", { value: quote(rest.budget) });
    const rank = Number(/^meals\/(\d{1,5}(\.\d+)?)/.exec(path)?.[1] ?? UNNUMBERED);
    const places = placesIn(candidates, listIn(content, "candidates"), "candidates", problems);
    for (const name of selected.filter((name) => !places.some(({ key }) => key === nameKey(name)))) {
      problems.warn("selected", "warning.not-candidate", { name: quote(name) });
    }
    const fields = { ...rest, rank, title: label, subtitle: sub, dayNumber: day, budget };
    return [parsedItem("meals", fields, content, { chosen: selected.map(nameKey) }), ...places];
  },
  weather(content, problems): ParsedItem[] {
    if (Array.isArray(content)) {
      const dated = conform(schemas.datedSchema, content, "", problems);
      return dated.map(({ date }, i) => forecast(date, content[i] ?? null));
    }
    const entries = Object.entries(conform(schemas.facts, content, "", problems));
    const items = entries.flatMap(([key, original]) => (dateIn(key) ? forecast(dateIn(key), original as Json) : []));
    if (entries.length > 0 && items.length === 0) problems.add("", "problem.weather-undated");
    return items;
  },
  pack: (content, problems) =>
    conform(schemas.packSchema, content, "", problems).map((title, rank) =>
      parsedItem("packing", { rank, title }, title),
    ),
  ticks: (content, problems) =>
    Object.entries(conform(schemas.ticksSchema, content, "", problems)).flatMap(([title, isPacked]) =>
      isPacked ? parsedItem("ticks", { title }, true) : [],
    ),
  day(content, problems, path): ParsedItem[] {
    const number = dayNumberIn(path);
    if (!number) problems.add("", "problem.day-file-name");
    return number ? parseDay(content, number, problems) : [];
  },
  heading(content, problems): ParsedItem[] {
    conform(schemas.headingSchema, content, "", problems);
    return [];
  },
  entry(content, problems): ParsedItem[] {
    const entry = conform(schemas.entrySchema, content, "", problems);
    const limit = LIMITS.journalTitle;
    if ([...entry.title].length > limit) problems.warn("title", "problem.too-long", { limit });
    if (/(Z|UTC)$/i.test(entry.time)) problems.warn("time", "warning.entry-utc");
    return [parsedItem("journal", journalFields(entry), content)];
  },
};

const parsed = new WeakMap<object, ParsedItem[]>();

function parse(path: string, content: Json, problems: Problems): ParsedItem[] {
  const role = roleOf(path);
  const items = role ? PARSERS[role](content, problems, path) : [];
  if (problems.count > 0) return [];
  if (typeof content === "object" && content) parsed.set(content, items);
  return items;
}

export function itemsOf(path: string, content: Json | undefined): ParsedItem[] {
  if (typeof content !== "object" || !content) return [];
  return parsed.get(content) ?? parse(path, content, new Problems());
}

const fileItemCache = new WeakMap<FolderFile, FileItem[]>();

/** The items in a file's last valid content, with their ids. */
export function fileItemsOf(file: FolderFile | undefined): FileItem[] {
  if (!file) return [];
  const { id: path, content, ids = [] } = file;
  const items =
    fileItemCache.get(file) ??
    itemsOf(path, content).flatMap((found, i) => {
      const id = ids[i];
      return id === undefined ? [] : ({ ...found, id, path, record: { id, ...(found.record as object) } } as FileItem);
    });
  fileItemCache.set(file, items);
  return items;
}

/** The result of parsing a file: its content and warnings, or its faults. */
export type ParsedFile = Pick<FolderFile, "content" | "faults" | "warnings">;

function listedIn(content: Json): number {
  const lists = Array.isArray(content) ? [content] : Object.values(content ?? {});
  return lists.reduce<number>((sum, list) => sum + (Array.isArray(list) ? list.length : 1), 0);
}

function faultsOf({ reason, problems }: Refusal): Problem[] {
  if (problems.length > 0) return problems.slice(0, MAX_PROBLEMS);
  return [reason.code === "error.unknown-format" ? problem("", "error.not-json") : { path: "", ...reason }];
}

export function parseFolderFile(path: string, saved: FileContent): ParsedFile {
  if (typeof saved !== "string") return { faults: [problem("", `problem.file-${saved.unreadable}`)] };
  try {
    const content = parseJson(saved);
    checkCounts(listedIn(content), 0);
    const problems = new Problems();
    parse(path, content, problems);
    problems.throwIfAny();
    return { content, ...tidy({ warnings: problems.warnings.slice(0, MAX_PROBLEMS) }) };
  } catch (error) {
    if (error instanceof Refusal) return { faults: faultsOf(error) };
    throw error;
  }
}
