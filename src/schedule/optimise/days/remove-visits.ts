// The first half of a search step: make room around one visit. Each returns whether the days still keep their limits.
import type { Random } from "../random.ts";
import { NO_DAY, type WorkingPlan } from "./working-plan.ts";

const MOST_DAYS = 3;
const USUAL_RUN = 4;

/** Removes a run of visits from each of the first few days that pass the `nearby` visits. */
export function removeRuns(plan: WorkingPlan, nearby: readonly number[], random: Random): boolean {
  const days = 1 + random.below(Math.min(plan.routes.length, MOST_DAYS));
  for (const visit of nearby) {
    const day = plan.dayOf[visit] as number;
    if (day === NO_DAY || plan.isChanged(day)) continue;
    const route = plan.route(day);
    const count = route.points.length - 2;
    const length = Math.min(count, 1 + random.below(random.chance(0.1) ? count : USUAL_RUN));
    const from = route.points.indexOf(visit) - random.below(length);
    plan.remove(day, Math.max(1, Math.min(count - length + 1, from)), length);
    // Time saved elsewhere in the day makes room here too.
    const more = random.chance(0.4) ? 1 + random.below(2) : 0;
    for (let i = 0; i < more; i++) plan.remove(day, 1 + random.below(route.points.length - 2), 1);
    if (!route.update()) return false;
    if (plan.changedDays.length >= days) break;
  }
  return true;
}

/** Swaps the later visits of two days, as far as they fit. This moves a whole neighbourhood to another day. */
export function swapEndings(plan: WorkingPlan, nearby: readonly number[], random: Random): boolean {
  const first = plan.dayOf[nearby[0] as number] as number;
  const second = random.pick(plan.openDays);
  if (first === NO_DAY || first === second) return false;
  const share = random.fraction();
  const days = [first, second];
  const endings = days.map((day) => {
    const { points } = plan.route(day);
    const from = 1 + Math.floor(share * (points.length - 2));
    const ending = plan.visitsIn(points.slice(from));
    plan.remove(day, from, points.length - from);
    return ending;
  });
  if (!days.every((day) => plan.route(day).update())) return false;
  for (const [index, day] of days.entries()) {
    for (const visit of endings[1 - index] as number[]) {
      const gap = plan.route(day).cheapestGap(visit);
      if (gap >= 0) plan.insert(visit, day, gap);
    }
  }
  return true;
}
