import type * as z from "zod";
import { pushTo } from "../../trip/groups.ts";
import type { Json } from "../../trip/json.ts";
import type { Problems } from "../../trip/problems.ts";
import { DEFAULT_DURATION } from "../../trip/queries.ts";
import { ARROW } from "../../trip/text/journey-titles.ts";
import { nameKey } from "../../trip/text/names.ts";
import { clockOf, DAY_MINUTES, pinAfter } from "../../trip/time/dates.ts";
import { conform, quote } from "../json/conform.ts";
import { listIn, type ParsedItem, parsedItem } from "./item.ts";
import { clockIn, metersIn, minutesIn } from "./quantities.ts";
import { daySchema } from "./schema.ts";

type DayFile = z.infer<typeof daySchema>;
type Measure = (text: string | undefined, read: typeof clockIn, path: string, code: string) => number | undefined;

function stopsIn({ stops = [] }: DayFile, original: Json[], measure: Measure): ParsedItem[] {
  let previous: number | undefined;
  return stops.map(({ name, title, arrival, departure, purpose }, i) => {
    const start = measure(arrival, clockIn, `stops[${i}].arrival`, "warning.stop-time");
    const end = measure(departure, clockIn, `stops[${i}].departure`, "warning.stop-time");
    const clock = start ?? end;
    const pin = clock === undefined ? undefined : pinAfter(clock, previous);
    previous = pin ?? previous;
    const length = clock === undefined ? DEFAULT_DURATION : (end ?? clock) - clock;
    const duration = length < 0 ? clockOf(length) : length;
    // A departure before the arrival is on the next date. If that makes the stop almost a day long, AM and PM were
    // probably mixed up.
    if (length < 0 && duration > DAY_MINUTES * 0.85) {
      measure(departure, () => undefined, `stops[${i}].departure`, "warning.stop-overnight");
    }
    const fields = { rank: i, title: title || name, kind: "activity", pin, duration, details: purpose } as const;
    return parsedItem("stops", fields, original[i], { key: nameKey(name) });
  });
}

/** A drive between two adjacent stops becomes their leg. Any other drive becomes a background travel stop. */
function drivesIn(
  { drives = [] }: DayFile,
  original: Json[],
  stops: readonly ParsedItem[],
  measure: Measure,
): ParsedItem[] {
  const open = new Map<string, number[]>();
  for (let i = stops.length - 1; i > 0; i--) pushTo(open, `${stops[i - 1]?.key} ${stops[i]?.key}`, i);
  return drives.map(({ from, to, mode, distance, duration, route, costs }, i) => {
    const meters = measure(distance, metersIn, `drives[${i}].distance`, "warning.drive-distance");
    const minutes = measure(duration, minutesIn, `drives[${i}].duration`, "warning.drive-duration");
    const journey = { mode: mode || "car", meters, route, costs };
    const key = nameKey(from);
    const endKey = nameKey(to);
    // The day itself is the first item, so a stop's position is one more than its index.
    const position = open.get(`${key} ${endKey}`)?.pop();
    if (position)
      return parsedItem("legs", { fromId: "", toId: "", minutes, ...journey }, original[i], { from: position });
    const stop = { rank: 0, title: from + ARROW + to, kind: "travel", background: true } as const;
    return parsedItem("stops", { ...stop, duration: minutes ?? 0, ...journey }, original[i], { key, endKey });
  });
}

/** Returns the day, then its stops, then its drives. An unreadable time or quantity is left out with a warning. */
export function parseDay(content: Json, number: number, problems: Problems): ParsedItem[] {
  const file = conform(daySchema, content, "", problems);
  const measure: Measure = (text, read, path, code) => {
    if (!text?.trim()) return undefined;
    const value = read(text);
    if (value === undefined) problems.warn(path, code, { value: quote(text) });
    return value;
  };
  const { date, label: title = "", summary: description } = file;
  const stops = stopsIn(file, listIn(content, "stops"), measure);
  return [
    parsedItem("days", { rank: number, date, zone: "UTC", title, description }, content),
    ...stops,
    ...drivesIn(file, listIn(content, "drives"), stops, measure),
  ];
}
