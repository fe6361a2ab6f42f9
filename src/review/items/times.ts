// Resolves each time in a file to an instant and a time zone, preferring the zone of its place.
import zoneOfPoint from "@photostructure/tz-lookup";
import { compareText, daysOf, infoOf } from "../../trip/queries.ts";
import { MINUTE_MS } from "../../trip/time/dates.ts";
import { dateAt, instantOf, isZone, offsetAt } from "../../trip/time/zone.ts";
import type { Plan } from "../../trip/trip.ts";
import type { ImportedEvent, ImportedItems, ImportedPlace, ImportedTime } from "./items.ts";
import { pointOf } from "./places.ts";

export interface ZonedInstant {
  at: number;
  zone: string;
}

/** An event without a time of day has neither `start` nor `end`. */
export interface EventTimes {
  date: string;
  start?: ZonedInstant;
  end?: ZonedInstant;
}

const isOffset = (zone: string): boolean => /^[+-]/.test(zone);

function zoneOfPlace(imported: ImportedPlace | undefined): string | undefined {
  const point = pointOf(imported);
  const zone = point && zoneOfPoint(point.latitude, point.longitude);
  return zone && isZone(zone) ? zone : undefined;
}

/** The zone given by a time or its place. An offset is replaced by the place's zone only if they agree. */
function ownZone(time: ImportedTime | undefined, imported: ImportedPlace | undefined): string | undefined {
  const { date = "", minutes, zone } = time ?? {};
  if (minutes === undefined || zone === undefined || zone === "UTC") return zoneOfPlace(imported);
  return isOffset(zone) ? agreeing(zone, instantOf(date, minutes, zone), [zoneOfPlace(imported)]) : zone;
}

/** The first of these zones that is at this offset at that instant, else the offset itself. */
function agreeing(offset: string, at: number, zones: (string | undefined)[]): string {
  return zones.find((zone) => zone && offsetAt(zone, at) === offsetAt(offset, at)) ?? offset;
}

export class TimeResolver {
  /** The time zone for the whole trip, if it can be inferred. */
  readonly zone: string | undefined;
  readonly #asked: string | undefined;
  readonly #usual: string | undefined;
  readonly #days = new Map<string, string>();
  /** The zones in which a date starts and ends, where they are known. */
  readonly #known = new Map<string, { first: string; last: string }>();
  readonly #dates: string[];

  constructor(plan: Plan, items: ImportedItems, asked: string | undefined) {
    const tripZone = infoOf(plan).zone;
    this.#asked = asked;
    this.#usual = tripZone === undefined ? items.zone : undefined;
    for (const { date, zone } of daysOf(plan)) {
      if (this.#days.has(date) || (zone === "UTC" && tripZone === undefined)) continue;
      this.#days.set(date, zone);
      this.#known.set(date, { first: zone, last: zone });
    }
    const dated = (items.events ?? []).flatMap(({ start, end, place, endPlace }) => {
      const first = start && ownZone(start, place);
      if (!start || !first) return [];
      const at = instantOf(start.date, start.minutes ?? 720, start.zone ?? first);
      const date = start.zone === "UTC" ? dateAt(at, first) : start.date;
      return [{ at, date, first: this.#named(first, at, date), last: ownZone(end, endPlace ?? place) ?? first }];
    });
    for (const { date, first, last } of dated.sort((a, b) => a.at - b.at)) {
      this.#known.set(date, { first: this.#known.get(date)?.first ?? first, last });
    }
    this.#dates = [...this.#known.keys()].sort(compareText);
    const located = [...(items.places ?? []), ...(items.days ?? []).flatMap(({ stay }) => stay ?? [])].find(pointOf);
    const [latitude, longitude] = items.events?.find(({ route }) => route?.length)?.route?.[0] ?? [];
    this.zone =
      asked ??
      tripZone ??
      this.#known.get(this.#dates[0] ?? "")?.first ??
      items.zone ??
      zoneOfPlace(
        located ?? items.events?.find(({ place }) => pointOf(place))?.place ?? { name: "", latitude, longitude },
      );
  }

  /** The zone of the day on this date, or the one that a new day there should have. */
  zoneOn(date: string): string {
    const own = this.#known.get(date)?.first ?? this.#asked ?? this.#usual;
    if (own) return own;
    const before = this.#dates.findLast((other) => other < date);
    return this.#known.get(before ?? "")?.last ?? this.#known.get(this.#dates[0] ?? "")?.first ?? this.zone ?? "UTC";
  }

  whenOf({ start, end, place, endPlace }: ImportedEvent): EventTimes | undefined {
    if (!start) return undefined;
    const from = this.#timeOf(start, place);
    if (!from) return { date: start.date };
    // A pin past midnight stays on the day that the file put it on.
    const date = start.zone === "UTC" ? dateAt(from.at, from.zone) : start.date;
    return { date, start: from, end: end && this.#timeOf(end, endPlace, from.zone) };
  }

  #timeOf(time: ImportedTime, imported: ImportedPlace | undefined, near?: string): ZonedInstant | undefined {
    const { date, minutes, zone: stated } = time;
    if (minutes === undefined) return undefined;
    const own = ownZone(time, imported);
    const zone = own ?? near ?? (stated === undefined ? this.#asked : undefined) ?? this.zoneOn(date);
    const at = instantOf(date, minutes, stated ?? zone);
    return { at, zone: this.#named(zone, at, date, near) };
  }

  /** Replaces an offset with a known zone name that agrees with it, because an offset ignores daylight saving time. */
  #named(zone: string, at: number, date: string, near?: string): string {
    if (!isOffset(zone)) return zone;
    return agreeing(zone, at, [near, this.#known.get(date)?.first, this.#asked, this.#usual]);
  }
}

export function minutesBetween(start: ZonedInstant, end: ZonedInstant): number {
  return Math.round((end.at - start.at) / MINUTE_MS);
}

export function isBackwards(when: EventTimes | undefined): boolean {
  return when?.start !== undefined && when.end !== undefined && when.end.at < when.start.at;
}
