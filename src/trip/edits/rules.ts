import type { Operation } from "../engine/operation.ts";
import { ruleId } from "../queries.ts";
import type { Cost } from "../records/place.ts";
import { lookUp } from "../records/references.ts";
import type { Area, Plan, Rule } from "../trip.ts";
import { create, removeSeen, update } from "./basic.ts";

/** The subject of a travel rule: within any one area, between two areas, or between two places. */
export type RulePair = Pick<Rule, "scope" | "a" | "b">;

/** A cost, "not considered", or no rule, which leaves the pair to the next rule that applies. */
export type RuleValue = Cost | "skip" | "none";

export function ruleFor(plan: Plan, { scope, a, b }: RulePair): Rule | undefined {
  return plan.rules.get(ruleId(scope, a, b));
}

/** Replaces the pair's rule. Skipping a pair keeps its cost, in case the skip is turned off later. */
export function setRule({ scope, a, b }: RulePair, seen: Rule | undefined, ruling: RuleValue): Operation[] {
  const id = ruleId(scope, a, b);
  if (ruling === "none") return seen ? [removeSeen("rules", seen)] : [];
  const values = ruling === "skip" ? { skip: true } : { cost: ruling, skip: null };
  const blank: Rule = { id, scope, ...(scope !== "within" && { a, b }) };
  return [...(seen ? [] : [create("rules", blank)]), ...update("rules", seen ?? blank, values)];
}

/** Saves an area, adding it if `seen` is undefined. `members` maps place ids to true (join) or false (leave). */
export function saveArea(
  plan: Plan,
  seen: Area | undefined,
  area: Area,
  members: ReadonlyMap<string, boolean>,
): Operation[] {
  const regrouped = [...members].flatMap(([id, joins]) => {
    const place = plan.places.get(id);
    if (!place || (!joins && place.areaId !== area.id)) return [];
    return update("places", place, { areaId: joins ? area.id : null });
  });
  return [...(seen ? update("areas", seen, { name: area.name }) : [create("areas", area)]), ...regrouped];
}

export function sizeOfArea(plan: Plan, { id }: Area): number {
  return lookUp(plan.places, "areaId", id).length;
}
