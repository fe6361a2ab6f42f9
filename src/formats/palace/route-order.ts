// Puts a day file's drives between its stops. A drive's ends may name stops, or only the towns that they are in.

import { metersBetween, type Point } from "../../schedule/places/geo.ts";
import { isLocated } from "../../trip/queries.ts";
import { nameKey } from "../../trip/text/names.ts";
import type { Place, Stop } from "../../trip/trip.ts";
import { type FileItem, type FileItemOf, inTable } from "./item.ts";

export type PlacesByName = (key: string | undefined) => readonly Place[];
type StopItem = FileItemOf<"stops">;

/** A stop is at a route's end if it is this near, or within this share of the distance between the route's ends. */
const NEAR_METERS = 3_000;
const NEAR_SHARE = 0.25;
/** A drive fits between two stops that leave this share of its time, and fills the gap if it is this close. */
const FITS = 0.75;
const FILLS_MINUTES = 15;

const REGION = /^(region|town|city|area)$/i;

/** Whether the place's name, address or region mentions the town. */
function isInTown({ name, address = "", facts = [] }: Place, town: string): boolean {
  const regions = facts.flatMap(({ name, value }) => (REGION.test(name) && typeof value === "string" ? value : []));
  return town !== "" && [name, address, ...regions].some((text) => nameKey(text).includes(town));
}

/** 1 if the stop is at this end of a drive, -1 if it is elsewhere, and 0 if nothing tells. */
function agreement(places: readonly Place[], town = "", end?: Point, reach = NEAR_METERS): number {
  const located = places.filter(isLocated);
  if (end && located.length > 0) return located.some((place) => metersBetween(place, end) <= reach) ? 1 : -1;
  return places.some((place) => isInTown(place, town)) ? 1 : 0;
}

/** How well the time between two stops suits a drive, after the drives that are already there. */
function timeAgreement({ duration }: Stop, placed: readonly StopItem[], before?: Stop, after?: Stop): number {
  if (before?.pin === undefined || after?.pin === undefined || duration === 0) return 0;
  const free = placed.reduce((left, { record }) => left - record.duration, after.pin - before.pin - before.duration);
  if (free < duration * FITS) return -1;
  return Math.abs(free - duration) <= FILLS_MINUTES ? 0.5 : 0;
}

/** The gap among `gaps` that the evidence favours, if it favours any, and whether the drive reaches the stop after it. */
function gapByTowns(
  { record, key, endKey }: StopItem,
  visits: readonly StopItem[],
  gaps: readonly [gap: number, placed: StopItem[]][],
  named: PlacesByName,
): { gap: number; arrives: boolean } | undefined {
  const ends = [record.route?.[0], record.route?.at(-1)];
  const [start, end] = ends.map((point) => point && { latitude: point[0], longitude: point[1] });
  const reach = Math.max(NEAR_METERS, start && end ? metersBetween(start, end) * NEAR_SHARE : 0);
  let best: { gap: number; arrives: boolean; score: number } | undefined;
  for (const [gap, placed] of gaps) {
    const [before, after] = [visits[gap - 1], visits[gap]];
    const leaves = before ? agreement(named(before.key), key, start, reach) : 0;
    const arrives = after ? agreement(named(after.key), endKey, end, reach) : 0;
    const score = leaves + arrives + timeAgreement(record, placed, before?.record, after?.record);
    if (score > (best?.score ?? 0)) best = { gap, arrives: arrives > 0, score };
  }
  return best;
}

/**
 * A drive goes before the stop that it leads to, or else after the stop that it leaves. One that names neither goes
 * where its route, the places' towns and the times say. Failing that, or without `named`, it follows the previous
 * drive, except that the last of several ends the day.
 */
export function inRouteOrder(items: readonly FileItem[], named?: PlacesByName): StopItem[] {
  const visits = inTable("stops", items).filter(({ endKey }) => endKey === undefined);
  const drives = items.slice(visits.length + 1);
  const legGaps = new Set(inTable("legs", items).map(({ from }) => from));
  const gaps = Array.from({ length: visits.length + 1 }, (): StopItem[] => []);
  let gap = 0;
  for (const [n, drive] of drives.entries()) {
    if (drive.table !== "stops") {
      gap = Math.min((drive.from ?? 0) + 1, visits.length);
      continue;
    }
    const to = visits.findIndex(({ key }, i) => i >= gap && key === drive.endKey);
    const from = visits.findIndex(({ key }, i) => i >= gap - 1 && key === drive.key);
    const open = [...gaps.entries()].filter(([other]) => other >= gap && !legGaps.has(other));
    const byTowns = to < 0 && from < 0 && named ? gapByTowns(drive, visits, open, named) : undefined;
    if (to >= 0 && (from < 0 || to > from)) gap = to;
    else if (from >= 0) gap = from + 1;
    else if (byTowns) gap = byTowns.gap;
    else if (n > 0 && n === drives.length - 1) gap = visits.length;
    gaps[gap]?.push(drive);
    if (gap === to || byTowns?.arrives) gap += 1;
  }
  return gaps.flatMap((before, i) => [...before, ...visits.slice(i, i + 1)]);
}
