// Simulated annealing. Lateness is penalised, not forbidden, because the search must pass through late tours to get
// from one punctual tour to another. The penalty adapts to how often the tour is late.

import { MutableTour } from "./mutable-tour.ts";
import { Random } from "./random.ts";
import { costOf, type Solution, type Tour } from "./tour.ts";

/** Temperatures, as fractions of a short edge's cost: for a new run, for refining a good tour, and at the end. */
const TEMPERATURES = { fresh: 0.25, rework: 0.12, last: 0.02 };
const STEPS = 240;
/** Precomputed quantiles of the exponential distribution, to avoid a logarithm for each move. */
const EXPONENTIAL = Float64Array.from({ length: 1024 }, (_, i) => -Math.log((i + 0.5) / 1024));

export class Annealer {
  readonly #tour: Tour;
  /** Edge costs, with each forbidden edge given a finite cost higher than any tour's. */
  readonly #cost: Float64Array;
  readonly #forbiddenCost: number;
  readonly #scale: number;
  readonly #isOver: () => boolean;
  readonly #random = new Random();

  constructor(tour: Tour, isOver: () => boolean) {
    const edges = tour.cost.filter((value) => value > 0 && value < Infinity).sort();
    const forbiddenCost = edges.reduce((sum, value) => sum + value, 1);
    this.#tour = tour;
    this.#isOver = isOver;
    this.#forbiddenCost = forbiddenCost;
    this.#cost = tour.cost.map((value) => Math.min(value, forbiddenCost));
    this.#scale = edges[Math.floor(edges.length / 4)] ?? 1;
  }

  /** Tries one random move, favouring short distances and short runs, since time windows rule out most others. */
  #tryMove(working: MutableTour, temperature: number): boolean {
    const count = working.stops.length - 2;
    const where = this.#random.bits();
    const how = this.#random.bits();
    const reach = (where & 0x7fff) / 0x8000;
    const span = 1 + Math.floor(reach * reach * (count - 1));
    const a = 1 + Math.floor(((where >> 15) / 0x8000) * (count - span));
    const share = ((how >> 10) & 0x3ff) / 0x400;
    const length = 1 + Math.floor(share * share * share * span);
    const isForward = ((how >> 20) & 1) === 0;
    const turnsRun = ((how >> 21) & 3) === 0;
    const turnsAll = ((how >> 23) & 7) === 0;
    working.slack = temperature * (EXPONENTIAL[how & 0x3ff] as number);
    const m = isForward ? a + length : a + span + 1 - length;
    return working.exchange(a, m, a + span, turnsAll || (turnsRun && isForward), turnsAll || (turnsRun && !isForward));
  }

  /**
   * Runs one cooling schedule and returns the best tour seen. `effort` is the number of moves for each pair of visits.
   */
  #cool(from: readonly number[], heat: number, effort: number): Solution {
    const { lateCost, visits } = this.#tour;
    const working = new MutableTour(this.#tour, this.#cost, from);
    const tries = Math.ceil((effort * visits.length * Math.min(visits.length, 60)) / STEPS);
    let best = [...from];
    let least = Infinity;
    for (let step = 0; step < STEPS && (step % 16 > 0 || !this.#isOver()); step++) {
      const temperature = this.#scale * heat * (TEMPERATURES.last / heat) ** (step / STEPS);
      let punctual = 0;
      for (let i = 0; i < tries; i++) {
        if (working.late === 0) punctual++;
        if (!this.#tryMove(working, temperature)) continue;
        const cost = working.cost + (working.late > 0 ? working.late * lateCost : 0);
        if (cost < least) [best, least] = [[...working.stops.subarray(1, -1)], cost];
      }
      working.price = Math.min(
        this.#forbiddenCost,
        Math.max(0.01, working.price * (punctual < tries / 2 ? 1.15 : 0.85)),
      );
    }
    // If no tour had a finite cost, continue from the last one.
    const order = least < Infinity ? best : [...working.stops.subarray(1, -1)];
    return { order, cost: costOf(this.#tour, order) };
  }

  fresh(from: readonly number[]): Solution {
    return this.#cool(from, TEMPERATURES.fresh, 30);
  }

  /** Moves three visits to random positions, then anneals again at a lower temperature. */
  rework({ order }: Solution): Solution {
    const shaken = [...order];
    for (let i = 0; i < 3; i++) {
      const thrown = shaken.splice(this.#random.bits() % order.length, 1);
      shaken.splice(this.#random.bits() % order.length, 0, ...thrown);
    }
    return this.#cool(shaken, TEMPERATURES.rework, 12);
  }
}
