// The model for sharing visits out over days: a team orienteering problem with time windows.
import type { TimeWindow } from "../tour.ts";

/** A point is an index that stands for a visit, a stop that is already planned, or one end of a day. */
export interface DayLimits {
  /** The points where the day starts and ends. */
  start: number;
  end: number;
  departure: number;
  /** The latest arrival at `end`. */
  deadline: number;
  /** Minutes, indexed by `from * size + to`. Days that get around alike share one table. */
  travel: Float64Array;
  /** For each point, when it may start on this day, in order. Without a window it cannot happen on this day. */
  windows: readonly (readonly TimeWindow[] | undefined)[];
  /** Points that stay on this day, in this order. If they alone break a limit, the day takes no visit. */
  fixed?: readonly number[];
  /** The most minutes of visits and travel together. */
  capacity?: number;
}

export interface DaysProblem {
  durations: readonly number[];
  /** What each point is worth. Only those worth more than 0 are shared out. */
  scores: readonly number[];
  /** Marks fixed points without a place, such as a lunch break. The way between their neighbours counts after them. */
  nowhere?: readonly boolean[];
  days: readonly DayLimits[];
  /** The score lost for each minute of travel, which keeps a day in one neighbourhood. */
  travelCost?: number;
  /** The score lost for a day that is filled to capacity. It grows with the cube of the load, which evens days out. */
  fullDayCost?: number;
  /** The loss that the search accepts while it explores. By default it is the median score of the first plan. */
  usualScore?: number;
}

export interface DaysSolution {
  /** Each day's points in order, with the fixed ones and without its two ends. */
  days: number[][];
  score: number;
}
