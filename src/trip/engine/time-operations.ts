// Operations that convert between instants and the plan's local clock times.

import { DEFAULT_START, stopsOf, zoneOfStop, zonesOf } from "../queries.ts";
import { clockOf, MINUTE_MS } from "../time/dates.ts";
import { instantOf, minutesAt, pinAt } from "../time/zone.ts";
import type { Batch } from "./batch.ts";
import type { Retime, Rezone } from "./operation.ts";

export function retime(batch: Batch, { id, shown, ...given }: Retime): void {
  const stop = batch.need("stops", id);
  const day = batch.get("days", stop.dayId);
  const { date, zone } = day ? { date: day.date, zone: zoneOfStop(batch, day, id) } : shown;
  const held = instantOf(date, (day && stop.pin) ?? shown.pin, zone, stop.fold);
  const span = batch.spans.get(id) ?? { start: held, end: held + stop.duration * MINUTE_MS };
  const start = given.start ?? span.start;
  const end = given.end ?? span.end;
  batch.spans.set(id, { start, end });
  const { pin, fold } = pinAt(start, date, zone);
  const duration = Math.floor(end / MINUTE_MS) - Math.floor(start / MINUTE_MS);
  batch.set("stops", id, { pin: day ? pin : clockOf(pin), fold, duration });
}

export function rezone(batch: Batch, { id, zone }: Rezone): void {
  const day = batch.need("days", id);
  const convert = (minutes: number): number => minutesAt(instantOf(day.date, minutes, day.zone), day.date, zone);
  const stops = stopsOf(batch, id);
  const from = zonesOf(day.zone, stops);
  const to = zonesOf(zone, stops);
  for (const [i, stop] of stops.entries()) {
    if (stop.pin === undefined) continue;
    const instant = instantOf(day.date, stop.pin, from[i]?.zone ?? day.zone, stop.fold);
    batch.set("stops", stop.id, pinAt(instant, day.date, to[i]?.zone ?? zone));
  }
  for (const note of batch.where("notes", "dayId", id)) {
    if (note.time !== undefined) batch.set("notes", note.id, { time: convert(note.time) });
  }
  const start = day.start ?? DEFAULT_START;
  const startMatters = stops.some((stop) => stop.pin === undefined) && convert(start) !== start;
  batch.set("days", id, { zone, ...(startMatters && { start: convert(start) }) });
}
