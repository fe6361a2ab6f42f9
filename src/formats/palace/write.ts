// Writes a trip as a folder. The files that it was read from are the template: anything unchanged is written exactly as
// it was read.

import { groupsOf } from "../../trip/groups.ts";
import { equal, isObject, type Json, type JsonObject } from "../../trip/json.ts";
import { byRank, compareText, isLocated } from "../../trip/queries.ts";
import type { FolderFile } from "../../trip/records/log.ts";
import type { Forecast } from "../../trip/records/preparation.ts";
import { ONLY, type Plan, type Trip } from "../../trip/trip.ts";
import type { WriteContext } from "../format.ts";
import { assemble } from "./assemble.ts";
import { fileText } from "./document.ts";
import { type Files, inFolderOrder, type Role, roleOf } from "./file-layout.ts";
import { listIn, only, type Slot } from "./item.ts";
import { NAME } from "./name.ts";
import { dateIn, slotsOf } from "./parse.ts";
import { plainForecast, plainMeal, plainMeta, plainPlace, plainSafety, spelled } from "./plain.ts";
import { dayFiles, dayPaths, numbersOf } from "./write-days.ts";
import { journalFiles, TICKS, ticksFile } from "./write-log.ts";

const OTHER_PLACES = "places/more-places.json";

interface Pattern {
  plan: Plan;
  /** The plan that `files` describe. */
  before: Plan;
  files: Files;
  withRole: (role: Role) => FolderFile[];
}

/** The ids and JSON of the `wanted` places, each keeping the formatting of its next mention in `items`. */
function listed({ plan, before }: Pattern, wanted: readonly string[], slots: readonly Slot[]): [string[], Json[]] {
  const mentions = groupsOf(only("places", slots), ({ id }) => id);
  const places = wanted.flatMap((id) => plan.places.get(id) ?? []);
  const content = places.map((place) => {
    const was = before.places.get(place.id);
    return spelled(plainPlace(place), was && plainPlace(was), mentions.get(place.id)?.shift()?.said);
  });
  return [places.map(({ id }) => id), content];
}

/** Keeps the file's list, including duplicates, if it still names the same places. */
function idsAsFiled(wanted: readonly string[], slots: readonly Slot[]): readonly string[] {
  const filed = only("places", slots).map(({ id }) => id);
  return equal([...new Set(filed)], wanted) ? filed : wanted;
}

function metaFile({ plan, before, files }: Pattern): FolderFile[] {
  const said = files.get("meta.json")?.content;
  const isNested = isObject(said) && isObject(said.dates);
  const now = plainMeta(plan, isNested);
  const was = plainMeta(before, isNested);
  if (said === undefined && files.size > 0 && equal(now, was)) return [];
  return [{ id: "meta.json", content: spelled(now, was, said), ids: [ONLY] }];
}

function mealFiles(pattern: Pattern): FolderFile[] {
  const { plan, before, files } = pattern;
  const filed = new Map(pattern.withRole("meal").map((file) => [file.ids?.[0], file]));
  const taken = new Set(files.keys());
  return [...plan.meals.values()].sort(byRank).map((meal, i) => {
    const file = filed.get(meal.id);
    const was = before.meals.get(meal.id);
    const wanted = [...new Set([...(meal.candidateIds ?? []), ...(meal.chosenIds ?? [])])];
    const [ids, candidates] = listed(pattern, idsAsFiled(wanted, slotsOf(file)), slotsOf(file));
    const old = was && plainMeal(before, was, listIn(file?.content, "candidates"));
    const words = meal.title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["meal"];
    const stem = `meals/${i + 1}-${[...words.join("-")].slice(0, 40).join("")}`;
    let path = file?.id ?? `${stem}.json`;
    for (let n = 2; !file && taken.has(path); n++) path = `${stem}-${n}.json`;
    return {
      id: path,
      content: spelled(plainMeal(plan, meal, candidates), old, file?.content),
      ids: [meal.id, ...ids],
    };
  });
}

function safetyFile(pattern: Pattern): FolderFile[] {
  const [file] = pattern.withRole("safety");
  const safety = pattern.plan.safety.get(ONLY);
  const was = pattern.before.safety.get(ONLY);
  if (!safety) return [];
  const [ids, hospitals] = listed(pattern, idsAsFiled(safety.hospitalIds ?? [], slotsOf(file)), slotsOf(file));
  const old = was && plainSafety(was, listIn(file?.content, "hospitals"));
  const content = spelled(plainSafety(safety, hospitals), old, file?.content);
  return [{ id: file?.id ?? "places/safety.json", content, ids: [ONLY, ...ids] }];
}

/**
 * Places stay in their files. Any other place with coordinates goes into `OTHER_PLACES`, unless a meal or the hospital
 * list has it.
 */
function placeFiles(pattern: Pattern, others: readonly FolderFile[]): FolderFile[] {
  const { plan, files } = pattern;
  const lists = new Map(pattern.withRole("places").map(({ id, ids = [] }) => [id, ids]));
  const mentioned = new Set([...lists.values(), ...others.map(({ ids = [] }) => ids)].flat());
  const rest = [...plan.places.values()].filter((place) => isLocated(place) && !mentioned.has(place.id));
  const added = rest.sort(byRank).map(({ id }) => id);
  if (added.length > 0) lists.set(OTHER_PLACES, [...(lists.get(OTHER_PLACES) ?? []), ...added]);
  return [...lists].map(([path, wanted]) => {
    const [ids, content] = listed(pattern, wanted, slotsOf(files.get(path)));
    return { id: path, content, ids };
  });
}

function weatherFile({ plan, files }: Pattern): FolderFile[] {
  const file = files.get("weather.json");
  const slots = only("forecasts", slotsOf(file));
  const isSame = slots.length === plan.forecasts.size && slots.every((s) => equal(s.record, plan.forecasts.get(s.id)));
  if (isSame) return file?.content === undefined ? [] : [file];
  const forecasts = [...plan.forecasts.values()].sort((a, b) => compareText(a.date, b.date));
  const isListed = Array.isArray(file?.content) || new Set(forecasts.map(({ date }) => date)).size < forecasts.length;
  const spell = (forecast: Forecast): Json => {
    const slot = isListed === Array.isArray(file?.content) ? slots.find(({ id }) => id === forecast.id) : undefined;
    return spelled(plainForecast(forecast, isListed), slot && plainForecast(slot.record, isListed), slot?.said);
  };
  const others = Object.entries(isObject(file?.content) ? file.content : {}).filter(([key]) => !dateIn(key));
  const content = isListed
    ? forecasts.map(spell)
    : Object.fromEntries([...others, ...forecasts.map((one) => [one.date, spell(one)])]);
  return [{ id: "weather.json", content, ids: forecasts.map(({ id }) => id) }];
}

function packFile({ plan, files }: Pattern): FolderFile[] {
  const items = [...plan.packing.values()].filter(({ title }) => title.trim()).sort(byRank);
  if (items.length === 0 && files.get("pack.json")?.content === undefined) return [];
  return [{ id: "pack.json", content: items.map(({ title }) => title), ids: items.map(({ id }) => id) }];
}

/** The trip's folder, with the ids of what each file holds. */
export function filesOf(trip: Trip, name: string): Map<string, FolderFile> {
  const { plan, log } = trip;
  const { files } = log;
  const before = assemble(files, { name }).plan;
  const withRole = (role: Role): FolderFile[] =>
    [...files.values()].filter(({ id, content }) => content !== undefined && roleOf(id) === role);
  const pattern = { plan, before, files, withRole };
  const paths = dayPaths(plan, before, files);
  const holders = [...mealFiles(pattern), ...safetyFile(pattern)];
  const all = [
    ...metaFile(pattern),
    ...placeFiles(pattern, holders),
    ...holders,
    ...weatherFile(pattern),
    ...packFile(pattern),
    ...ticksFile(trip, files.get(TICKS)),
    ...dayFiles(plan, before, files, paths),
    ...withRole("heading"),
    ...journalFiles(trip, files, numbersOf(paths)),
  ];
  return new Map(all.map(({ id, content, ids }) => [id, { id, content, ...(ids?.length && { ids }) } as FolderFile]));
}

export function write(trip: Trip, { slug }: WriteContext): JsonObject {
  const files = filesOf(trip, slug);
  const texts = inFolderOrder(files.keys()).map((path) => [path, fileText(files.get(path)?.content)]);
  return { format: NAME, name: slug, files: Object.fromEntries(texts) };
}
