// Resolves each time in a file to an instant and a time zone, preferring the zone of its place.
import zoneOfPoint from "@photostructure/tz-lookup";
import type { Point } from "../../schedule/places/geo.ts";
import { compareText, daysOf, infoOf } from "../../trip/queries.ts";
import { DAY_MINUTES, daysBetween, MINUTE_MS } from "../../trip/time/dates.ts";
import { dateAt, instantOf, isZone, minutesAt, offsetAt } from "../../trip/time/zone.ts";
import type { Plan } from "../../trip/trip.ts";
import type { ImportedEvent, ImportedItems, ImportedPlace, ImportedTime } from "./items.ts";
import { pointOf } from "./places.ts";
import { type ZoneChange, zoneChangesByDate, zoneOfMostNights, zoneReached } from "./zone-changes.ts";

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

/** The table of zones is coarse, and can be wrong by about this many degrees at a border. */
const BORDER_DEGREES = [0.1, 0.25];
const DIRECTIONS = [-1, 0, 1].flatMap((north) => [-1, 0, 1].map((east) => [north, east] as const));
/** For this many days after the last located event, the traveller is taken to be still there, and not at home. */
const DAYS_AWAY = 3;

function isBeside(zone: string, { latitude, longitude }: Point): boolean {
  return BORDER_DEGREES.some((degrees) =>
    DIRECTIONS.some(([north, east]) => {
      const near = pointOf({ latitude: latitude + north * degrees, longitude: longitude + east * degrees });
      return near && zoneOfPoint(near.latitude, near.longitude) === zone;
    }),
  );
}

/** The zone at a place. Near its border with the `stated` zone, that one counts. */
function zoneOfPlace(imported: ImportedPlace | undefined, stated?: string): string | undefined {
  const point = pointOf(imported);
  if (!point) return imported?.zone;
  const zone = zoneOfPoint(point.latitude, point.longitude);
  if (stated && stated !== zone && isBeside(stated, point)) return stated;
  return isZone(zone) ? zone : undefined;
}

function inZone(time: ImportedTime | undefined, zone: string): ImportedTime | undefined {
  if (time?.minutes === undefined || time.zone === undefined) return time;
  const at = instantOf(time.date, time.minutes, time.zone);
  if (offsetAt(zone, at) === offsetAt(time.zone, at)) return time;
  const date = dateAt(at, zone);
  return { date, minutes: minutesAt(at, date, zone), zone };
}

/** The zone given by a time or its place. An offset is replaced by the place's zone only if they agree. */
function ownZone(
  time: ImportedTime | undefined,
  imported: ImportedPlace | undefined,
  stated: string | undefined,
): string | undefined {
  const { date = "", minutes, zone } = time ?? {};
  if (minutes === undefined || zone === undefined || zone === "UTC") return zoneOfPlace(imported, stated);
  return isOffset(zone) ? agreeing(zone, instantOf(date, minutes, zone), [zoneOfPlace(imported, stated)]) : zone;
}

/** The first of these zones that is at this offset at that instant, else the offset itself. */
function agreeing(offset: string, at: number, zones: (string | undefined)[]): string {
  return zones.find((zone) => zone && offsetAt(zone, at) === offsetAt(offset, at)) ?? offset;
}

function zoneChangeOf(event: ImportedEvent, stated: string | undefined): ZoneChange | [] {
  const { start, end, place, endPlace, isStay, background, isInHomeZone } = event;
  if (start?.minutes === undefined || end?.minutes === undefined || isStay || background || isInHomeZone) return [];
  const [from, to] = [ownZone(start, place, stated), ownZone(end, endPlace, stated)];
  if (!from || !to || from === to) return [];
  const departs = instantOf(start.date, start.minutes, start.zone ?? from);
  return { date: dateAt(departs, from), departs, arrives: instantOf(end.date, end.minutes, end.zone ?? to), from, to };
}

export class TimeResolver {
  /** The time zone for the whole trip, if it can be inferred. */
  readonly zone: string | undefined;
  readonly #asked: string | undefined;
  /** The zone that the request or the trip states. */
  readonly #stated: string | undefined;
  readonly #usual: string | undefined;
  readonly #days = new Map<string, string>();
  /** The zones in which a date starts and ends, where they are known. */
  readonly #known = new Map<string, { first: string; last: string }>();
  readonly #dates: string[];
  readonly #changes: ReadonlyMap<string, ZoneChange[]>;

  /** `allEvents` includes those of the other files that are imported with these items. */
  constructor(plan: Plan, items: ImportedItems, asked: string | undefined, allEvents = items.events ?? []) {
    const tripZone = infoOf(plan).zone;
    this.#asked = asked;
    this.#stated = asked ?? tripZone;
    this.#usual = tripZone === undefined ? items.zone : undefined;
    for (const { date, zone } of daysOf(plan)) {
      if (this.#days.has(date) || (zone === "UTC" && tripZone === undefined)) continue;
      this.#days.set(date, zone);
      this.#known.set(date, { first: zone, last: zone });
    }
    const dated = (items.events ?? []).flatMap((event) => {
      const { place, endPlace, isInHomeZone } = event;
      const away = isInHomeZone ? zoneOfPlace(place, event.start?.zone) : undefined;
      if (isInHomeZone && !away) return [];
      const [start, end] = [event.start, event.end].map((time) => (away ? inZone(time, away) : time));
      const first = start && ownZone(start, place, this.#stated);
      if (!start || !first) return [];
      const at = instantOf(start.date, start.minutes ?? 720, start.zone ?? first);
      const date = start.zone === "UTC" ? dateAt(at, first) : start.date;
      return [
        { at, date, first: this.#named(first, at, date), last: ownZone(end, endPlace ?? place, this.#stated) ?? first },
      ];
    });
    for (const { date, first, last } of dated.sort((a, b) => a.at - b.at)) {
      this.#known.set(date, { first: this.#known.get(date)?.first ?? first, last });
    }
    this.#dates = [...this.#known.keys()].sort(compareText);
    this.#changes = zoneChangesByDate(
      plan,
      allEvents.flatMap((event) => zoneChangeOf(event, this.#stated)),
    );
    // A trip that begins by leaving a zone is not in that zone, which is only home.
    const ends = this.#dates.flatMap((date) => {
      const zone = this.#known.get(date)?.last;
      return zone ? { date, zone } : [];
    });
    const away = this.#changes.has(this.#dates[0] ?? "") ? zoneOfMostNights(ends) : undefined;
    const located = [...(items.places ?? []), ...(items.days ?? []).flatMap(({ stay }) => stay ?? [])].find(pointOf);
    const [latitude, longitude] = items.events?.find(({ route }) => route?.length)?.route?.[0] ?? [];
    this.zone =
      asked ??
      tripZone ??
      away ??
      this.#known.get(this.#dates[0] ?? "")?.first ??
      items.zone ??
      zoneOfPlace(
        located ?? items.events?.find(({ place }) => pointOf(place))?.place ?? { name: "", latitude, longitude },
      );
  }

  /** The zone of the day on this date, or the one that a new day there should have. */
  zoneOn(date: string): string {
    const own = this.#known.get(date)?.first ?? this.#asked;
    if (own) return own;
    const before = this.#dates.findLast((other) => other < date);
    if (this.#usual && (!before || daysBetween(before, date) > DAYS_AWAY)) return this.#usual;
    return this.#known.get(before ?? "")?.last ?? this.#known.get(this.#dates[0] ?? "")?.first ?? this.zone ?? "UTC";
  }

  /** The zone in which an event that is kept in a home zone happens. On a day of two zones, only its place can tell. */
  #awayZone({ start, place, isInHomeZone }: ImportedEvent): string | undefined {
    if (!isInHomeZone || !start) return undefined;
    const day = this.#known.get(start.date);
    return zoneOfPlace(place, start.zone) ?? (day?.first === day?.last ? this.zoneOn(start.date) : undefined);
  }

  /** Where the day's journeys have taken the traveller when an event without a zone starts. A stay follows them all. */
  #reachedZone({ start, isStay }: ImportedEvent): string | undefined {
    if (start?.minutes === undefined || start.zone !== undefined || this.#asked) return undefined;
    return zoneReached(this.#changes.get(start.date) ?? [], isStay ? DAY_MINUTES : start.minutes, this.zone);
  }

  whenOf(event: ImportedEvent): EventTimes | undefined {
    const { place, endPlace } = event;
    const away = this.#awayZone(event);
    const [start, end] = [event.start, event.end].map((time) => (away ? inZone(time, away) : time));
    if (!start) return undefined;
    const from = this.#timeOf(start, place, this.#reachedZone(event));
    if (!from) return { date: start.date };
    // A pin past midnight stays on the day that the file put it on.
    const date = start.zone === "UTC" ? dateAt(from.at, from.zone) : start.date;
    return { date, start: from, end: end && this.#timeOf(end, endPlace, from.zone) };
  }

  #timeOf(time: ImportedTime, imported: ImportedPlace | undefined, near?: string): ZonedInstant | undefined {
    const { date, minutes, zone: stated } = time;
    if (minutes === undefined) return undefined;
    const own = ownZone(time, imported, this.#stated);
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
