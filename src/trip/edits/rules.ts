import type { Operation } from "../operations/operation.ts";
import { ruleId } from "../queries.ts";
import type { Cost } from "../records/place.ts";
import type { Plan, Rule } from "../trip.ts";
import { create, update } from "./basic.ts";

/** What a rule is about: any one area, two areas or two places. */
export type Pair = Pick<Rule, "scope" | "a" | "b">;

/** A cost, "not considered", or no rule, which leaves the pair to the next rule that applies. */
export type Ruling = Cost | "skip" | "none";

export function ruleFor(plan: Plan, { scope, a, b }: Pair): Rule | undefined {
  return plan.rules.get(ruleId(scope, a, b));
}

/** Replaces the pair's rule as the person saw it. Skipping a pair keeps its cost, for when it is considered again. */
export function setRule({ scope, a, b }: Pair, seen: Rule | undefined, ruling: Ruling): Operation[] {
  const id = ruleId(scope, a, b);
  if (ruling === "none") return seen ? [{ op: "remove", table: "rules", id }] : [];
  const values = ruling === "skip" ? { skip: true } : { cost: ruling, skip: null };
  // Adding is ignored where someone else has just made the rule. Setting it apart makes that a clash instead.
  const blank: Rule = { id, scope, ...(scope !== "within" && { a, b }) };
  return [...(seen ? [] : [create("rules", blank)]), ...update("rules", seen ?? blank, values)];
}
