// The second half of a search step: add visits, the most worth for its minutes first, until no more fit.
import type { Random } from "../random.ts";
import { NO_DAY, type WorkingPlan } from "./working-plan.ts";

/** This many of the nearest unplanned visits are always tried. The others are tried by chance, which saves most of the work. */
const ALWAYS_TRIED = 15;

export class VisitAdder {
  /** A typical visit's minutes, with its travel. It sets how much minutes matter beside scores. */
  usualLoad = 1;

  readonly #plan: WorkingPlan;
  readonly #random: Random;
  /** The share of recent plans that had each visit. */
  readonly #popularity: Float64Array;
  /** How much each visit is wanted in this step. */
  readonly #weight: Float64Array;
  #extraLoad = 0;
  // The options that are open: a visit, the day and gap where it fits, and how good that is.
  readonly #visit: Int32Array;
  readonly #day: Int32Array;
  readonly #gap: Int32Array;
  readonly #merit: Float64Array;
  #count = 0;

  constructor(plan: WorkingPlan, random: Random) {
    const most = plan.visits.length * plan.openDays.length;
    this.#plan = plan;
    this.#random = random;
    this.#popularity = new Float64Array(plan.dayOf.length).fill(0.5);
    this.#weight = new Float64Array(plan.dayOf.length);
    this.#visit = new Int32Array(most);
    this.#day = new Int32Array(most);
    this.#gap = new Int32Array(most);
    this.#merit = new Float64Array(most);
  }

  /** Counts the present plan towards each visit's popularity. */
  sample(): void {
    for (const visit of this.#plan.visits) {
      const popularity = this.#popularity[visit] as number;
      this.#popularity[visit] = popularity + 0.003 * (Number(this.#plan.dayOf[visit] !== NO_DAY) - popularity);
    }
  }

  #addOption(visit: number, day: number, gap: number, merit: number): void {
    const index = this.#count++;
    this.#visit[index] = visit;
    this.#day[index] = day;
    this.#gap[index] = gap;
    this.#merit[index] = merit;
  }

  #tryDay(visit: number, day: number): void {
    const route = this.#plan.route(day);
    const gap = route.cheapestGap(visit);
    if (gap < 0) return;
    const keptShare = 1 - route.addedCost(visit) / (this.#plan.problem.scores[visit] as number);
    const merit = ((this.#weight[visit] as number) * keptShare) / (Math.max(0, route.addedLoad) + this.#extraLoad);
    if (keptShare > 0) this.#addOption(visit, day, gap, merit);
  }

  /** Each step weighs scores, minutes and chance differently, so that the same room is filled in different ways. */
  #listOptions(nearby: readonly number[]): void {
    const { dayOf, isUntried, openDays, changedDays, problem } = this.#plan;
    const random = this.#random;
    const style = random.fraction();
    const noise = 0.4 * random.fraction();
    this.#extraLoad = this.usualLoad * (random.chance(0.2) ? 3 : 0.001 + 0.1 * random.fraction());
    let rank = 0;
    for (const visit of nearby) {
      if (dayOf[visit] !== NO_DAY) continue;
      const isNew = isUntried[visit];
      if (!isNew && ++rank > ALWAYS_TRIED && !random.chance(0.05 + 1.5 * (this.#popularity[visit] as number))) continue;
      const score = problem.scores[visit] as number;
      const worth = style < 0.9 ? score * (style < 0.5 ? 1 : score) : 1;
      const luck = 1 + noise * random.fraction();
      // Putting a removed visit last lets another take its place.
      this.#weight[visit] = worth * luck * luck * (isNew && random.chance(0.15) ? 0.01 : 1);
      isUntried[visit] = 0;
      for (const day of isNew ? openDays : changedDays) this.#tryDay(visit, day);
    }
  }

  /** `nearby` lists every visit, nearest to the removed ones first. */
  fill(nearby: readonly number[]): void {
    this.#listOptions(nearby);
    const merits = this.#merit;
    while (this.#count > 0) {
      const count = this.#count;
      let best = 0;
      for (let index = 1; index < count; index++)
        if ((merits[index] as number) > (merits[best] as number)) best = index;
      const added = this.#visit[best] as number;
      const changedDay = this.#day[best] as number;
      this.#plan.insert(added, changedDay, this.#gap[best] as number);
      // The remaining options are written over the list as it is read.
      this.#count = 0;
      for (let index = 0; index < count; index++) {
        const visit = this.#visit[index] as number;
        const day = this.#day[index] as number;
        if (visit === added) continue;
        if (day === changedDay) this.#tryDay(visit, day);
        else this.#addOption(visit, day, this.#gap[index] as number, merits[index] as number);
      }
    }
  }
}
