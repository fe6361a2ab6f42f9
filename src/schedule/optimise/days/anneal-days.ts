// Improves one plan by simulated annealing. A step removes some visits and adds others, and may be kept though it is worse.
import type { Random } from "../random.ts";
import { VisitAdder } from "./add-visits.ts";
import { removeRuns, swapEndings } from "./remove-visits.ts";
import { NO_DAY, type SavedPlan, type WorkingPlan } from "./working-plan.ts";

export interface RatedPlan {
  days: SavedPlan;
  /** The score less the costs. */
  value: number;
  /** The value less a price for the minutes used. The search follows this, since spare minutes make room for visits. */
  promise: number;
}

/** The price of a minute, as a share of what an average minute scores. */
const MINUTE_PRICE = 0.15;

export class DaysAnnealer {
  /** The plan with the greatest value so far. */
  best: RatedPlan;
  steps = 0;

  readonly #plan: WorkingPlan;
  readonly #random: Random;
  readonly #adder: VisitAdder;
  readonly #nearby: (readonly number[] | undefined)[] = [];
  readonly #minutePrice: number;
  /** Temperatures are fractions of this. */
  readonly #usualScore: number;

  /** Makes a first plan, which also gives the scale of the problem's scores and minutes. */
  constructor(plan: WorkingPlan, random: Random) {
    const { scores, travelCost } = plan.problem;
    this.#plan = plan;
    this.#random = random;
    this.#adder = new VisitAdder(plan, random);
    this.#startFrom(plan.empty);
    const planned = plan.visits.filter((visit) => plan.dayOf[visit] !== NO_DAY);
    const { score, load } = plan.totals();
    this.#usualScore =
      plan.problem.usualScore ??
      Float64Array.from(planned, (visit) => scores[visit] as number).sort()[planned.length >> 1] ??
      0;
    this.#adder.usualLoad = load / Math.max(1, planned.length) || 1;
    // A problem that prices travel needs no second price, which would only distort it.
    this.#minutePrice = travelCost || !(load > 0 && load < Infinity) ? 0 : (MINUTE_PRICE * score) / load;
    this.best = this.#rate();
  }

  #startFrom(days: SavedPlan): void {
    this.#plan.restore(days);
    this.#adder.fill(this.#plan.visits);
    this.#plan.keep();
  }

  #rate(): RatedPlan {
    const { score, cost, load } = this.#plan.totals();
    return { days: this.#plan.save(), value: score - cost, promise: score - cost - this.#minutePrice * load };
  }

  /** Every visit, from the given one outwards. */
  #visitsNear(centre: number): readonly number[] {
    const { visits, problem, dayOf } = this.#plan;
    const distanceTo = (visit: number): number =>
      visit === centre ? -1 : (problem.days[0]?.travel[centre * dayOf.length + visit] as number);
    this.#nearby[centre] ??= visits.toSorted((a, b) => distanceTo(a) - distanceTo(b) || 0);
    return this.#nearby[centre];
  }

  #step(): RatedPlan | undefined {
    const nearby = this.#visitsNear(this.#random.pick(this.#plan.visits));
    const makeRoom = this.#random.chance(0.05) ? swapEndings : removeRuns;
    if (!makeRoom(this.#plan, nearby, this.#random)) return undefined;
    this.#adder.fill(nearby);
    return this.#rate();
  }

  #record(rated: RatedPlan): RatedPlan {
    const { value, promise } = this.best;
    if (rated.value > value || (rated.value === value && rated.promise > promise)) this.best = rated;
    return rated;
  }

  /** Anneals until `temperature` gives none, and returns the most promising plan of the run. */
  run(from: SavedPlan, temperature: () => number | undefined): RatedPlan {
    this.#startFrom(from);
    let current = this.#record(this.#rate());
    let top = current;
    for (let heat = temperature(); heat !== undefined; heat = temperature()) {
      this.#adder.sample();
      for (let i = 0; i < 16; i++, this.steps++) {
        const next = this.#step();
        if (next && this.#record(next).promise > top.promise) top = next;
        const allowedLoss = -heat * this.#usualScore * Math.log(this.#random.fraction());
        if (next && next.promise > current.promise - allowedLoss) {
          current = next;
          this.#plan.keep();
        } else this.#plan.undo();
      }
    }
    return top;
  }
}
