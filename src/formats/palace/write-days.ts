import { dayNumberIn } from "../../schedule/day-numbers.ts";
import { scheduleDay } from "../../schedule/timing/schedule.ts";
import type { Json, JsonObject } from "../../trip/json.ts";
import { daysOf, isScheduled, legBetween } from "../../trip/queries.ts";
import type { FolderFile } from "../../trip/records/log.ts";
import type { Written } from "../../trip/records/raw.ts";
import { endsOf, isHiredCar } from "../../trip/text/journey-titles.ts";
import type { Day, Plan } from "../../trip/trip.ts";
import type { FolderFiles } from "./file-layout.ts";
import { type FileItem, inTable, listIn } from "./item.ts";
import { fileItemsOf } from "./parse.ts";
import { serializeDay, serializeDrive, serializeStop, stopName, withOriginalFormat } from "./serialize.ts";

type ItemsById = ReadonlyMap<string, FileItem>;

/** A day's stops and drives by id, in route order. */
function partsOf(plan: Plan, day: Day, fileItems: ItemsById): Record<"stops" | "drives", Map<string, Written>> {
  const stops = new Map<string, Written>();
  const drives = new Map<string, Written>();
  const inMiles = (id: string): boolean => {
    const distance = (fileItems.get(id)?.original as JsonObject | undefined)?.distance;
    return typeof distance === "string" ? /mi/i.test(distance) : /^(America|US)\//.test(day.zone);
  };
  let previous: { id: string; name: string } | undefined;
  for (const timed of scheduleDay(plan, day).stops) {
    const { stop } = timed;
    const { id } = stop;
    // A stop that was read from a drive is written as a drive, even if it is no longer in the background.
    const wasDrive = fileItems.get(id)?.endKey !== undefined;
    const isDrive = stop.kind === "travel" && (wasDrive || (stop.background && !isHiredCar(stop)));
    if (isDrive) drives.set(id, serializeDrive(endsOf(plan, stop), stop, inMiles(id)));
    if (isDrive || !isScheduled(stop)) continue;
    const name = stopName(timed);
    const leg = previous && legBetween(plan, previous.id, id);
    if (previous && leg) drives.set(leg.id, serializeDrive([previous.name, name], leg, inMiles(leg.id)));
    const was = fileItems.get(id)?.record;
    stops.set(id, serializeStop(timed, stop.pin !== undefined || !was || "pin" in was));
    previous = { id, name };
  }
  return { stops, drives };
}

/**
 * The path of each day's file. Paths are kept while the days and their order are unchanged, which preserves the gap for
 * a day that is not written yet.
 */
export function dayPaths(plan: Plan, before: Plan, files: FolderFiles): Map<string, string> {
  const days = daysOf(plan);
  const old = daysOf(before);
  const isSame = days.length === old.length && days.every(({ id }, i) => id === old[i]?.id);
  const paths = new Map(inTable("days", [...files.values()].flatMap(fileItemsOf)).map(({ id, path }) => [id, path]));
  return new Map(days.map(({ id }, i) => [id, (isSame && paths.get(id)) || `days/day-${i + 1}.json`]));
}

export function numbersOf(paths: ReadonlyMap<string, string>): Map<string, number> {
  return new Map([...paths].map(([id, path]) => [id, dayNumberIn(path) ?? 1]));
}

/** `before` is the plan that `files` describe. */
export function dayFiles(
  plan: Plan,
  before: Plan,
  files: FolderFiles,
  paths: ReadonlyMap<string, string>,
): FolderFile[] {
  const items = [...files.values()].filter(({ id }) => id.startsWith("days/")).flatMap(fileItemsOf);
  const fileItems: ItemsById = new Map(items.map((item) => [item.id, item]));
  const positions = new Map(items.map(({ id }, i) => [id, i]));
  const old = new Map(
    daysOf(before).flatMap((day) => Object.values(partsOf(before, day, fileItems)).flatMap((parts) => [...parts])),
  );
  const serialize = ([id, now]: [string, Written]): Json =>
    withOriginalFormat(now, old.get(id), fileItems.get(id)?.original);

  return daysOf(plan).map((day) => {
    const parts = partsOf(plan, day, fileItems);
    const stops = [...parts.stops];
    const drives = [...parts.drives];
    const dayItem = fileItems.get(day.id);
    if (drives.every(([id]) => fileItems.get(id)?.path === dayItem?.path)) {
      drives.sort(([a], [b]) => (positions.get(a) ?? 0) - (positions.get(b) ?? 0));
    }
    const was = before.days.get(day.id);
    const content = withOriginalFormat(
      serializeDay(day, stops.map(serialize), drives.map(serialize)),
      was && serializeDay(was, listIn(dayItem?.original, "stops"), listIn(dayItem?.original, "drives")),
      dayItem?.original,
    );
    return { id: paths.get(day.id) ?? "", content, ids: [day.id, ...[...stops, ...drives].map(([id]) => id)] };
  });
}
