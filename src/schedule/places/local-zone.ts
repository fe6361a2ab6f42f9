import { daysOf, infoOf, isLocated, type Located, stopsOf } from "../../trip/queries.ts";
import { stayOn } from "../../trip/stays.ts";
import { DAY_MINUTES } from "../../trip/time/dates.ts";
import { instantOf, isZone } from "../../trip/time/zone.ts";
import type { Day, Plan } from "../../trip/trip.ts";
import { placesOn } from "./whereabouts.ts";

/** The zone at a point. It may be wrong near a border, and at sea it is one of `Etc/`. */
export type ZoneLookup = (latitude: number, longitude: number) => string;

/** About 15 km: nearer than this to a border, a lookup is not trusted. */
const MARGIN_DEGREES = 0.135;
const STEPS = [-MARGIN_DEGREES, 0, MARGIN_DEGREES];

function zonesAt(lookup: ZoneLookup, latitude: number, longitude: number): string[] {
  if (Math.abs(latitude) > 90 || Math.abs(longitude) > 180) return [];
  const zone = lookup(latitude, longitude);
  return isZone(zone) && !zone.startsWith("Etc/") ? [zone] : [];
}

function zonesAround(lookup: ZoneLookup, { latitude, longitude }: Located): string[] {
  const stretch = 1 / Math.cos((latitude * Math.PI) / 180);
  return STEPS.flatMap((north) =>
    STEPS.flatMap((east) => zonesAt(lookup, latitude + north, longitude + east * stretch)),
  );
}

function agree({ date }: Day, a: string, b: string): boolean {
  return instantOf(date, DAY_MINUTES / 2, a) === instantOf(date, DAY_MINUTES / 2, b);
}

interface ZoneEvidence {
  place: Located;
  /** True if its times use the day's zone, so that changing the zone would affect them. */
  followsDay: boolean;
}

/** The places that indicate a day's zone: those up to the first journey that sets an arrival zone. */
function zoneEvidence(plan: Plan, day: Day, dayBefore: Day | undefined): ZoneEvidence[] {
  const located = (id: string | undefined, followsDay: boolean): ZoneEvidence[] =>
    [plan.places.get(id ?? "")].filter(isLocated).map((place) => ({ place, followsDay }));
  const all = stopsOf(plan, day.id);
  const arrival = all.findIndex(({ endZone }) => endZone !== undefined);
  const stops = arrival < 0 ? all : all.slice(0, arrival + 1);
  const visited = stops.flatMap(({ kind, placeId, endPlaceId, zone, endZone }) => [
    // A journey's only place may be either of its ends.
    ...(kind === "travel" && !endPlaceId ? [] : located(placeId, !zone)),
    ...(endZone ? [] : located(endPlaceId, !zone)),
  ]);
  const stayPlaceId = stayOn(plan, day.date)?.placeId;
  const found = visited.length > 0 || arrival >= 0 ? visited : located(stayPlaceId, true);
  // A day with a journey, or with only its stay located, may start where the previous day ended.
  const mayCross =
    stops.some(({ kind }) => kind === "travel") ||
    (stops.length > 0 && found.every(({ place }) => place.kind === "stay" || place.id === stayPlaceId));
  if (found.length === 0 || !mayCross || !dayBefore) return found;
  return [...found, ...located(placesOn(plan, [dayBefore]).findLast(isLocated)?.id, false)];
}

/**
 * If all of a day's places are in another time zone, returns that zone and the run of days, from this one, that should
 * switch to it. A day without located places is included only if a later day is.
 */
export function zoneMismatch(plan: Plan, day: Day, lookup: ZoneLookup): { zone: string; days: Day[] } | undefined {
  // The `time-zone-unset` finding covers this case.
  if (day.zone === "UTC" && infoOf(plan).zone === undefined) return undefined;
  const days = daysOf(plan);
  const seenOn = (one: Day, index: number): (ZoneEvidence & { zone: string })[] =>
    zoneEvidence(plan, one, days[index - 1]).flatMap((witness) =>
      zonesAt(lookup, witness.place.latitude, witness.place.longitude).map((zone) => ({ ...witness, zone })),
    );
  const first = days.findIndex(({ id }) => id === day.id);
  const zone = seenOn(day, first).find(
    ({ place, followsDay }) => followsDay && !zonesAround(lookup, place).some((near) => agree(day, near, day.zone)),
  )?.zone;
  if (zone === undefined) return undefined;

  let end = first;
  for (const [index, one] of days.entries()) {
    if (index < first) continue;
    const seen = seenOn(one, index);
    if (one.zone !== day.zone || !seen.every((witness) => agree(one, witness.zone, zone))) break;
    if (seen.length > 0) end = index + 1;
    if (stopsOf(plan, one.id).some(({ endZone = zone }) => !agree(one, endZone, zone))) break;
  }
  return end > first ? { zone, days: days.slice(first, end) } : undefined;
}
