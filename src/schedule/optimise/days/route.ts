// One day of a plan under search. It keeps the times that decide, in constant time, whether a visit fits in a gap.
import { type TimeWindow, TOLERANCE } from "../tour.ts";
import type { DayLimits, DaysProblem } from "./problem.ts";

/** The earliest start after an arrival, or Infinity if every window has closed. */
function earliestStart(windows: readonly TimeWindow[] | undefined, arrival: number): number {
  for (const window of windows ?? []) if (arrival <= window[1] + TOLERANCE) return Math.max(arrival, window[0]);
  return Infinity;
}

/** The latest start that is no later than `limit`. */
function latestStart(windows: readonly TimeWindow[] | undefined, limit: number): number {
  let latest = -Infinity;
  for (const window of windows ?? []) if (window[0] <= limit + TOLERANCE) latest = Math.min(limit, window[1]);
  return latest;
}

export class Route {
  /** The day's points, with its two ends. Call `update` after changing them. */
  points: number[];
  score = 0;
  /** The score that is lost to travel and to a full day. */
  cost = 0;
  /** Minutes of visits and travel. */
  load = 0;
  /** Set by `cheapestGap`: what the visit adds to the load in the gap that was returned. */
  addedLoad = 0;

  readonly #problem: DaysProblem;
  readonly #day: DayLimits;
  readonly #size: number;
  readonly #capacity: number;
  readonly #durations: Float64Array;
  /** For each point, the start of its first window and the end of its last, and whether it is closed in between. */
  readonly #opens: Float64Array;
  readonly #closes: Float64Array;
  readonly #hasBreak: Uint8Array;
  // These are indexed by gap. Gap `i` follows `points[i]`.
  readonly #ready: Float64Array;
  /** The latest arrival at the next point that has a place. */
  readonly #limit: Float64Array;
  /** The nearest points with a place on either side. */
  readonly #from: Int32Array;
  readonly #to: Int32Array;

  constructor(problem: DaysProblem, day: DayLimits) {
    const size = problem.durations.length;
    this.#problem = problem;
    this.#day = day;
    this.#size = size;
    this.#capacity = day.capacity ?? Infinity;
    this.#durations = Float64Array.from(problem.durations);
    this.#opens = this.#durations.map((_, point) => day.windows[point]?.[0]?.[0] ?? Infinity);
    this.#closes = this.#durations.map((_, point) => (day.windows[point]?.at(-1)?.[1] ?? -Infinity) + TOLERANCE);
    this.#hasBreak = new Uint8Array(size).map((_, point) => Number((day.windows[point]?.length ?? 0) > 1));
    this.#ready = new Float64Array(size + 1);
    this.#limit = new Float64Array(size + 1);
    this.#from = new Int32Array(size + 1);
    this.#to = new Int32Array(size + 1);
    this.points = [day.start, ...(day.fixed ?? []), day.end];
  }

  /** Times the day again. Returns whether it keeps all its limits. */
  update(): boolean {
    const { points } = this;
    const { travel, windows, start, end, departure, deadline } = this.#day;
    const { scores, nowhere } = this.#problem;
    const gaps = points.length - 1;
    let place = start;
    let time = departure;
    let minutes = 0;
    let load = 0;
    let score = 0;
    for (let gap = 0; gap < gaps; gap++) {
      this.#ready[gap] = time;
      this.#from[gap] = place;
      const next = points[gap + 1] as number;
      if (gap === gaps - 1 || !nowhere?.[next]) {
        const way = travel[place * this.#size + next] as number;
        time += way;
        minutes += way;
        place = next;
      }
      if (gap === gaps - 1) break;
      time = earliestStart(windows[next], time) + (this.#durations[next] as number);
      load += this.#durations[next] as number;
      score += scores[next] as number;
    }
    this.score = score;
    this.load = load + minutes;
    this.cost = this.#costOf(minutes, this.load);
    if (!(time <= deadline + TOLERANCE && time < Infinity && this.load <= this.#capacity + TOLERANCE)) return false;

    let limit = deadline;
    place = end;
    time = Infinity;
    for (let gap = gaps - 1; gap >= 0; gap--) {
      this.#limit[gap] = limit + TOLERANCE;
      this.#to[gap] = place;
      if (gap === 0) break;
      const point = points[gap] as number;
      const isLastBeforeWay = points[gap + 1] === place;
      if (isLastBeforeWay) time = limit - (travel[(this.#from[gap] as number) * this.#size + place] as number);
      time = latestStart(windows[point], time - (this.#durations[point] as number));
      if (nowhere?.[point]) continue;
      limit = time;
      place = point;
    }
    return true;
  }

  #costOf(travelMinutes: number, load: number): number {
    const { travelCost = 0, fullDayCost = 0 } = this.#problem;
    return travelCost * travelMinutes + (fullDayCost && fullDayCost * (load / this.#capacity) ** 3);
  }

  /** What the last `cheapestGap` would add to `cost`. */
  addedCost(point: number): number {
    const addedTravel = this.addedLoad - (this.#durations[point] as number);
    return this.#costOf(addedTravel, this.load + this.addedLoad) - this.#costOf(0, this.load);
  }

  /** When the points without a place that follow a gap are over, if they begin at `time`. */
  #afterNowhere(gap: number, time: number): number {
    let end = time;
    for (let i = gap + 1; this.points[i] !== this.#to[gap]; i++) {
      const point = this.points[i] as number;
      end = earliestStart(this.#day.windows[point], end) + (this.#durations[point] as number);
    }
    return end;
  }

  /** The gap in which a visit fits with the least added travel, or -1. */
  cheapestGap(point: number): number {
    const { travel } = this.#day;
    const size = this.#size;
    const duration = this.#durations[point] as number;
    const opens = this.#opens[point] as number;
    const closes = this.#closes[point] as number;
    const ready = this.#ready;
    const limits = this.#limit;
    const gaps = this.points.length - 1;
    let best = -1;
    let least = this.#capacity - this.load - duration + TOLERANCE;
    for (let gap = 0; gap < gaps && (ready[gap] as number) <= closes; gap++) {
      const limit = (limits[gap] as number) - duration;
      if (limit < opens || limit < (ready[gap] as number)) continue;
      const from = this.#from[gap] as number;
      const there = travel[from * size + point] as number;
      const arrival = (ready[gap] as number) + there;
      if (arrival > closes) continue;
      const to = this.#to[gap] as number;
      const onward = travel[point * size + to] as number;
      const added = there + onward - (travel[from * size + to] as number);
      if (!(added < least)) continue;
      let start = Math.max(arrival, opens);
      if (this.#hasBreak[point]) start = earliestStart(this.#day.windows[point], arrival);
      if (this.points[gap + 1] !== to) start = this.#afterNowhere(gap, start + duration) - duration;
      if (start + onward > limit || start === Infinity) continue;
      best = gap;
      least = added;
    }
    this.addedLoad = least + duration;
    return best;
  }
}
