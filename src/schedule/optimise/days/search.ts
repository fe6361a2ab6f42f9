// Shares visits out over days. A population of plans explores first, and then the best plan is cooled until it is tidy.
import { Random } from "../random.ts";
import { DaysAnnealer } from "./anneal-days.ts";
import { Population } from "./population.ts";
import type { DaysProblem, DaysSolution } from "./problem.ts";
import { WorkingPlan } from "./working-plan.ts";

export interface SearchOptions {
  /** The share of its time limit that has passed. Without a limit, the same seed always gives the same plan. */
  timeUsed?: () => number;
  /** By default it grows with the number of visits, so that a small problem ends well before its time limit. */
  maxSteps?: number;
  seed?: number;
  /** Called often, with the share of the search that is done. */
  onProgress?: (done: number) => void;
  /** Ends the search with the best plan so far. */
  shouldStop?: () => boolean;
}

/** As fractions of a usual visit's score. */
const TEMPERATURES = { first: 0.5, crossed: 0.25, last: 0.001 };
const MOST_PLANS = 8;
/** The population holds at most this many days in all, since a long trip needs its steps for one plan. */
const MOST_DAYS = 32;
/** The exploring time is cut into this many runs for each plan. A plan's first run is four times as long. */
const RUNS_PER_PLAN = 16;

const between = (from: number, to: number, share: number): number => from * (to / from) ** share;

/** Explores until `progress` reaches 1. */
function explore(
  annealer: DaysAnnealer,
  plan: WorkingPlan,
  size: number,
  random: Random,
  progress: () => number,
): void {
  const runLength = 1 / (size * RUNS_PER_PLAN);
  const steadyFor = (runs: number): (() => number | undefined) => {
    const started = progress();
    const temperature = between(TEMPERATURES.first, TEMPERATURES.crossed, started);
    return () => (progress() < Math.min(1, started + runs * runLength) ? temperature : undefined);
  };
  const members = [annealer.best];
  while (members.length <= size && progress() < 1) members.push(annealer.run(plan.empty, steadyFor(4)));
  const population = new Population(members.slice(-size), plan, random);
  for (let done = progress(); done < 1; done = progress()) {
    population.offer(annealer.run(population.crossed(), steadyFor(1)), 0.6 + 0.3 * done);
  }
}

export function searchDays(problem: DaysProblem, options: SearchOptions): DaysSolution {
  const { timeUsed, seed, onProgress, shouldStop } = options;
  const random = new Random(seed);
  const plan = new WorkingPlan(problem);
  const annealer = new DaysAnnealer(plan, random);
  const { maxSteps = 2_000 + 100 * plan.visits.length ** 2 } = options;
  const hasCosts = Boolean(problem.travelCost || problem.fullDayCost);
  const fullScore = problem.scores.reduce((sum, score) => sum + score, 0);
  const progress = (): number => {
    const isPerfect = !hasCosts && annealer.best.value >= fullScore;
    if (isPerfect || shouldStop?.()) return 1;
    const done = Math.min(1, Math.max(timeUsed?.() ?? 0, annealer.steps / maxSteps));
    onProgress?.(done);
    return done;
  };

  if (plan.visits.length > 0 && plan.openDays.length > 0) {
    const size = Math.min(MOST_PLANS, Math.floor(MOST_DAYS / plan.openDays.length));
    // Costs are small beside scores, so a problem with costs needs longer at low temperatures.
    const exploring = size < 2 ? 0 : hasCosts ? 0.4 : 0.97;
    if (exploring > 0) explore(annealer, plan, size, random, () => progress() / exploring);
    annealer.run(annealer.best.days, () => {
      const cooled = (progress() - exploring) / (1 - exploring);
      return cooled < 1 ? between(TEMPERATURES.crossed, TEMPERATURES.last, cooled) : undefined;
    });
  }
  const days = annealer.best.days.map((points) => points.slice(1, -1));
  return { days, score: days.flat().reduce((sum, point) => sum + (problem.scores[point] as number), 0) };
}
