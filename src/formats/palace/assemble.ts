// Builds one trip from a folder's files, which refer to each other by place name.

import { dayNumberIn } from "../../schedule/day-numbers.ts";
import { pushTo } from "../../trip/groups.ts";
import type { JsonObject } from "../../trip/json.ts";
import { compareText, isLocated } from "../../trip/queries.ts";
import type { FolderFile, JournalEntry } from "../../trip/records/log.ts";
import type { Meal } from "../../trip/records/preparation.ts";
import { tidy } from "../../trip/records/values.ts";
import { type Day, logOf, ONLY, type Place, planOf, type Records, type Table, type Trip } from "../../trip/trip.ts";
import { joinDay, type Named, recordsOfDay, zoneOf } from "./assemble-day.ts";
import { type Files, inFolderOrder, roleOf } from "./file-layout.ts";
import { only, type Slot, type SlotOf } from "./item.ts";
import { slotsOf } from "./parse.ts";

/** A trip as its folder describes it. */
export type View = Pick<Trip, "plan" | "log">;

export interface Setting {
  /** The folder's name, which is the title until `meta.json` gives one. */
  name: string;
  /** The zone to use when neither `meta.json` nor a place's coordinates give one. */
  zone?: string;
}

/** The first mention of a place wins. Later mentions fill in its missing fields. */
function joinPlaces(
  mentions: readonly SlotOf<"places">[],
  stops: readonly Slot[],
): { places: Map<string, Place>; named: Named } {
  const places = new Map<string, Place>();
  const names = new Map(stops.flatMap(({ key, endKey }) => [key, endKey]).map((key) => [key, [] as string[]]));
  for (const { id, key, record } of mentions) {
    const first = places.get(id);
    places.set(id, first ? { ...record, ...first } : record);
    if (!first) names.get(key)?.push(id);
  }
  return { places, named: (key) => (names.get(key) ?? []).flatMap((id) => places.get(id) ?? []) };
}

const placeIdsIn = (slots: readonly Slot[]): string[] => [...new Set(only("places", slots).map(({ id }) => id))];

function mealOf({ record, chosen = [] }: SlotOf<"meals">, slots: readonly Slot[]): Meal {
  const picked = chosen.flatMap((name) => slots.find(({ key }) => key === name) ?? []);
  return tidy({ ...record, candidateIds: placeIdsIn(slots), chosenIds: placeIdsIn(picked) });
}

function entryOf({ record, path }: SlotOf<"journal">, files: Files, days: readonly Day[]): JournalEntry {
  const dayNumber = dayNumberIn(path);
  const day = days.find(({ rank }) => rank === dayNumber);
  const label = (files.get(path.replace(/[^/]+$/, "meta.json"))?.content as JsonObject | undefined)?.label;
  return tidy({ ...record, dayNumber, dayId: day?.id, dayLabel: typeof label === "string" ? label : undefined });
}

function join(files: Files, setting: Setting): View {
  const byTable = new Map<Table, Slot[]>();
  for (const path of inFolderOrder(files.keys())) {
    for (const slot of slotsOf(files.get(path))) pushTo(byTable, slot.table, slot);
  }
  const all = <T extends Table>(table: T): SlotOf<T>[] => (byTable.get(table) ?? []) as unknown as SlotOf<T>[];
  const beside = ({ path }: { path: string }): Slot[] => slotsOf(files.get(path));
  const records = <T extends Table>(table: T): Records[T][] => all(table).map(({ record }) => record);
  const [meta] = records("info");
  const { places, named } = joinPlaces(all("places"), all("stops"));

  const joined = all("days")
    .map((slot) => joinDay(beside(slot), named))
    .sort((a, b) => compareText(a.day.date, b.day.date));
  let zone =
    joined.find((day) => day.zone)?.zone ??
    zoneOf(all("places").find(({ record }) => isLocated(record))?.record) ??
    setting.zone ??
    "UTC";
  const timed = joined.map((day) => {
    zone = meta?.zone ?? day.zone ?? zone;
    return recordsOfDay(day, zone, meta?.zone !== undefined);
  });
  const days = timed.map(({ day }) => day);

  const plan = planOf({
    info: [{ ...meta, id: ONLY, title: meta?.title || setting.name }],
    days,
    stops: timed.flatMap(({ stops }) => stops),
    legs: joined.flatMap(({ legs }) => legs),
    meals: all("meals").map((slot) => mealOf(slot, beside(slot))),
    safety: all("safety").map((slot) => tidy({ ...slot.record, hospitalIds: placeIdsIn(beside(slot)) })),
    packing: records("packing"),
    forecasts: records("forecasts"),
  });
  return {
    plan: { ...plan, places },
    log: logOf({ journal: all("journal").map((slot) => entryOf(slot, files, days)), ticks: records("ticks") }),
  };
}

const lastJoins = new WeakMap<FolderFile, { parts: unknown[]; view: View }>();

/**
 * Caches the last result per folder, keyed by its first file, because each merge starts from the files that the
 * previous one ended with.
 */
export function assemble(files: Files, setting: Setting): View {
  const usable = [...files.values()].filter(({ content }) => content !== undefined);
  const first = usable[0];
  const parts = [setting.name, setting.zone, ...usable];
  const last = first && lastJoins.get(first);
  if (last?.parts.length === parts.length && last.parts.every((part, i) => part === parts[i])) return last.view;
  const view = join(files, setting);
  if (first) lastJoins.set(first, { parts, view });
  return view;
}

/** A new trip made from the folder, with the files stored in `log.files`. */
export function tripOf(id: string, files: Files, setting: Setting): Trip {
  const { plan, log } = assemble(files, setting);
  const places = new Map([...plan.places.values()].map((place, rank) => [place.id, { ...place, rank }]));
  return { id, plan: { ...plan, places }, published: null, log: { ...log, files } };
}

/** Whether any of these files has ever been readable. */
export function hasContent(files: Files): boolean {
  return [...files.values()].some(({ id, content }) => content !== undefined && roleOf(id));
}
