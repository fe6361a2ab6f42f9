import { Annealer } from "./anneal.ts";
import { MAX_EXACT_VISITS, searchExactly } from "./exact.ts";
import { costOf, type Solution, TOLERANCE, type Tour } from "./tour.ts";

/** Up to this many visits, the answer is proven whatever the time limit. */
const ALWAYS_EXACT = 12;
/** How many consecutive attempts without improvement end a run, and how many such runs end the search. */
const PATIENCE = { reworkings: 10, runs: 40 };

const beats = (a: Solution, b: Solution): boolean => a.cost < b.cost - TOLERANCE;

/** Calls `next` until it fails to improve on the best solution `patience` times in a row. */
function improve(
  first: Solution,
  next: (best: Solution) => Solution,
  patience: number,
  isOver: () => boolean,
): Solution {
  let best = first;
  let idle = 0;
  while (idle < patience && !isOver()) {
    const found = next(best);
    if (beats(found, best)) {
      best = found;
      idle = 0;
    } else idle++;
  }
  return best;
}

/**
 * The cheapest order found, and whether it is proven optimal. `null` if no allowed order was found. The given order is
 * kept unless another is strictly cheaper.
 */
export function solve(tour: Tour, timeLimitMs: number, now: () => number): (Solution & { proven: boolean }) | null {
  const count = tour.visits.length - 1;
  const started = now();
  const past = (share: number) => (): boolean => now() - started >= timeLimitMs * share;
  const isOver = past(0.97);
  const given = Array.from({ length: count }, (_, i) => i + 1);
  const annealer = new Annealer(tour, isOver);
  let best: Solution = { order: given, cost: costOf(tour, given) };
  let proven = false;

  if (count <= MAX_EXACT_VISITS) {
    // A good upper bound lets the exact search prune most orders.
    if (count > 7) best = improve(best, () => annealer.fresh(given), 1, isOver);
    const exact = searchExactly(tour, best.cost, count <= ALWAYS_EXACT ? () => false : past(0.7));
    best = exact ?? best;
    proven = exact !== undefined;
  }
  const run = (): Solution =>
    improve(annealer.fresh(given), (tour) => annealer.rework(tour), PATIENCE.reworkings, isOver);
  if (!proven) best = improve(best, run, PATIENCE.runs, isOver);
  return best.cost < Infinity ? { ...best, proven } : null;
}
