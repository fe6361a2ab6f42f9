import type { Words } from "../../../messages/words.ts";
import type { RulePair } from "../../../trip/edits/rules.ts";
import { labelOf } from "../../../trip/text/labels.ts";
import type { Plan } from "../../../trip/trip.ts";

export function pairName({ t, say }: Words, plan: Plan, pair: RulePair): string {
  const { scope, a = "", b } = pair;
  if (scope === "within") return t("matrix.rules.within");
  if (a === b) return t("matrix.rule.within", { name: plan[scope].get(a)?.name ?? "" });
  return say(labelOf(plan, "rules", { id: "", ...pair }));
}
