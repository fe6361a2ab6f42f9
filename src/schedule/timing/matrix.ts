import { type RulePair, ruleFor } from "../../trip/edits/rules.ts";
import { readerOf } from "../../trip/engine/reader.ts";
import { isLocated, ruleId, stopsOf } from "../../trip/queries.ts";
import type { Cost } from "../../trip/records/place.ts";
import type { Place, Plan } from "../../trip/trip.ts";
import { metersBetween } from "../places/geo.ts";
import { estimate } from "./estimate.ts";
import { gettingAroundOn, likelyMode } from "./getting-around.ts";
import { scheduleOf } from "./schedule.ts";
import { endPlaceOf, placeOf, type Travel, travelBetweenPlaces } from "./travel.ts";

/** The pair of areas that no rule covers, with two places between which the plan travels. */
export interface MissingRule {
  pair: RulePair;
  from: Place;
  to: Place;
}

/** The travel between two areas, for places that have no rule of their own. */
export function travelBetweenAreas(plan: Plan, a: string, b: string): Travel {
  // Dummy ids that no record has, so that no place rule matches.
  const somewhere = (id: string, areaId: string): Place => ({ id, rank: 0, name: "", kind: "activity", areaId });
  return travelBetweenPlaces(plan, somewhere("", a), somewhere(" ", b));
}

/** The rule that would cover two places that both have an area. */
function areaPairOf(from: Place, to: Place): RulePair {
  return from.areaId === to.areaId ? { scope: "within" } : { scope: "areas", a: from.areaId, b: to.areaId };
}

/** The rules that could apply between two areas, highest priority first. */
export function pairsOverAreas(a: string, b: string): RulePair[] {
  return [{ scope: "areas", a, b }, ...(a === b ? [{ scope: "within" as const }] : [])];
}

/** The rules that could apply between two places, highest priority first. */
export function pairsOverPlaces(from: Place, to: Place): RulePair[] {
  const wider = from.areaId !== undefined && to.areaId !== undefined ? pairsOverAreas(from.areaId, to.areaId) : [];
  return [{ scope: "places", a: from.id, b: to.id }, ...wider];
}

/** The places that a day passes through, in order and each once. */
export function placesOfDay(plan: Plan, dayId: string): Place[] {
  return [
    ...new Set(
      stopsOf(plan, dayId).flatMap((stop) => [placeOf(plan, stop) ?? [], endPlaceOf(plan, stop) ?? []].flat()),
    ),
  ];
}

/** The area pairs that the plan travels between but has no rule for, in the trip's order. */
export function missingRules(plan: Plan): MissingRule[] {
  const gaps = new Map<string, MissingRule>();
  const ways = scheduleOf(plan).flatMap(({ stops, wayBack, wayBackEnds }) => [
    ...stops,
    { way: wayBack, wayEnds: wayBackEnds },
  ]);
  for (const { way, wayEnds: { from, to } = {} } of ways) {
    if (way?.source !== "no-rule" || !from || !to) continue;
    const pair = areaPairOf(from, to);
    const id = ruleId(pair.scope, pair.a, pair.b);
    if (!gaps.has(id)) gaps.set(id, { pair, from, to });
  }
  return [...gaps.values()];
}

/** How many places of each area are sampled for distances. */
const SAMPLE = 12;

function distances(plan: Plan, { scope, a, b }: RulePair): number[] {
  const reader = readerOf(plan);
  if (scope === "within")
    return [...plan.areas.keys()].flatMap((id) => distances(plan, { scope: "areas", a: id, b: id }));
  const [from = [], to = []] = [a, b].map((id) =>
    (scope === "places" ? [reader.get("places", id)] : reader.where("places", "areaId", id))
      .filter(isLocated)
      .slice(0, SAMPLE),
  );
  return from.flatMap((one) => to.filter((other) => other !== one).map((other) => metersBetween(one, other)));
}

/**
 * The initial cost for a rule's form: its existing cost, else an estimate for the median distance between its places.
 */
export function suggestedCost(plan: Plan, pair: RulePair, way?: Travel): Cost | undefined {
  const own = ruleFor(plan, pair)?.cost;
  if (own) return own;
  // Opened from a way in the plan, the form starts from what that way shows.
  if (way?.minutes) return { minutes: way.minutes, mode: way.mode, effort: way.effort, confidence: way.confidence };
  const meters = distances(plan, pair).sort((x, y) => x - y);
  const middle = meters[Math.floor(meters.length / 2)];
  if (middle === undefined) return undefined;
  const { minutes, mode } = estimate(middle, likelyMode(middle, gettingAroundOn(plan)));
  return { minutes, mode, effort: 1 + [20, 60, 120].filter((limit) => minutes > limit).length, confidence: "rough" };
}
