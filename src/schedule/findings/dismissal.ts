// A dismissed finding stays hidden while it has the same key and has not become much worse.
import { update } from "../../trip/edits/basic.ts";
import type { Operation } from "../../trip/engine/operation.ts";
import { infoOf } from "../../trip/queries.ts";
import type { Info, Plan } from "../../trip/trip.ts";
import { type Finding, findingKey } from "./finding.ts";

/** How many minutes worse a dismissed finding may get before it is shown again. */
const LEEWAY = 15;

/** Contexts that word the same problem in another way. */
const WORDINGS: unknown[] = ["rough", "arrival", "departure", "connection"];

function dismissalOf(finding: Finding): { key: string; minutes?: number } {
  const { dayId, params } = finding;
  const variant = WORDINGS.includes(params.context) ? undefined : params.context;
  const key = [findingKey(finding), dayId, params.date, variant].filter(Boolean).join(":");
  return typeof params.minutes === "number" ? { key, minutes: params.minutes } : { key };
}

export function isDismissed(plan: Plan, finding: Finding): boolean {
  const { dismissed } = infoOf(plan);
  if (!dismissed) return false;
  const { key, minutes = 0 } = dismissalOf(finding);
  return dismissed.some((one) => one.key === key && minutes <= (one.minutes ?? 0) + LEEWAY);
}

function otherDismissals(plan: Plan, finding: Finding): NonNullable<Info["dismissed"]> {
  const { key } = dismissalOf(finding);
  return infoOf(plan).dismissed?.filter((one) => one.key !== key) ?? [];
}

export function dismiss(plan: Plan, finding: Finding): Operation[] {
  return update("info", infoOf(plan), { dismissed: [...otherDismissals(plan, finding), dismissalOf(finding)] });
}

export function undismiss(plan: Plan, finding: Finding): Operation[] {
  return update("info", infoOf(plan), { dismissed: otherDismissals(plan, finding) });
}
