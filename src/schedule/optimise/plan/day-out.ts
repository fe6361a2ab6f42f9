// Lengthens visits that are far from the stay. Nobody rides for hours to spend one hour there.
import { isLocated } from "../../../trip/queries.ts";
import type { Plan } from "../../../trip/trip.ts";
import { groupNearby, metersBetween } from "../../places/geo.ts";
import { NEAR_METERS } from "../../places/whereabouts.ts";
import type { PlanningDay } from "./chances.ts";
import { LONG_VISIT, WHOLE_DAY } from "./draft.ts";
import { hasLuggage } from "./frame.ts";
import type { PaceLimits } from "./pace.ts";
import type { LocatedWish } from "./wishes.ts";

/** A visit this short, such as a viewpoint's, is no longer for being far away. */
const GLANCE = 20;
const BETWEEN_VISITS = 20;
const STEP = 15;

/** The shortest way from a stay and back. Undefined without stays, or if the place is near one or on a day's way. */
function roundTrip({ place }: LocatedWish, days: readonly PlanningDay[]): number | undefined {
  let least: number | undefined;
  for (const day of days) {
    const { anchors, travel, schedule } = day;
    if (anchors.some((anchor) => metersBetween(anchor.place, place) <= NEAR_METERS)) return undefined;
    const [from, to] = [schedule.lastNight?.place, schedule.tonight?.place];
    if (!isLocated(from) || !isLocated(to) || hasLuggage(day)) continue;
    const way = travel(from, place) + travel(place, to);
    if (way < 1.5 * travel(from, to)) return undefined;
    least = Math.min(least ?? way, way);
  }
  return least;
}

/** Far places without a typed length fill a day: alone, or with the others that are saved near them. */
export function withDaysOut(
  plan: Plan,
  wishes: readonly LocatedWish[],
  days: readonly PlanningDay[],
  pace: PaceLimits,
): LocatedWish[] {
  const far = wishes.flatMap((wish) => {
    const way = wish.stop.kind === "meal" ? undefined : roundTrip(wish, days);
    return way === undefined ? [] : { ...wish, way };
  });
  const lengths = new Map<string, number>();
  for (const group of groupNearby(far, ({ place }) => place, NEAR_METERS / 2)) {
    const guessed = group.filter(
      ({ stop, place }) => place.duration === undefined && !plan.stops.has(stop.id) && stop.duration > GLANCE,
    );
    const busy = group.reduce((sum, { stop }) => sum + stop.duration + BETWEEN_VISITS, group[0].way);
    const extra = STEP * Math.floor((pace.active - busy) / guessed.length / STEP);
    for (const { stop } of guessed) {
      const length = group.length === 1 ? WHOLE_DAY : Math.min(LONG_VISIT, stop.duration + extra);
      lengths.set(stop.id, Math.max(stop.duration, length));
    }
  }
  return wishes.map(({ stop, place }) => ({
    place,
    stop: { ...stop, duration: lengths.get(stop.id) ?? stop.duration },
  }));
}
