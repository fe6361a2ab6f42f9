// A calendar names a zone and must then define it (RFC 5545, 3.6.5). Ours are defined for the span that is used.
import { DAY_MS, formatClock, MINUTE_MS } from "../../trip/calendar.ts";
import { dateAt, instantOf, minutesAt, offsetAt } from "../../trip/zone.ts";

const compact = (ms: number): string => new Date(ms).toISOString().replace(/[-:]|\.\d+Z/g, "");
const offsetText = (minutes: number): string =>
  (minutes < 0 ? "-" : "+") + formatClock(Math.abs(minutes)).replace(":", "");

export const utcText = (instant: number): string => `${compact(instant)}Z`;

/** Whether the zone's clocks show this time twice, which readers settle in different ways. */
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

export class Zones {
  readonly #spans = new Map<string, [number, number]>();

  /** A time as a property: on the zone's clocks, or in UTC where that would not say it exactly. */
  property(name: string, instant: number, zone: string): string {
    if (!/^[A-Za-z].*\//.test(zone) || isAmbiguous(instant, zone)) return `${name}:${utcText(instant)}`;
    const [first = instant, last = instant] = this.#spans.get(zone) ?? [];
    this.#spans.set(zone, [Math.min(first, instant), Math.max(last, instant)]);
    return `${name};TZID=${zone}:${compact(instant + offsetAt(zone, instant) * MINUTE_MS)}`;
  }

  /** The definitions of the zones that have been used. */
  lines(): string[] {
    return [...this.#spans].flatMap(([zone, [first, last]]) => {
      const start = (Math.floor(first / DAY_MS) - 2) * DAY_MS;
      const lines = observance(start, offsetAt(zone, start), offsetAt(zone, start));
      for (let at = start; at < last + DAY_MS; at += DAY_MS) {
        const [from, to] = [offsetAt(zone, at), offsetAt(zone, at + DAY_MS)];
        if (from !== to) lines.push(...observance(changeBetween(zone, at, at + DAY_MS), from, to));
      }
      return ["BEGIN:VTIMEZONE", `TZID:${zone}`, ...lines, "END:VTIMEZONE"];
    });
  }
}
