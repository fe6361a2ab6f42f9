// The model that both solvers share: a travelling salesman tour with time windows, from and to index 0.

/** The earliest and the latest start. */
export type TimeWindow = readonly [earliestStart: number, latestStart: number];

export interface Visit {
  duration: number;
  /** In order of their latest start. There is at least one. */
  windows: readonly TimeWindow[];
}

export interface Tour {
  visits: readonly Visit[];
  /** Indexed by `from * size + to`: travel minutes, and cost. An infinite cost forbids the edge. */
  time: Float64Array;
  cost: Float64Array;
  /** What each minute of lateness costs. Infinity forbids it. */
  lateCost: number;
  /**
   * Marks visits without a place, and gives the direct cost and time between the visits on either side of them.
   * Without those, the solver could hide the longest edge by putting such a visit on it.
   */
  nowhere?: { is: readonly boolean[]; bridge: Float64Array; bridgeTime: Float64Array };
  /** For each visit, the visits that must come somewhere before it. */
  follows?: readonly (readonly number[])[];
}

export interface Solution {
  /** Every index but 0. */
  order: number[];
  /** Includes the cost of lateness. */
  cost: number;
}

/** Allows for floating-point error, which depends on the order of addition. */
export const TOLERANCE = 1e-7;

/** When a visit starts, given the arrival. If all windows have closed, returns the last allowed start, in the past. */
export function startOf({ windows }: Visit, arrival: number): number {
  let latest = arrival;
  for (const window of windows) {
    latest = window[1];
    if (arrival <= latest + TOLERANCE) return Math.max(arrival, window[0]);
  }
  return latest;
}

export function departureOf({ visits: [home] }: Pick<Tour, "visits">): number {
  return home ? (home.windows[0]?.[0] ?? 0) + home.duration : 0;
}

/** The cost of an order, including its lateness. */
export function costOf(tour: Tour, order: readonly number[]): number {
  const { visits, nowhere, follows } = tour;
  let from = 0;
  let anchor = 0;
  let end = departureOf(tour);
  let cost = 0;
  let late = 0;
  for (const [made, to] of [...order, 0].entries()) {
    const visit = visits[to] as Visit;
    const way = from * visits.length + to;
    let arrival = end + (tour.time[way] as number);
    cost += tour.cost[way] as number;
    if (follows?.[to]?.some((earlier) => order.indexOf(earlier) > made)) cost = Infinity;
    if (nowhere && !nowhere.is[to]) {
      if (anchor !== from) {
        cost += nowhere.bridge[anchor * visits.length + to] as number;
        arrival += nowhere.bridgeTime[anchor * visits.length + to] as number;
      }
      anchor = to;
    }
    const start = startOf(visit, arrival);
    if (start < arrival) late += arrival - start;
    from = to;
    end = Math.max(end, start + visit.duration);
  }
  return late > 0 ? cost + late * tour.lateCost : cost;
}
