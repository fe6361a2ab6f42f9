import { equal } from "../../trip/json.ts";
import type { Problems } from "../../trip/problems.ts";
import { ruleId } from "../../trip/queries.ts";
import { pathOf } from "../../trip/records/validate.ts";
import { tidy } from "../../trip/records/values.ts";
import type { Rule } from "../../trip/trip.ts";
import type { SourceLogistics } from "./schema.ts";

export const COST_KEYS = { areas: "zoneCosts", places: "pairOverrides" } as const;
export const SKIP_KEYS = { areas: "skipZonePairs", places: "skipPairs" } as const;

/** One travel rule for each unordered pair of zones or nodes in the logistics. */
export function readRules(logistics: SourceLogistics, nodeIds: ReadonlySet<string>, problems: Problems): Rule[] {
  const rules = new Map<string, Rule>();
  const { withinZone } = logistics;
  if (withinZone) rules.set(ruleId("within"), { id: ruleId("within"), scope: "within", cost: tidy(withinZone) });

  for (const scope of ["areas", "places"] as const) {
    const ruleFor = (pair: string | string[], path: string): Rule | undefined => {
      const ends = (typeof pair === "string" ? pair.split(/[|｜]/) : pair).map((end) =>
        nodeIds.has(end) ? end : end.trim(),
      );
      const [a, b] = ends;
      const node = scope === "places" ? ends.find((end) => !nodeIds.has(end)) : undefined;
      if (!a || !b || ends.length > 2) problems.add(path, "problem.pair", { value: [pair].flat().join("|") });
      else if (node !== undefined) problems.add(path, "problem.unknown-node", { node });
      else return rules.get(ruleId(scope, a, b)) ?? { id: ruleId(scope, a, b), scope, a, b };
      return undefined;
    };
    for (const [pair, given] of Object.entries(logistics[COST_KEYS[scope]] ?? {})) {
      const path = pathOf("planning.logistics", [COST_KEYS[scope], pair]);
      const cost = tidy(given);
      const rule = ruleFor(pair, path);
      if (rule?.cost && !equal(rule.cost, cost))
        problems.add(path, "problem.pair-repeated", { pair: `${rule.a}|${rule.b}` });
      else if (rule) rules.set(rule.id, { ...rule, cost });
    }
    for (const [i, pair] of (logistics[SKIP_KEYS[scope]] ?? []).entries()) {
      const rule = ruleFor(pair, pathOf("planning.logistics", [SKIP_KEYS[scope], i]));
      if (rule) rules.set(rule.id, { ...rule, skip: true });
    }
  }
  return [...rules.values()];
}
