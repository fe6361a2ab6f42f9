// Reads journeys whose confirmation gives a date but no time.

import type { ImportedEvent } from "../../../review/items/items.ts";
import type { DateOf } from "./dating.ts";
import { journeyBetween, type Named } from "./route.ts";
import { type Line, labelOf, sourcesOf } from "./scan.ts";

/** Each route needs a date of its own, in the same order and at most this many lines away. */
const REACH = 3;

export function readUntimed(
  lines: Line[],
  routes: Named[][],
  services: Named[],
  mode: string,
  dateOf: DateOf,
): ImportedEvent[] {
  const dates = lines.flatMap((line) => line.dates);
  if (dates.length !== routes.length) return [];
  const events = routes.flatMap((ends, i): ImportedEvent | [] => {
    const [from] = ends;
    const token = dates[i];
    const date = token && dateOf(token);
    if (!from || !date || Math.abs(token.line.row - from.line.row) > REACH) return [];
    const service = services.length === routes.length ? services[i] : undefined;
    const isStated = token.line === from.line || labelOf(token, lines)?.role === "departs";
    return {
      ...journeyBetween(ends, service, mode),
      start: { date, zone: from.zone },
      guessed: isStated ? ["time"] : ["date", "time"],
      lines: sourcesOf(token, service, ...ends),
    };
  });
  return events.length === routes.length ? events : [];
}
