// A calendar must define each zone that it names (RFC 5545, 3.6.5). The definitions cover only the dates in use.

import { pushTo } from "../../trip/groups.ts";
import { DAY_MS, formatClock, MINUTE_MS } from "../../trip/time/dates.ts";
import { dateAt, instantOf, minutesAt, offsetAt } from "../../trip/time/zone.ts";

/** Offset changes within a longer gap between events, such as a mistyped year leaves, are skipped. */
const LONGEST_GAP_MS = 366 * DAY_MS;

const compact = (ms: number): string => new Date(ms).toISOString().replace(/[-:]|\.\d+Z/g, "");
const offsetText = (minutes: number): string =>
  (minutes < 0 ? "-" : "+") + formatClock(Math.abs(minutes)).replace(":", "");

export const utcText = (instant: number): string => `${compact(instant)}Z`;

/** Whether this local time occurs twice in the zone. Calendar apps disagree on which is meant. */
function isAmbiguous(instant: number, zone: string): boolean {
  const date = dateAt(instant, zone);
  const minutes = minutesAt(instant, date, zone);
  return instantOf(date, minutes, zone) !== instantOf(date, minutes, zone, true);
}

/** The minute at which the offset changes, between two instants whose offsets differ. */
function changeBetween(zone: string, first: number, last: number): number {
  const middle = first + Math.floor((last - first) / 2 / MINUTE_MS) * MINUTE_MS;
  if (middle === first) return last;
  const isEarlier = offsetAt(zone, middle) !== offsetAt(zone, first);
  return isEarlier ? changeBetween(zone, first, middle) : changeBetween(zone, middle, last);
}

function observance(at: number, from: number, to: number): string[] {
  const kind = to > from ? "DAYLIGHT" : "STANDARD";
  const offsets = [`TZOFFSETFROM:${offsetText(from)}`, `TZOFFSETTO:${offsetText(to)}`];
  return [`BEGIN:${kind}`, `DTSTART:${compact(at + from * MINUTE_MS)}`, ...offsets, `END:${kind}`];
}

export class ZoneWriter {
  readonly #used = new Map<string, number[]>();

  /** `isZoneUnset` says that the trip has no time zone, so that its times in "UTC" are only clock times. */
  constructor(private readonly isZoneUnset: boolean) {}

  /** An event's start and end. One without an end takes no time. Floating times hold in whatever zone they are read. */
  times({
    start,
    end = start,
    zone,
    endZone,
  }: {
    start: number;
    end?: number;
    zone: string;
    endZone: string;
  }): string[] {
    const isFloating = this.isZoneUnset && zone === "UTC";
    const line = (name: string, instant: number, at: string): string =>
      isFloating ? `${name}:${compact(instant)}` : this.#property(name, instant, at);
    return [line("DTSTART", start, zone), ...(end > start ? [line("DTEND", end, endZone)] : [])];
  }

  /** A date-time property in local time, or in UTC if the zone is an offset or the local time is ambiguous. */
  #property(name: string, instant: number, zone: string): string {
    if (!/^[A-Za-z].*\//.test(zone) || isAmbiguous(instant, zone)) return `${name}:${utcText(instant)}`;
    pushTo(this.#used, zone, instant);
    return `${name};TZID=${zone}:${compact(instant + offsetAt(zone, instant) * MINUTE_MS)}`;
  }

  /** The definitions of the zones that have been used. */
  lines(): string[] {
    return [...this.#used].flatMap(([zone, instants]) => {
      const lines: string[] = [];
      let at = -Infinity;
      for (const instant of instants.sort((a, b) => a - b)) {
        if (instant - at > LONGEST_GAP_MS) {
          at = (Math.floor(instant / DAY_MS) - 2) * DAY_MS;
          lines.push(...observance(at, offsetAt(zone, at), offsetAt(zone, at)));
        }
        for (; at < instant + DAY_MS; at += DAY_MS) {
          const from = offsetAt(zone, at);
          const to = offsetAt(zone, at + DAY_MS);
          if (from !== to) lines.push(...observance(changeBetween(zone, at, at + DAY_MS), from, to));
        }
      }
      return ["BEGIN:VTIMEZONE", `TZID:${zone}`, ...lines, "END:VTIMEZONE"];
    });
  }
}
