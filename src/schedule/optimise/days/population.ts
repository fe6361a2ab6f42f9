// Several different plans that lend each other whole days. One annealed plan alone settles on the wrong neighbourhoods.
import type { Random } from "../random.ts";
import type { RatedPlan } from "./anneal-days.ts";
import type { SavedPlan, WorkingPlan } from "./working-plan.ts";

/** The share of one plan's ways that the other also takes. */
function likeness(a: SavedPlan, b: SavedPlan): number {
  const waysOf = (plan: SavedPlan): string[] =>
    plan.flatMap((points) => points.slice(1, -1).map((point, index) => `${point} ${points[index + 2]}`));
  const ways = waysOf(b);
  const known = new Set(waysOf(a));
  return ways.filter((way) => known.has(way)).length / Math.max(1, ways.length);
}

export class Population {
  /** The most promising first. */
  readonly #members: RatedPlan[];
  readonly #plan: WorkingPlan;
  readonly #random: Random;

  constructor(members: readonly RatedPlan[], plan: WorkingPlan, random: Random) {
    this.#members = members.toSorted((a, b) => b.promise - a.promise);
    this.#plan = plan;
    this.#random = random;
  }

  /** Copies a day from `donor`. Of the days with the same limits, it tends to replace the one that has least left. */
  #withDayFrom(days: SavedPlan, donor: SavedPlan): SavedPlan {
    const { problem, openDays } = this.#plan;
    const source = this.#random.pick(openDays);
    const points = donor[source] as number[];
    const taken = new Set(this.#plan.visitsIn(points));
    const rest = days.map((day) => day.filter((point) => !taken.has(point)));
    const alike = openDays.filter((day) => problem.days[day] === problem.days[source]);
    const losses = alike.map((day) => {
      const score = (rest[day] as number[]).reduce((sum, point) => sum + (problem.scores[point] as number), 0);
      return score * (1 + 0.3 * this.#random.fraction());
    });
    return rest.with(alike[losses.indexOf(Math.min(...losses))] as number, points);
  }

  /** One of the better plans, usually with some days of another. */
  crossed(): SavedPlan {
    const random = this.#random;
    const size = this.#members.length;
    const first = Math.min(random.below(size), random.below(size));
    const donor = this.#members[(first + 1 + random.below(size - 1)) % size] as RatedPlan;
    let { days } = this.#members[first] as RatedPlan;
    const count = days.length > 1 && random.chance(0.8) ? 1 + random.below(days.length / 2) : 0;
    for (let i = 0; i < count; i++) days = this.#withDayFrom(days, donor.days);
    return days;
  }

  /** A plan competes with the member that it resembles by more than `mostAlike`, or else with the worst. */
  offer(plan: RatedPlan, mostAlike: number): void {
    const members = this.#members;
    const likenesses = members.map(({ days }) => likeness(days, plan.days));
    const greatest = Math.max(...likenesses);
    const rival = greatest > mostAlike ? likenesses.indexOf(greatest) : members.length - 1;
    if (plan.promise > (members[rival] as RatedPlan).promise) members[rival] = plan;
    members.sort((a, b) => b.promise - a.promise);
  }
}
