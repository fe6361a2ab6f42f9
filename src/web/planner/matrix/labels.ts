import type { Words } from "../../../messages/words.ts";
import type { Pair } from "../../../trip/edits/rules.ts";
import { MODES } from "../../../trip/kinds.ts";
import { labelOf } from "../../../trip/labels.ts";
import type { Plan } from "../../../trip/trip.ts";

export const EFFORTS = ["1", "2", "3", "4"] as const;
export const CONFIDENCES = ["rough", "checked"] as const;

export function pairName({ t, say }: Words, plan: Plan, pair: Pair): string {
  const { scope, a = "", b } = pair;
  if (scope === "within") return t("matrix.rules.within");
  if (a === b) return t("matrix.rule.within", { name: plan[scope].get(a)?.name ?? "" });
  return say(labelOf(plan, "rules", { id: "", ...pair }));
}

/** A file may say the mode and the confidence in its own words, which are shown as they are. */
export function modeName({ t }: Words, mode: string): string {
  const known = MODES.find((name) => name === mode);
  return known ? t(`mode.${known}`) : mode;
}

export function confidenceName({ t }: Words, confidence: string): string {
  const known = CONFIDENCES.find((name) => name === confidence);
  return known ? t(`matrix.confidence.${known}`) : confidence;
}

export function effortName({ t }: Words, effort: number | string): string {
  const known = EFFORTS.find((level) => level === String(effort));
  return known ? t(`matrix.effort.${known}`) : String(effort);
}
