// A round of visits with time windows, as both searches see it. Index 0 is where it starts and ends.

/** The earliest and the latest start. */
export type Window = readonly [earliestStart: number, latestStart: number];

export interface Visit {
  duration: number;
  /** In order of their latest start. There is at least one. */
  windows: readonly Window[];
}

export interface Tour {
  visits: readonly Visit[];
  /** `[from * size + to]`: the minutes that the way takes, and what it costs. An infinite cost forbids it. */
  time: Float64Array;
  cost: Float64Array;
  /** What each minute of lateness costs. Infinity forbids it. */
  lateCost: number;
  /**
   * Visits that are nowhere, such as a lunch without a place, and the cost of the way between the visits on either side
   * of them. Without it, one could be put on the longest way to hide it.
   */
  nowhere?: { is: readonly boolean[]; bridge: Float64Array };
}

export interface Solution {
  /** Every index but 0. */
  order: number[];
  /** With that of any lateness. */
  cost: number;
}

/** Sums of decimal minutes differ in their last bits with the order of adding. */
export const TOLERANCE = 1e-7;

/** When a visit starts for someone who arrives then. Before the arrival means late: it is the last start that there was. */
export function startOf({ windows }: Visit, arrival: number): number {
  let latest = arrival;
  for (const window of windows) {
    latest = window[1];
    if (arrival <= latest + TOLERANCE) return Math.max(arrival, window[0]);
  }
  return latest;
}

export function departureOf({ visits: [home] }: Tour): number {
  return home ? (home.windows[0]?.[0] ?? 0) + home.duration : 0;
}

/** What an order costs, how late it is in all, and when each of its visits starts. */
export function walk(tour: Tour, order: readonly number[]): { cost: number; late: number; starts: number[] } {
  const { visits, nowhere } = tour;
  const starts: number[] = [];
  let [from, anchor, end, cost, late] = [0, 0, departureOf(tour), 0, 0];
  for (const to of [...order, 0]) {
    const [visit, way] = [visits[to] as Visit, from * visits.length + to];
    const arrival = end + (tour.time[way] as number);
    const start = startOf(visit, arrival);
    cost += tour.cost[way] as number;
    if (!nowhere?.is[to]) {
      if (anchor !== from) cost += nowhere?.bridge[anchor * visits.length + to] ?? 0;
      anchor = to;
    }
    if (start < arrival) late += arrival - start;
    starts.push(start);
    [from, end] = [to, Math.max(end, start + visit.duration)];
  }
  return { cost: late > 0 ? cost + late * tour.lateCost : cost, late, starts };
}
