// A trip's route, for drawing. It is safe to publish: a place whose address is withheld is not on it.

import { metersBetween, type Point } from "../schedule/places/geo.ts";
import type { DaySchedule } from "../schedule/timing/day-schedule.ts";
import { scheduleOf } from "../schedule/timing/schedule.ts";
import { endPlaceOf } from "../schedule/timing/travel.ts";
import { journeyMode } from "../trip/margins.ts";
import { publicName, publicTitle, withheldAddresses } from "../trip/privacy/addresses.ts";
import { maskerFor } from "../trip/privacy/secrets.ts";
import { isLocated } from "../trip/queries.ts";
import { isHiredCar } from "../trip/text/journey-titles.ts";
import type { Place, Plan } from "../trip/trip.ts";

export interface Waypoint extends Point {
  name: string;
  /** The day's number, from 1. */
  day: number;
  /** Where its day says that it is spent, if that day stays in one area. */
  location?: string;
  /** A `stay` is one night. A `station` is where a journey starts or ends. */
  role: "visit" | "stay" | "station";
  /** It is reached by air. */
  flown?: true;
  /** Its position is rounded to about 1 km, for privacy. */
  approximate?: true;
}

const HOME = /\bhome\b|['’]s? (house|flat|apartment|place)$|家$|自宅/i;
const ONE_AREA_METERS = 15_000;

type Call = Pick<Waypoint, "role" | "flown"> & { place: Place | undefined };

function callsOn(plan: Plan, { stops, tonight }: DaySchedule): Call[] {
  const calls = stops.flatMap(({ stop, place }): Call[] => {
    if (stop.progress === "skipped" || stop.kind === "stay" || isHiredCar(stop)) return [];
    if (stop.kind !== "travel") return [{ place, role: "visit" }];
    const flown = journeyMode(stop) === "flight" || undefined;
    return [
      { place, role: "station" },
      { place: endPlaceOf(plan, stop), role: "station", flown },
    ];
  });
  return [...calls, { place: tonight?.place, role: "stay" }];
}

/** The ids of the places whose position or photo would give away an address that pages withhold. */
export function withheldPlaceIds(plans: readonly Plan[]): Set<string> {
  const mask = maskerFor(plans.flatMap(withheldAddresses));
  const quotesAddress = (text = ""): boolean => mask(text, () => "") !== text;
  const ids = plans.flatMap((plan) => {
    const isAddress = (title = ""): boolean =>
      title.trim() !== "" && (publicTitle(plan, title) === undefined || quotesAddress(title));
    return [
      ...[...plan.places.values()]
        .filter((place) => publicName(place) === undefined || quotesAddress(place.name) || quotesAddress(place.address))
        .map(({ id }) => id),
      ...[...plan.stops.values()]
        .filter(({ title }) => isAddress(title))
        .flatMap((stop) => [stop.placeId, stop.endPlaceId]),
      ...[...plan.days.values()].filter(({ stay }) => isAddress(stay)).map(({ stayPlaceId }) => stayPlaceId),
    ];
  });
  return new Set(ids.filter((id) => id !== undefined));
}

/**
 * The located places of each day, in order. Positions are rounded to about 100 m, and to about 1 km where the traveller
 * sleeps or the name suggests a home. `working` supplies addresses that were withheld after an edition was made.
 */
export function routeOf(plan: Plan, working: Plan = plan): Waypoint[] {
  const withheld = withheldPlaceIds([...new Set([plan, working])]);
  const days = scheduleOf(plan);
  const slept = new Set(days.map(({ tonight }) => tonight?.place?.id));
  return days.flatMap((schedule, i) => {
    const places = callsOn(plan, schedule).flatMap(({ place, role, flown }): Waypoint[] => {
      if (!isLocated(place) || withheld.has(place.id)) return [];
      const approximate = slept.has(place.id) || HOME.test(place.name) || undefined;
      const round = (degrees: number): number => Number(degrees.toFixed(approximate ? 2 : 3));
      const position = { latitude: round(place.latitude), longitude: round(place.longitude) };
      return [{ name: place.name, ...position, day: i + 1, role, flown, approximate }];
    });
    const spent = places.filter(({ role }) => role !== "station");
    const isOneArea = spent.every((place) => metersBetween(spent[0] ?? place, place) < ONE_AREA_METERS);
    if (isOneArea) for (const place of spent) place.location = schedule.day.location;
    return places;
  });
}
