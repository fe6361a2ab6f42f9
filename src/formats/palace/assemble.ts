// Builds one trip from a folder's files, which refer to each other by place name.

import { dayNumberIn } from "../../schedule/day-numbers.ts";
import { areSame, pushTo } from "../../trip/groups.ts";
import type { JsonObject } from "../../trip/json.ts";
import { compareText, isLocated } from "../../trip/queries.ts";
import type { FolderFile, JournalEntry } from "../../trip/records/log.ts";
import type { Meal } from "../../trip/records/preparation.ts";
import { tidy } from "../../trip/records/values.ts";
import { type Day, logOf, ONLY, type Place, planOf, type Records, type Table, type Trip } from "../../trip/trip.ts";
import { joinDay, recordsOfDay, zoneOf } from "./assemble-day.ts";
import { type FolderFiles, inFolderOrder, roleOf } from "./file-layout.ts";
import { type FileItem, type FileItemOf, inTable } from "./item.ts";
import { fileItemsOf } from "./parse.ts";
import type { PlacesByName } from "./route-order.ts";

/** A trip as its folder describes it. */
export type FolderView = Pick<Trip, "plan" | "log">;

export interface FolderDefaults {
  /** The folder's name, which is the title until `meta.json` gives one. */
  name: string;
  /** The zone to use when neither `meta.json` nor a place's coordinates give one. */
  zone?: string;
}

/** The first mention of a place wins. Later mentions fill in its missing fields. */
function joinPlaces(
  mentions: readonly FileItemOf<"places">[],
  stops: readonly FileItem[],
): { places: Map<string, Place>; named: PlacesByName } {
  const places = new Map<string, Place>();
  const names = new Map(stops.flatMap(({ key, endKey }) => [key, endKey]).map((key) => [key, [] as string[]]));
  for (const { id, key, record } of mentions) {
    const first = places.get(id);
    places.set(id, first ? { ...record, ...first } : record);
    if (!first) names.get(key)?.push(id);
  }
  return { places, named: (key) => (names.get(key) ?? []).flatMap((id) => places.get(id) ?? []) };
}

const placeIdsIn = (items: readonly FileItem[]): string[] => [...new Set(inTable("places", items).map(({ id }) => id))];

function mealOf({ record, chosen = [] }: FileItemOf<"meals">, items: readonly FileItem[]): Meal {
  const picked = chosen.flatMap((name) => items.find(({ key }) => key === name) ?? []);
  return tidy({ ...record, candidateIds: placeIdsIn(items), chosenIds: placeIdsIn(picked) });
}

function entryOf({ record, path }: FileItemOf<"journal">, files: FolderFiles, days: readonly Day[]): JournalEntry {
  const dayNumber = dayNumberIn(path);
  const day = days.find(({ rank }) => rank === dayNumber);
  const label = (files.get(path.replace(/[^/]+$/, "meta.json"))?.content as JsonObject | undefined)?.label;
  return tidy({ ...record, dayNumber, dayId: day?.id, dayLabel: typeof label === "string" ? label : undefined });
}

/** With `placing`, drives are placed only by the names of stops. */
export function join(files: FolderFiles, defaults: FolderDefaults, placing?: "by-name"): FolderView {
  const byTable = new Map<Table, FileItem[]>();
  for (const path of inFolderOrder(files.keys())) {
    for (const item of fileItemsOf(files.get(path))) pushTo(byTable, item.table, item);
  }
  const all = <T extends Table>(table: T): FileItemOf<T>[] => (byTable.get(table) ?? []) as unknown as FileItemOf<T>[];
  const beside = ({ path }: { path: string }): FileItem[] => fileItemsOf(files.get(path));
  const records = <T extends Table>(table: T): Records[T][] => all(table).map(({ record }) => record);
  const [meta] = records("info");
  const { places, named } = joinPlaces(all("places"), all("stops"));

  const joined = all("days")
    .map((item) => joinDay(beside(item), named, placing))
    .sort((a, b) => compareText(a.day.date, b.day.date));
  let zone =
    joined.find((day) => day.zone)?.zone ??
    zoneOf(all("places").find(({ record }) => isLocated(record))?.record) ??
    defaults.zone ??
    "UTC";
  const timed = joined.map((day) => {
    zone = meta?.zone ?? day.zone ?? zone;
    return recordsOfDay(day, zone, meta?.zone !== undefined);
  });
  const days = timed.map(({ day }) => day);

  const plan = planOf({
    info: [{ ...meta, id: ONLY, title: meta?.title || defaults.name }],
    days,
    stops: timed.flatMap(({ stops }) => stops),
    legs: joined.flatMap(({ legs }) => legs),
    meals: all("meals").map((item) => mealOf(item, beside(item))),
    safety: all("safety").map((item) => tidy({ ...item.record, hospitalIds: placeIdsIn(beside(item)) })),
    packing: records("packing"),
    forecasts: records("forecasts"),
  });
  return {
    plan: { ...plan, places },
    log: logOf({ journal: all("journal").map((item) => entryOf(item, files, days)), ticks: records("ticks") }),
  };
}

const lastJoins = new WeakMap<FolderFile, { parts: unknown[]; view: FolderView }>();

/**
 * Caches the last result per folder, keyed by its first file, because each merge starts from the files that the
 * previous one ended with.
 */
export function assemble(files: FolderFiles, defaults: FolderDefaults): FolderView {
  const usable = [...files.values()].filter(({ content }) => content !== undefined);
  const first = usable[0];
  const parts = [defaults.name, defaults.zone, ...usable];
  const last = first && lastJoins.get(first);
  if (last && areSame(last.parts, parts)) return last.view;
  const view = join(files, defaults);
  if (first) lastJoins.set(first, { parts, view });
  return view;
}

/** A new trip made from the folder, with the files stored in `log.files`. */
export function tripOf(id: string, files: FolderFiles, defaults: FolderDefaults): Trip {
  const { plan, log } = assemble(files, defaults);
  const places = new Map([...plan.places.values()].map((place, rank) => [place.id, { ...place, rank }]));
  return { id, plan: { ...plan, places }, published: null, log: { ...log, files } };
}

/** Whether any of these files has ever been readable. */
export function hasContent(files: FolderFiles): boolean {
  return [...files.values()].some(({ id, content }) => content !== undefined && roleOf(id));
}
