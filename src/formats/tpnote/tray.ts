// An unscheduled TPNote item has full timestamps, but a stop in the tray has only a clock time. Its date is kept in
// `raw`, as the original value of `startTime`.

import { DEFAULT_START, daysOf, infoOf } from "../../trip/queries.ts";
import { remember } from "../../trip/records/raw.ts";
import { clockOf } from "../../trip/time/dates.ts";
import { dateAt, minutesAt, parseInstant } from "../../trip/time/zone.ts";
import type { Plan, Stop } from "../../trip/trip.ts";
import { TPNOTE } from "../names.ts";
import { timestamp } from "./vocabulary.ts";

export interface DateAndZone {
  date: string;
  zone: string;
}

/** The date and zone used for records that are not on a day. */
export function defaultDateAndZone(plan: Plan): DateAndZone {
  const [first] = daysOf(plan);
  const { startDate, zone } = infoOf(plan);
  return { date: first?.date ?? startDate ?? "2001-01-01", zone: zone ?? first?.zone ?? "UTC" };
}

export function trayClock(stop: Stop): number {
  return clockOf(stop.pin ?? DEFAULT_START);
}

/** The start that a file shows for a stop in the tray. */
export function trayStart(stop: Stop, fallback: DateAndZone): DateAndZone & { pin: number } {
  const zone = stop.zone ?? fallback.zone;
  const json = stop.raw?.[TPNOTE]?.find(({ path }) => path[0] === "startTime")?.raw;
  const instant = typeof json === "string" ? parseInstant(json, zone) : undefined;
  return { date: instant === undefined ? fallback.date : dateAt(instant, zone), zone, pin: trayClock(stop) };
}

/** Stores in `raw` the start to export while the stop is in the tray. */
export function withTrayStart(stop: Stop, instant: number, zone: string): Stop {
  const others = (stop.raw?.[TPNOTE] ?? []).filter(({ path }) => path[0] !== "startTime" && path[0] !== "endTime");
  const written = minutesAt(instant, dateAt(instant, zone), zone);
  return remember(stop, TPNOTE, [...others, { path: ["startTime"], raw: timestamp(instant), written }]);
}
