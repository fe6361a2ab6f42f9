// Makes the reading of several files show what is saved: one row for each thing, in the order of its day.

import { scheduleOf } from "../../schedule/timing/schedule.ts";
import { pushTo } from "../../trip/groups.ts";
import { nameKey } from "../../trip/text/names.ts";
import type { Plan } from "../../trip/trip.ts";
import type { ImportedEvent } from "./items.ts";
import type { ReadItem, SourceReading } from "./reading.ts";

/** One row for several items, which has the times of `main`. */
function merged(main: ReadItem, all: readonly ReadItem[], title: string): ReadItem {
  if (all.length === 1) return main;
  const others = all.filter((item) => item !== main);
  const notes = [main.title, ...[main, ...others].flatMap((item) => item.notes)].filter(
    (note) => !title.includes(note),
  );
  return {
    ...main,
    title,
    notes: [...new Set(notes)],
    lines: all.flatMap(({ lines }) => lines),
    mergedIds: others.map(({ id }) => id),
  };
}

/** `stopIds` gives the stop in `plan` that each of the `events` became. */
export function jointReading(
  reading: SourceReading,
  events: readonly ImportedEvent[],
  stopIds: readonly string[],
  plan: Plan,
): SourceReading {
  const isEvent = ({ type, skipped }: ReadItem): boolean => !skipped && (type === "stop" || type === "stay");
  const byStop = new Map<string | undefined, { item: ReadItem; file: number }[]>();
  for (const [i, item] of reading.items.filter(isEvent).entries())
    pushTo(byStop, stopIds[i], { item, file: events[i]?.file ?? 0 });
  const scheduled = scheduleOf(plan).flatMap(({ stops }) => stops.map(({ stop }) => stop.id));
  const stops = [...new Set([...scheduled, ...byStop.keys()])].flatMap((id) => {
    const items = (byStop.get(id) ?? []).sort((a, b) => a.file - b.file).map(({ item }) => item);
    const stated = items.findLast(({ start, guessed }) => start?.minutes !== undefined && !guessed.includes("time"));
    const main = stated ?? items.find(({ start }) => start?.minutes !== undefined) ?? items[0];
    return main ? merged(main, items, plan.stops.get(id ?? "")?.title ?? main.title) : [];
  });

  const alike = new Map<string, ReadItem[]>();
  for (const item of reading.items.filter((one) => !isEvent(one))) {
    const { id, type, start, title, skipped } = item;
    const name = type === "place" ? `place ${nameKey(title)}` : id;
    pushTo(alike, skipped ? id : type === "day" ? `day ${start?.date}` : name, item);
  }
  const rest = [...alike.values()].flatMap((items) => {
    const main = items.find(({ title }) => title) ?? items[0];
    return main ? merged(main, items, main.title) : [];
  });
  const isDay = ({ type }: ReadItem): boolean => type === "day";
  return { ...reading, items: [...rest.filter(isDay), ...stops, ...rest.filter((item) => !isDay(item))] };
}
