// Builds the solver's matrices of travel times and costs between a day's stops.

import { legBetween } from "../../trip/queries.ts";
import type { Day, Plan, Stop } from "../../trip/trip.ts";
import { staysAround } from "../places/whereabouts.ts";
import type { TimedStop } from "../timing/day-schedule.ts";
import { endPlaceOf, travelBetween, travelBetweenPlaces } from "../timing/travel.ts";
import type { Tour } from "./tour.ts";

/** The cost of an unknown travel time, which outweighs any known minutes. */
export const UNKNOWN = 2 ** 20;
/** The cost of an edge to or from a stop without a place. It only breaks ties: `Tour.nowhere` holds the real cost. */
const TIE = 2 ** -10;

/** A journey or a stay divides the day: nothing moves across it. */
export const dividesDay = ({ kind }: Stop): boolean => kind === "travel" || kind === "stay";

function stagesOf(stops: readonly TimedStop[]): number[] {
  let stage = 0;
  const stages = stops.map(({ stop }, i) => {
    const before = stops[i - 1]?.stop;
    if (!before || dividesDay(stop) || dividesDay(before)) stage++;
    return stage;
  });
  return [0, ...stages];
}

/** Only the present order has routed times. Comparing them with other orders' estimates would find false savings. */
function withoutRouted(plan: Plan): Plan {
  const legs = [...plan.legs].map(([id, leg]) => [id, leg.fetched ? { ...leg, fetched: undefined } : leg] as const);
  return { ...plan, legs: new Map(legs) };
}

export function travelMatrices(
  given: Plan,
  day: Day,
  stops: readonly TimedStop[],
): Pick<Tour, "time" | "cost" | "nowhere"> {
  const plan = withoutRouted(given);
  const size = stops.length + 1;
  const time = new Float64Array(size ** 2);
  const cost = new Float64Array(size ** 2);
  const bridge = new Float64Array(size ** 2);
  const [firstStay, lastStay] = staysAround(plan, day);
  const stages = stagesOf(stops);
  const is = [false, ...stops.map(({ stop, place }) => !place && stop.kind !== "travel")];
  for (const [a, left] of [undefined, ...stops].entries()) {
    const isBound = left && legBetween(plan, left.stop.id, stops[a]?.stop.id ?? "")?.booked;
    for (const [b, reached] of [undefined, ...stops].entries()) {
      const from = left ? endPlaceOf(plan, left.stop) : firstStay;
      const to = reached ? reached.place : lastStay;
      const direct = travelBetweenPlaces(plan, from, to);
      const way = left && reached ? travelBetween(plan, left.stop, reached.stop).minutes : undefined;
      // A missing or unlocated stay must not influence the order.
      const isSilent = way === undefined && (direct.source === "no-place" || direct.source === "unlocated");
      const step = (reached ? (stages[b] ?? 0) : (stages.at(-1) ?? 0) + 1) - (stages[a] ?? 0);
      const isAllowed = a !== b && (step === 0 || step === 1) && (!isBound || b === a + 1);
      const at = a * size + b;
      time[at] = way ?? 0;
      bridge[at] = isSilent ? 0 : (direct.minutes ?? UNKNOWN);
      if (!isAllowed) cost[at] = Infinity;
      else if (is[a] || is[b]) cost[at] = way === null ? TIE : (way ?? 0);
      else cost[at] = way === undefined ? (bridge[at] ?? 0) : (way ?? UNKNOWN);
    }
  }
  return { time, cost, nowhere: { is, bridge } };
}
