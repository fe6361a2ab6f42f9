// Writes a trip as a folder. The files that it was read from are the template: anything unchanged is written exactly as
// it was read.

import { groupsOf } from "../../trip/groups.ts";
import { equal, isObject, type Json, type JsonObject } from "../../trip/json.ts";
import { byRank, compareText, isLocated } from "../../trip/queries.ts";
import type { FolderFile } from "../../trip/records/log.ts";
import type { Forecast } from "../../trip/records/preparation.ts";
import { ONLY, type Plan, type Trip } from "../../trip/trip.ts";
import type { WriteContext } from "../format.ts";
import { PALACE } from "../names.ts";
import { assemble } from "./assemble.ts";
import { fileText } from "./document.ts";
import { type FileRole, type FolderFiles, inFolderOrder, roleOf } from "./file-layout.ts";
import { type FileItem, inTable, listIn } from "./item.ts";
import { dateIn, fileItemsOf } from "./parse.ts";
import {
  serializeForecast,
  serializeMeal,
  serializeMeta,
  serializePlace,
  serializeSafety,
  withOriginalFormat,
} from "./serialize.ts";
import { dayFiles, dayPaths, numbersOf } from "./write-days.ts";
import { journalFiles, TICKS, ticksFile } from "./write-log.ts";

const OTHER_PLACES = "places/more-places.json";

interface Template {
  plan: Plan;
  /** The plan that `files` describe. */
  before: Plan;
  files: FolderFiles;
  withRole: (role: FileRole) => FolderFile[];
}

/** The ids and JSON of the `wanted` places, each keeping the formatting of its next mention in `items`. */
function placeList(
  { plan, before }: Template,
  wanted: readonly string[],
  items: readonly FileItem[],
): [string[], Json[]] {
  const mentions = groupsOf(inTable("places", items), ({ id }) => id);
  const places = wanted.flatMap((id) => plan.places.get(id) ?? []);
  const content = places.map((place) => {
    const was = before.places.get(place.id);
    return withOriginalFormat(
      serializePlace(place),
      was && serializePlace(was),
      mentions.get(place.id)?.shift()?.original,
    );
  });
  return [places.map(({ id }) => id), content];
}

/** Keeps the file's list, including duplicates, if it still names the same places. */
function idsAsFiled(wanted: readonly string[], items: readonly FileItem[]): readonly string[] {
  const filed = inTable("places", items).map(({ id }) => id);
  return equal([...new Set(filed)], wanted) ? filed : wanted;
}

function metaFile({ plan, before, files }: Template): FolderFile[] {
  const original = files.get("meta.json")?.content;
  const isNested = isObject(original) && isObject(original.dates);
  const now = serializeMeta(plan, isNested);
  const was = serializeMeta(before, isNested);
  if (original === undefined && files.size > 0 && equal(now, was)) return [];
  return [{ id: "meta.json", content: withOriginalFormat(now, was, original), ids: [ONLY] }];
}

function mealFiles(template: Template): FolderFile[] {
  const { plan, before, files } = template;
  const filed = new Map(template.withRole("meal").map((file) => [file.ids?.[0], file]));
  const taken = new Set(files.keys());
  return [...plan.meals.values()].sort(byRank).map((meal, i) => {
    const file = filed.get(meal.id);
    const was = before.meals.get(meal.id);
    const wanted = [...new Set([...(meal.candidateIds ?? []), ...(meal.chosenIds ?? [])])];
    const [ids, candidates] = placeList(template, idsAsFiled(wanted, fileItemsOf(file)), fileItemsOf(file));
    const old = was && serializeMeal(before, was, listIn(file?.content, "candidates"));
    const words = meal.title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["meal"];
    const stem = `meals/${i + 1}-${[...words.join("-")].slice(0, 40).join("")}`;
    let path = file?.id ?? `${stem}.json`;
    for (let n = 2; !file && taken.has(path); n++) path = `${stem}-${n}.json`;
    return {
      id: path,
      content: withOriginalFormat(serializeMeal(plan, meal, candidates), old, file?.content),
      ids: [meal.id, ...ids],
    };
  });
}

function safetyFile(template: Template): FolderFile[] {
  const [file] = template.withRole("safety");
  const safety = template.plan.safety.get(ONLY);
  const was = template.before.safety.get(ONLY);
  if (!safety) return [];
  const [ids, hospitals] = placeList(
    template,
    idsAsFiled(safety.hospitalIds ?? [], fileItemsOf(file)),
    fileItemsOf(file),
  );
  const old = was && serializeSafety(was, listIn(file?.content, "hospitals"));
  const content = withOriginalFormat(serializeSafety(safety, hospitals), old, file?.content);
  return [{ id: file?.id ?? "places/safety.json", content, ids: [ONLY, ...ids] }];
}

/**
 * Places stay in their files. Any other place with coordinates goes into `OTHER_PLACES`, unless a meal or the hospital
 * list has it.
 */
function placeFiles(template: Template, others: readonly FolderFile[]): FolderFile[] {
  const { plan, files } = template;
  const lists = new Map(template.withRole("places").map(({ id, ids = [] }) => [id, ids]));
  const mentioned = new Set([...lists.values(), ...others.map(({ ids = [] }) => ids)].flat());
  const rest = [...plan.places.values()].filter((place) => isLocated(place) && !mentioned.has(place.id));
  const added = rest.sort(byRank).map(({ id }) => id);
  if (added.length > 0) lists.set(OTHER_PLACES, [...(lists.get(OTHER_PLACES) ?? []), ...added]);
  return [...lists].map(([path, wanted]) => {
    const [ids, content] = placeList(template, wanted, fileItemsOf(files.get(path)));
    return { id: path, content, ids };
  });
}

function weatherFile({ plan, files }: Template): FolderFile[] {
  const file = files.get("weather.json");
  const items = inTable("forecasts", fileItemsOf(file));
  const isSame = items.length === plan.forecasts.size && items.every((s) => equal(s.record, plan.forecasts.get(s.id)));
  if (isSame) return file?.content === undefined ? [] : [file];
  const forecasts = [...plan.forecasts.values()].sort((a, b) => compareText(a.date, b.date));
  const isListed = Array.isArray(file?.content) || new Set(forecasts.map(({ date }) => date)).size < forecasts.length;
  const serialize = (forecast: Forecast): Json => {
    const item = isListed === Array.isArray(file?.content) ? items.find(({ id }) => id === forecast.id) : undefined;
    return withOriginalFormat(
      serializeForecast(forecast, isListed),
      item && serializeForecast(item.record, isListed),
      item?.original,
    );
  };
  const others = Object.entries(isObject(file?.content) ? file.content : {}).filter(([key]) => !dateIn(key));
  const content = isListed
    ? forecasts.map(serialize)
    : Object.fromEntries([...others, ...forecasts.map((one) => [one.date, serialize(one)])]);
  return [{ id: "weather.json", content, ids: forecasts.map(({ id }) => id) }];
}

function packFile({ plan, files }: Template): FolderFile[] {
  const items = [...plan.packing.values()].filter(({ title }) => title.trim()).sort(byRank);
  if (items.length === 0 && files.get("pack.json")?.content === undefined) return [];
  return [{ id: "pack.json", content: items.map(({ title }) => title), ids: items.map(({ id }) => id) }];
}

/** The trip's folder, with the ids of what each file holds. */
export function filesOf(trip: Trip, name: string): Map<string, FolderFile> {
  const { plan, log } = trip;
  const { files } = log;
  const before = assemble(files, { name }).plan;
  const withRole = (role: FileRole): FolderFile[] =>
    [...files.values()].filter(({ id, content }) => content !== undefined && roleOf(id) === role);
  const template = { plan, before, files, withRole };
  const paths = dayPaths(plan, before, files);
  const holders = [...mealFiles(template), ...safetyFile(template)];
  const all = [
    ...metaFile(template),
    ...placeFiles(template, holders),
    ...holders,
    ...weatherFile(template),
    ...packFile(template),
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
  return { format: PALACE, name: slug, files: Object.fromEntries(texts) };
}
