// The plan that the search changes. A step changes a few days, and is then either kept or undone.
import type { DaysProblem } from "./problem.ts";
import { Route } from "./route.ts";

/** Each day's points, with its two ends. The arrays are never changed, so plans can share them. */
export type SavedPlan = readonly (readonly number[])[];

export const NO_DAY = -1;

export class WorkingPlan {
  readonly problem: DaysProblem;
  readonly routes: readonly Route[];
  /** The points that the search may add and remove. */
  readonly visits: readonly number[];
  readonly isVisit: Uint8Array;
  /** The days whose fixed points keep their limits, and that can therefore take visits. */
  readonly openDays: readonly number[];
  /** The plan without any visit. */
  readonly empty: SavedPlan;
  /** For each visit, its day or `NO_DAY`. */
  readonly dayOf: Int32Array;
  /** Marks the visits that have not been tried on the unchanged days, such as those that this step removed. */
  readonly isUntried: Uint8Array;
  /** The days that this step has changed. */
  readonly changedDays: number[] = [];
  /** Those days' points before the step. */
  readonly #before: (number[] | undefined)[] = [];

  constructor(problem: DaysProblem) {
    const { scores, days } = problem;
    this.problem = problem;
    this.routes = days.map((day) => new Route(problem, day));
    this.openDays = [...days.keys()].filter((day) => this.route(day).update());
    this.empty = this.save();
    const fixed = new Set(this.empty.flat());
    this.isVisit = Uint8Array.from(scores, (score, point) => Number(score > 0 && !fixed.has(point)));
    this.visits = [...scores.keys()].filter((point) => this.isVisit[point]);
    this.dayOf = new Int32Array(scores.length).fill(NO_DAY);
    this.isUntried = new Uint8Array(scores.length);
  }

  route(day: number): Route {
    return this.routes[day] as Route;
  }

  visitsIn(points: readonly number[]): number[] {
    return points.filter((point) => this.isVisit[point]);
  }

  isChanged(day: number): boolean {
    return this.#before[day] !== undefined;
  }

  #change(day: number): Route {
    const route = this.route(day);
    if (this.isChanged(day)) return route;
    this.#before[day] = route.points;
    this.changedDays.push(day);
    route.points = route.points.slice();
    return route;
  }

  /** Adds a visit in a gap that `cheapestGap` found. */
  insert(visit: number, day: number, gap: number): void {
    const route = this.#change(day);
    route.points.splice(gap + 1, 0, visit);
    route.update();
    this.dayOf[visit] = day;
  }

  /** Removes the visits among a run of a day's points. The caller then updates the day's route. */
  remove(day: number, from: number, count: number): void {
    const { points } = this.#change(day);
    for (let index = from + count - 1; index >= from; index--) {
      const point = points[index] as number;
      if (!this.isVisit[point]) continue;
      points.splice(index, 1);
      this.dayOf[point] = NO_DAY;
      this.isUntried[point] = 1;
    }
  }

  keep(): void {
    for (const day of this.changedDays) this.#before[day] = undefined;
    this.changedDays.length = 0;
  }

  undo(): void {
    for (const day of this.changedDays) for (const point of this.route(day).points) this.dayOf[point] = NO_DAY;
    for (const day of this.changedDays) this.#setDay(day, this.#before[day] as number[]);
    this.keep();
  }

  /** A day that breaks a limit is emptied. Removing a visit can do that, if the way round it is the quicker one. */
  #setDay(day: number, points: readonly number[]): void {
    const route = this.route(day);
    route.points = points as number[];
    if (!route.update()) {
      route.points = this.empty[day] as number[];
      route.update();
    }
    for (const point of route.points) this.dayOf[point] = day;
  }

  save(): SavedPlan {
    return this.routes.map(({ points }) => points);
  }

  restore(saved: SavedPlan): void {
    this.dayOf.fill(NO_DAY);
    this.isUntried.fill(1);
    for (const [day, points] of saved.entries()) this.#setDay(day, points);
  }

  /** Of the open days. */
  totals(): { score: number; cost: number; load: number } {
    const totals = { score: 0, cost: 0, load: 0 };
    for (const day of this.openDays) {
      const { score, cost, load } = this.route(day);
      totals.score += score;
      totals.cost += cost;
      totals.load += load;
    }
    return totals;
  }
}
