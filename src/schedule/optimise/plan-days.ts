import type { DayLimits, DaysSolution } from "./days/problem.ts";
import { searchDays } from "./days/search.ts";
import { checkProblem, ensure, type OrderProblem, visitOf } from "./library-problem.ts";
import { departureOf } from "./tour.ts";

export interface PlanProblem {
  /** Minutes, as `travel[from][to]`. Index 0 is where each day starts and ends. `Infinity` forbids a pair. */
  travel: OrderProblem["travel"];
  /** By the same index. No window means any time. The window of index 0 bounds each departure and return. */
  visits: readonly (OrderProblem["visits"][number] & { score: number })[];
  days: number;
  /** Defaults to 1,000. A small problem ends sooner. */
  timeLimitMs?: number;
}

const MOST_DAYS = 1_000;

/**
 * Shares visits out over days for the greatest total score that it can find. Each is made at most once, and starts
 * within one of its windows. Waiting is free. Each day lists its visits in order, without index 0.
 */
export function planDays(problem: PlanProblem): DaysSolution {
  checkProblem(problem);
  const { days, timeLimitMs = 1_000 } = problem;
  ensure(Number.isInteger(days) && days >= 0 && days <= MOST_DAYS, `days must be a whole number up to ${MOST_DAYS}`);
  const scores = problem.visits.map(({ score }, index) => (index === 0 ? 0 : score));
  const wrong = scores.findIndex((score) => !(Number.isFinite(score) && score >= 0));
  ensure(wrong < 0, `visits[${wrong}].score must be 0 or more`);

  const visits = problem.visits.map(visitOf);
  const day: DayLimits = {
    start: 0,
    end: 0,
    departure: departureOf({ visits }),
    deadline: visits[0]?.windows[0]?.[1] ?? Infinity,
    // A day without visits goes nowhere.
    travel: Float64Array.from(problem.travel.flat()).with(0, 0),
    windows: visits.map(({ windows }) => windows),
  };
  const started = performance.now();
  return searchDays(
    { durations: visits.map(({ duration }) => duration), scores, days: Array.from({ length: days }, () => day) },
    { timeUsed: () => (timeLimitMs > 0 ? (performance.now() - started) / timeLimitMs : 1) },
  );
}
