// A time belongs to a place. This settles the instant and the zone of each time that a file gives.
import zoneOfPoint from "@photostructure/tz-lookup";
import { compareText, daysOf, infoOf } from "../../trip/queries.ts";
import { MINUTE_MS } from "../../trip/time/dates.ts";
import { dateAt, instantOf, isZone, offsetAt } from "../../trip/time/zone.ts";
import type { Plan } from "../../trip/trip.ts";
import type { ImportedEvent, ImportedItems, ImportedPlace, ImportedTime } from "./items.ts";
import { pointOf } from "./places.ts";

export interface Time {
  at: number;
  zone: string;
}

/** When a dated thing happens. One without a time of day has neither `start` nor `end`. */
export interface When {
  date: string;
  start?: Time;
  end?: Time;
}

const isOffset = (zone: string): boolean => /^[+-]/.test(zone);

function zoneOfSpot(spot: ImportedPlace | undefined): string | undefined {
  const point = pointOf(spot);
  const zone = point && zoneOfPoint(point.latitude, point.longitude);
  return zone && isZone(zone) ? zone : undefined;
}

/** The zone that a moment or its place speaks for. An offset gives way to a place's zone only if they agree. */
function ownZone(moment: ImportedTime | undefined, spot: ImportedPlace | undefined): string | undefined {
  const { date = "", minutes, zone } = moment ?? {};
  if (minutes === undefined || zone === undefined || zone === "UTC") return zoneOfSpot(spot);
  return isOffset(zone) ? agreeing(zone, instantOf(date, minutes, zone), [zoneOfSpot(spot)]) : zone;
}

/** The first of these zones that is at this offset at that instant, else the offset itself. */
function agreeing(offset: string, at: number, zones: (string | undefined)[]): string {
  return zones.find((zone) => zone && offsetAt(zone, at) === offsetAt(offset, at)) ?? offset;
}

export class Times {
  /** The zone for the trip as a whole, if anything tells it. */
  readonly zone: string | undefined;
  readonly #asked: string | undefined;
  readonly #usual: string | undefined;
  readonly #days = new Map<string, string>();
  /** For each date that tells: the zone that it starts in and the one that it ends in. */
  readonly #known = new Map<string, { first: string; last: string }>();
  readonly #dates: string[];

  constructor(plan: Plan, brought: ImportedItems, asked: string | undefined) {
    const tripZone = infoOf(plan).zone;
    this.#asked = asked;
    this.#usual = tripZone === undefined ? brought.zone : undefined;
    for (const { date, zone } of daysOf(plan)) {
      if (this.#days.has(date) || (zone === "UTC" && tripZone === undefined)) continue;
      this.#days.set(date, zone);
      this.#known.set(date, { first: zone, last: zone });
    }
    const dated = (brought.events ?? []).flatMap(({ start, end, place, endPlace }) => {
      const first = start && ownZone(start, place);
      if (!start || !first) return [];
      const at = instantOf(start.date, start.minutes ?? 720, start.zone ?? first);
      const date = start.zone === "UTC" ? dateAt(at, first) : start.date;
      return [{ at, date, first: this.#named(first, at, date), last: ownZone(end, endPlace) ?? first }];
    });
    for (const { date, first, last } of dated.sort((a, b) => a.at - b.at)) {
      this.#known.set(date, { first: this.#known.get(date)?.first ?? first, last });
    }
    this.#dates = [...this.#known.keys()].sort(compareText);
    const located = [...(brought.places ?? []), ...(brought.days ?? []).flatMap(({ stay }) => stay ?? [])].find(
      pointOf,
    );
    const [latitude, longitude] = brought.events?.find(({ route }) => route?.length)?.route?.[0] ?? [];
    this.zone =
      asked ??
      tripZone ??
      this.#known.get(this.#dates[0] ?? "")?.first ??
      brought.zone ??
      zoneOfSpot(
        located ?? brought.events?.find(({ place }) => pointOf(place))?.place ?? { name: "", latitude, longitude },
      );
  }

  /** The zone of the day on this date, or the one that a new day there should have. */
  zoneOn(date: string): string {
    const own = this.#known.get(date)?.first ?? this.#asked ?? this.#usual;
    if (own) return own;
    const before = this.#dates.findLast((other) => other < date);
    return this.#known.get(before ?? "")?.last ?? this.#known.get(this.#dates[0] ?? "")?.first ?? this.zone ?? "UTC";
  }

  whenOf({ start, end, place, endPlace }: ImportedEvent): When | undefined {
    if (!start) return undefined;
    const from = this.#timeOf(start, place);
    if (!from) return { date: start.date };
    // A pin past midnight stays on the day that the file put it on.
    const date = start.zone === "UTC" ? dateAt(from.at, from.zone) : start.date;
    return { date, start: from, end: end && this.#timeOf(end, endPlace, from.zone) };
  }

  #timeOf(moment: ImportedTime, spot: ImportedPlace | undefined, near?: string): Time | undefined {
    const { date, minutes, zone: said } = moment;
    if (minutes === undefined) return undefined;
    const own = ownZone(moment, spot);
    const zone = own ?? near ?? (said === undefined ? this.#asked : undefined) ?? this.zoneOn(date);
    const at = instantOf(date, minutes, said ?? zone);
    return { at, zone: this.#named(zone, at, date, near) };
  }

  /** An offset knows nothing of summer time, so a name is better wherever one is at hand and agrees. */
  #named(zone: string, at: number, date: string, near?: string): string {
    if (!isOffset(zone)) return zone;
    return agreeing(zone, at, [near, this.#known.get(date)?.first, this.#asked, this.#usual]);
  }
}

export function minutesBetween(start: Time, end: Time): number {
  return Math.round((end.at - start.at) / MINUTE_MS);
}

export function isBackwards(when: When | undefined): boolean {
  return when?.start !== undefined && when.end !== undefined && when.end.at < when.start.at;
}
