import type { Chances } from "./chances.ts";
import { tidied, withPoint } from "./day-order.ts";
import { byPriority, type Draft, isPlaced, priorityOf, SCORES } from "./draft.ts";
import type { ModelDay } from "./model.ts";

/** The most travel that a restaurant may add to a day for dinner. Lunch interrupts the day, so it gets half. */
const MEAL_DETOUR = { must: 240, wish: 70, maybe: 40 };

/** Puts each restaurant in the place of the meal that it is nearest to. Those that are most on the way choose first. */
export function addRestaurants(drafts: readonly Draft[], days: readonly ModelDay[], wishes: readonly Chances[]): void {
  const bestSeat = (point: number, wish: Chances): { cost: number; take: () => void } | undefined => {
    if (isPlaced(drafts, point)) return undefined;
    let best: ReturnType<typeof bestSeat>;
    for (const draft of drafts) {
      const { day, timed: before } = draft;
      for (const at of before.order) {
        const meal = day.points[at]?.meal;
        const windows = meal && wish.meals?.[days.indexOf(day)]?.[meal];
        if (!windows?.length) continue;
        day.windows[point] = windows;
        const timed = withPoint(
          day,
          before.order.filter((other) => other !== at),
          point,
        );
        if (!timed || timed.travel - before.travel > MEAL_DETOUR[priorityOf(wish)] / (meal === "lunch" ? 2 : 1))
          continue;
        // Nobody crosses town for dinner after a long journey or a day at a theme park.
        const cost = (timed.travel - before.travel) * (day.frame.isFirst || draft.isTaken ? 2 : 1);
        const take = (): void => {
          day.windows[point] = windows;
          draft.timed = tidied(day, timed);
        };
        if (!best || cost < best.cost) best = { cost, take };
      }
    }
    return best;
  };
  const restaurants = byPriority(wishes, ({ meals }) => meals !== undefined).map(([point, wish]) => {
    const rank = (bestSeat(point, wish)?.cost ?? 0) - SCORES[priorityOf(wish)] * 10;
    return { point, wish, rank };
  });
  for (const { point, wish } of restaurants.sort((a, b) => a.rank - b.rank)) bestSeat(point, wish)?.take();
}
