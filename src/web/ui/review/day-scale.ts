// Lays out two versions of a day on one time scale. The scale stretches wherever a label needs the room and shrinks
// through long stretches in which nothing starts or ends, so equal times are always level but an hour's height varies.
import { pushTo } from "../../../trip/groups.ts";

/** Times are minutes after the day's midnight. `room` is the height that the label needs, in pixels. */
export interface Span {
  start: number;
  end: number;
  room: number;
}

/** `depth` is how many earlier spans are still running under this one. */
export type Placed<S> = S & { top: number; height: number; depth: number };

interface Scale<S> {
  columns: Placed<S>[][];
  hours: { minutes: number; top: number }[];
  height: number;
}

const PIXELS_A_MINUTE = 0.9;
const TALLEST_STRETCH = 120;
const HOUR_LABEL = 30;
/** Separates spans that start together, and gives an empty span a length. A power of two avoids rounding errors. */
const INSTANT = 1 / 1024;

function separateStarts<S extends Span>(spans: readonly S[]): { span: S; from: number; to: number }[] {
  let previous = -Infinity;
  return spans
    .toSorted((a, b) => a.start - b.start)
    .map((span) => {
      previous = Math.max(span.start, previous + INSTANT);
      return { span, from: previous, to: Math.max(span.end, previous + INSTANT) };
    });
}

function hoursOn(tops: ReadonlyMap<number, number>): Scale<never>["hours"] {
  const points = [...tops];
  const hours: Scale<never>["hours"] = [];
  for (const [i, [from, top]] of points.entries()) {
    const [to, bottom] = points[i + 1] ?? [from + INSTANT, top];
    for (let minutes = Math.ceil(from / 60) * 60; minutes < to; minutes += 60) {
      const at = top + ((bottom - top) * (minutes - from)) / (to - from);
      if (at - (hours.at(-1)?.top ?? -Infinity) >= HOUR_LABEL) hours.push({ minutes, top: at });
    }
  }
  return hours;
}

export function scaleDay<S extends Span>(spans: readonly (readonly S[])[]): Scale<S> {
  const columns = spans.map(separateStarts);
  // A label must fit before its own span ends, and before the next one covers it.
  const claims = new Map<number, { from: number; room: number }[]>();
  for (const column of columns) {
    for (const [i, { span, from, to }] of column.entries()) {
      const until = Math.min(to, column[i + 1]?.from ?? Infinity);
      pushTo(claims, until, { from, room: span.room });
    }
  }
  const edges = columns.flat().flatMap(({ from, to }) => [from, to]);
  const firstHour = edges.length > 0 ? [Math.floor(Math.min(...edges) / 60) * 60] : [];
  const times = [...new Set([...firstHour, ...edges])].sort((a, b) => a - b);

  const tops = new Map<number, number>();
  const topOf = (time: number): number => tops.get(time) ?? 0;
  let height = 0;
  for (const [i, time] of times.entries()) {
    const natural = height + Math.min(TALLEST_STRETCH, (time - (times[i - 1] ?? time)) * PIXELS_A_MINUTE);
    height = Math.round(Math.max(natural, ...(claims.get(time) ?? []).map(({ from, room }) => topOf(from) + room)));
    tops.set(time, height);
  }
  return {
    columns: columns.map((column) =>
      column.map(({ span, from, to }, i) => ({
        ...span,
        top: topOf(from),
        height: topOf(to) - topOf(from),
        depth: column.slice(0, i).filter((earlier) => earlier.to > from).length,
      })),
    ),
    hours: hoursOn(tops),
    height,
  };
}
