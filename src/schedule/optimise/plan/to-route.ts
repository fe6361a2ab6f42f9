import { compareText, isLocated, type Located } from "../../../trip/queries.ts";
import { lookUp } from "../../../trip/records/references.ts";
import type { Plan } from "../../../trip/trip.ts";
import { gettingAroundOn } from "../../timing/getting-around.ts";
import type { RouteMode } from "../../timing/routed.ts";

/** What one table of routed times should hold: at most `most` places, with the stays first and the planned ones last. */
export function tableToRoute(plan: Plan, most: number): { mode: RouteMode; places: Located[] } {
  const around = gettingAroundOn(plan);
  const stays = new Set([...plan.days.values()].map(({ stayPlaceId }) => stayPlaceId));
  const rank = ({ id }: Located): number =>
    stays.has(id) ? 0 : 1 + Number(lookUp(plan.stops, "placeId", id).some(({ dayId }) => dayId !== undefined));
  const places = [...plan.places.values()].filter(isLocated).sort((a, b) => rank(a) - rank(b));
  // The order by id makes the same request, which is cached, after places have been planned.
  const chosen = places.slice(0, most).sort((a, b) => compareText(a.id, b.id));
  return { mode: around === "car" || around === "bike" ? around : "walk", places: chosen };
}
