import { checkProblem, type OrderProblem, visitOf } from "./library-problem.ts";
import { solve } from "./solve.ts";
import type { Tour } from "./tour.ts";

export interface BestOrder {
  /** Every index but 0. */
  order: number[];
  travel: number;
  /** True if the order is proven optimal. */
  proven: boolean;
}

/**
 * The order of visits with the least travel in which each starts within one of its windows. Waiting is free. It is exact
 * up to 12 visits, and up to 16 if time allows; beyond that it is a seeded search. `null` if it found no such order.
 */
export function findBestOrder(problem: OrderProblem): BestOrder | null {
  checkProblem(problem);
  if (problem.visits.length === 1) return { order: [], travel: 0, proven: true };
  const cost = Float64Array.from(problem.travel.flat());
  const time = cost.map((minutes) => (minutes === Infinity ? 0 : minutes));
  const tour: Tour = { visits: problem.visits.map(visitOf), time, cost, lateCost: Infinity };
  const found = solve(tour, problem.timeLimitMs ?? 1_000, () => performance.now());
  return found && { order: found.order, travel: found.cost, proven: found.proven };
}
