// Converts records to the JSON of folder files.

import type { TimedStop } from "../../schedule/timing/day-schedule.ts";
import { equal, isObject, type Json } from "../../trip/json.ts";
import { daysOf, infoOf } from "../../trip/queries.ts";
import type { JournalEntry } from "../../trip/records/log.ts";
import type { Forecast, Meal, Safety } from "../../trip/records/preparation.ts";
import { differences, respell, type Written } from "../../trip/records/raw.ts";
import { nameKey } from "../../trip/text/names.ts";
import type { Day, Leg, Place, Plan, Stop } from "../../trip/trip.ts";
import { PALACE } from "../names.ts";
import { clockText, distanceText, durationText } from "./quantities.ts";

const CATEGORY_OF: Partial<Record<Place["kind"], string>> = { meal: "food", stay: "lodging", shopping: "shopping" };

/**
 * Returns `now` with the file's original formatting and unknown keys restored wherever the value has not changed.
 * `original` is the JSON in the file, and `before` is how the record parsed from it would be serialised.
 */
export function withOriginalFormat(now: Written, before?: Written, original?: Json): Json {
  if (!before || !isObject(original)) return JSON.parse(JSON.stringify(now));
  if (equal(before, now)) return original;
  const result = respell(now, { id: "", raw: { [PALACE]: differences(original, before) } }, PALACE);
  const inOrder = Object.keys(original).map((key) => [key, undefined]);
  return JSON.parse(JSON.stringify({ ...Object.fromEntries(inOrder), ...result }));
}

const objectOf = (facts: Place["facts"]): Written | undefined =>
  facts && Object.fromEntries(facts.map(({ name, value }) => [name, value]));

export function serializeMeta(plan: Plan, isNested: boolean): Written {
  const { title, travelers = [], example, zone, ...info } = infoOf(plan);
  const days = daysOf(plan);
  const start = info.startDate ?? days[0]?.date;
  const end = info.endDate ?? days.at(-1)?.date;
  const dates = isNested ? { dates: { start, end } } : { startDate: start, endDate: end };
  const timeZone = days.every((day) => day.zone === zone) ? zone : undefined;
  return { title, ...dates, travelers, timeZone, example };
}

export function serializePlace(place: Place): Written {
  const { name, latitude: lat, longitude: lng, phone, address, hours, website, cost, tags } = place;
  const category = place.category ?? CATEGORY_OF[place.kind] ?? "landmark";
  const about = { description: place.notes, details: objectOf(place.facts), tags, recommendations: place.picks };
  return { name, lat, lng, category, phone, address, hours, website, cost, ...about };
}

function chosenNames(plan: Plan, { chosenIds = [] }: Meal): string[] {
  return chosenIds.flatMap((id) => plan.places.get(id)?.name ?? []);
}

export function serializeMeal(plan: Plan, meal: Meal, candidates: Json[]): Written {
  const { title: label, subtitle: sub, dayNumber: day, budget, preferences, notes } = meal;
  return { label, sub, day, budget, preferences, notes, selected: chosenNames(plan, meal), candidates };
}

export function serializeSafety(safety: Safety, hospitals: Json[]): Written {
  const { contacts = [], coverage: cellCoverage = [], crashProtocol = [], checklist = [] } = safety;
  return { hospitals, contacts, cellCoverage, crashProtocol, checklist };
}

export function serializeForecast({ date, facts }: Forecast, isListed: boolean): Written {
  return { ...(isListed && { date }), ...objectOf(facts) };
}

export function serializeDay(
  { date, title: label, description: summary }: Day,
  stops: Json[],
  drives: Json[],
): Written {
  return { date, label, summary, stops, drives };
}

/** A stop is written with its place's name, because reading links stops to places by name. */
export function stopName({ stop, place }: TimedStop): string {
  return place && nameKey(place.name) !== nameKey(stop.title) ? place.name : stop.title || "?";
}

export function serializeStop(timed: TimedStop, isTimed: boolean): Written {
  const { title, details: purpose } = timed.stop;
  const name = stopName(timed);
  const times = isTimed && { arrival: clockText(timed.startClock), departure: clockText(timed.endClock) };
  return { name, ...(name !== title && { title }), ...times, purpose };
}

export function serializeDrive([from, to]: [string, string], way: Leg | Stop, inMiles: boolean): Written {
  const { mode, meters, route, costs } = way;
  const minutes = "duration" in way ? way.duration : way.minutes;
  const distance = meters === undefined ? undefined : distanceText(meters, inMiles);
  const duration = minutes === undefined ? undefined : durationText(minutes);
  return { from, to, mode: mode === "car" ? undefined : mode, distance, duration, route, costs };
}

export function serializeEntry(entry: JournalEntry): Written {
  const { time, kind, title, body, items, rating, latitude: lat, longitude: lng, placeName, photo, tags } = entry;
  return { time, kind, title, body, items, rating, lat, lng, placeName, photo, tags };
}
