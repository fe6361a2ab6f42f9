// The input that the library's solvers share, and its checks.
import type { Visit } from "./tour.ts";

export interface OrderProblem {
  /** Minutes, as `travel[from][to]`. Index 0 is where the day starts and ends. `Infinity` forbids a pair. */
  travel: readonly (readonly number[])[];
  /** By the same index. No window means any time. The window of index 0 bounds the departure and the return. */
  visits: readonly { duration: number; windows: readonly (readonly [earliestStart: number, latestStart: number])[] }[];
  /** Defaults to 1,000. Up to 12 visits are solved exactly regardless of the limit. */
  timeLimitMs?: number;
}

const MOST_VISITS = 1_000;

export function ensure(holds: boolean, fault: string): void {
  if (!holds) throw new RangeError(fault);
}

export function checkProblem({ travel, visits, timeLimitMs = 0 }: OrderProblem): void {
  const size = visits.length;
  ensure(size >= 1 && size <= MOST_VISITS + 1, `visits must hold the start and at most ${MOST_VISITS} more`);
  ensure(timeLimitMs >= 0, "timeLimitMs must be 0 or more");
  ensure(travel.length === size, `travel must have ${size} rows, one for each visit`);
  for (const [i, { duration, windows }] of visits.entries()) {
    const row = travel[i] ?? [];
    ensure(row.length === size, `travel[${i}] must have ${size} entries, one for each visit`);
    const wrong = row.findIndex((minutes) => typeof minutes !== "number" || !(minutes >= 0));
    ensure(wrong < 0, `travel[${i}][${wrong}] must be 0 or more`);
    ensure(Number.isFinite(duration) && duration >= 0, `visits[${i}].duration must be 0 or more`);
    ensure(
      windows.every(([first, last]) => first <= last),
      `visits[${i}].windows has one that ends before it starts`,
    );
  }
}

/** Sorts a visit's windows and merges those that overlap. */
export function visitOf({ duration, windows }: OrderProblem["visits"][number], index: number): Visit {
  const merged: [number, number][] = [];
  for (const [first, last] of windows.toSorted((a, b) => a[0] - b[0])) {
    const previous = merged.at(-1);
    if (previous && (index === 0 || first <= previous[1])) previous[1] = Math.max(previous[1], last);
    else merged.push([first, last]);
  }
  return { duration, windows: merged.length > 0 ? merged : [[index === 0 ? 0 : -Infinity, Infinity]] };
}
