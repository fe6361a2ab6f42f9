// The files of a folder, joined by name into one trip.
import { dayNumberIn, type Files, inFolderOrder, roleOf } from "../../trip/folder.ts";
import type { JsonObject } from "../../trip/json.ts";
import { compareText, isLocated } from "../../trip/queries.ts";
import { tidy } from "../../trip/record.ts";
import type { JournalEntry } from "../../trip/records/log.ts";
import type { Meal } from "../../trip/records/preparation.ts";
import { type Day, logOf, ONLY, type Place, planOf, type Records, type Table, type Trip } from "../../trip/trip.ts";
import { joinDay, type Named, recordsOfDay, zoneOf } from "./assemble-day.ts";
import { only, type Slot, type SlotOf } from "./item.ts";
import { slotsOf } from "./parse.ts";

/** A trip as its folder tells it. */
export type View = Pick<Trip, "plan" | "log">;

export interface Setting {
  /** The folder's name, which is the title until `meta.json` gives one. */
  name: string;
  /** The zone, where neither the folder nor its places tell. */
  zone?: string;
}

/** The first mention of a place prevails, and later ones fill in what it leaves out. */
function joinPlaces(mentions: readonly SlotOf<"places">[]): { places: Place[]; named: Named } {
  const places = new Map<string, Place>();
  const names = new Map<string | undefined, string[]>();
  for (const { id, key, record } of mentions) {
    const first = places.get(id);
    places.set(id, first ? { ...record, ...first } : record);
    if (!first && !names.get(key)?.push(id)) names.set(key, [id]);
  }
  return { places: [...places.values()], named: (key) => (names.get(key) ?? []).flatMap((id) => places.get(id) ?? []) };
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

export function assemble(files: Files, setting: Setting): View {
  const paths = inFolderOrder(files.keys());
  const all = paths.flatMap((path) => slotsOf(files.get(path)));
  const beside = ({ path }: { path: string }): Slot[] => slotsOf(files.get(path));
  const records = <T extends Table>(table: T): Records[T][] => only(table, all).map(({ record }) => record);
  const [meta] = records("info");
  const { places, named } = joinPlaces(only("places", all));

  const joined = only("days", all)
    .map((slot) => joinDay(beside(slot), named))
    .sort((a, b) => compareText(a.day.date, b.day.date));
  let zone = joined.find((day) => day.zone)?.zone ?? zoneOf(places.find(isLocated)) ?? setting.zone ?? "UTC";
  const timed = joined.map((day) => {
    zone = meta?.zone ?? day.zone ?? zone;
    return recordsOfDay(day, zone, meta?.zone !== undefined);
  });
  const days = timed.map(({ day }) => day);

  return {
    plan: planOf({
      info: [{ ...meta, id: ONLY, title: meta?.title || setting.name }],
      places,
      days,
      stops: timed.flatMap(({ stops }) => stops),
      legs: joined.flatMap(({ legs }) => legs),
      meals: only("meals", all).map((slot) => mealOf(slot, beside(slot))),
      safety: only("safety", all).map((slot) => tidy({ ...slot.record, hospitalIds: placeIdsIn(beside(slot)) })),
      packing: records("packing"),
      forecasts: records("forecasts"),
    }),
    log: logOf({ journal: only("journal", all).map((slot) => entryOf(slot, files, days)), ticks: records("ticks") }),
  };
}

/** The folder as a trip of its own, which remembers its files. */
export function tripOf(id: string, files: Files, setting: Setting): Trip {
  const { plan, log } = assemble(files, setting);
  const places = new Map([...plan.places.values()].map((place, rank) => [place.id, { ...place, rank }]));
  return { id, plan: { ...plan, places }, published: null, log: { ...log, files } };
}

/** Whether any of these files has ever been readable. */
export function hasContent(files: Files): boolean {
  return [...files.values()].some(({ id, content }) => content !== undefined && roleOf(id));
}
