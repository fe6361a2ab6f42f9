// Reviews an agent's result, which holds a planner draft (for the plan) and a trip source (for the published edition).

import { fieldOf, sameValue } from "../trip/records/values.ts";
import type { Plan, PlanTable, Trip } from "../trip/trip.ts";
import type { ChangeDraft, Flag, MergeContext } from "./change.ts";
import { diffPlanViews, type Views } from "./diff.ts";
import { mergeEdition } from "./edition.ts";
import { fieldsSetBy } from "./mentions.ts";
import { rewords } from "./wording.ts";

export interface ResultViews {
  /** The plan, read from the draft on top of the trip source. */
  plan: Views;
  /** The trip source alone. */
  source: Views;
  /** The names of the formats that each half is in. */
  formats: { plan: string; source: string };
}

/** Whether the change would overwrite an unpublished edit, which the agent could not see in the trip source. */
function overwritesUnpublished(
  { subject, operations }: ChangeDraft,
  { plan, published }: Trip,
  seen: Plan,
  source: Plan,
): boolean {
  const [mine, approved, shown, inSource] = [plan, published, seen, source].map((tables) =>
    tables?.[subject.table as PlanTable].get(subject.id),
  );
  if (!mine || !approved || subject.table === "stops") return false;
  const fields = fieldsSetBy(operations);
  return fields.some(
    (field) =>
      !["raw", "rank"].includes(field) &&
      !sameValue(fieldOf(mine, field), fieldOf(approved, field)) &&
      sameValue(fieldOf(shown, field), fieldOf(inSource, field)),
  );
}

/**
 * One change for each difference in the plan. A published trip gets one more, for its edition, that depends on those.
 */
export function proposeResult({ plan, source, formats }: ResultViews, { trip, base }: MergeContext): ChangeDraft[] {
  const drafts = diffPlanViews(plan, formats.plan, trip).map((draft) => {
    const flags: Flag[] = [];
    if (rewords(draft, trip.plan)) flags.push("rewords");
    if (overwritesUnpublished(draft, base, plan.seen, source.seen)) flags.push("conflict");
    return { ...draft, flags };
  });
  const current = trip.published;
  const approved = base.published;
  if (!current || !approved) return drafts;
  const ids = new Set(drafts.map(({ id }) => id));
  const edition = mergeEdition(current, { ...source, base: approved, current, format: formats.source }, (parts) => {
    const flags: Flag[] = parts.some((part) => rewords(part, current)) ? ["rewords"] : [];
    return { needs: parts.map(({ id }) => id).filter((id) => ids.has(id)), flags };
  });
  return [...drafts, ...edition];
}
