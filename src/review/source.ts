// Reviews a revised trip source. It updates the published edition, and the working plan only where that is safe.

import { editionOf } from "../trip/edition.ts";
import { setTripZone } from "../trip/edits/set-zone.ts";
import { infoOf } from "../trip/queries.ts";
import { isUsed } from "../trip/records/references.ts";
import { fieldOf, sameValue } from "../trip/records/values.ts";
import { ONLY, type Plan, type PlanTable, type Trip } from "../trip/trip.ts";
import { type ChangeDraft, changeId } from "./change.ts";
import { diffPlanViews } from "./diff.ts";
import { type EditionMerge, mergeEdition } from "./edition.ts";
import { fieldsSetBy } from "./mentions.ts";

const POOL: readonly string[] = ["areas", "places", "rules"];
const COPY: readonly string[] = ["info", "phases", "days"];

/** Carries one edition change over to the working plan: as it is, flagged as a conflict, or not at all. */
function forPlan(draft: ChangeDraft, base: Plan, plan: Plan): ChangeDraft[] {
  const { action, subject, operations } = draft;
  const [then, now] = [base, plan].map((tables) => tables[subject.table as PlanTable].get(subject.id));
  const fields = fieldsSetBy(operations);
  const isEdited = fields.some((field) => field !== "raw" && !sameValue(fieldOf(then, field), fieldOf(now, field)));
  if (COPY.includes(subject.table)) {
    return action === "update" && now && !isEdited && !fields.includes("phaseId") ? [draft] : [];
  }
  if (!POOL.includes(subject.table)) return [];
  if (action === "delete") return isUsed(plan, subject) ? [] : [draft];
  return action === "update" && !now ? [] : [isEdited ? { ...draft, flags: ["conflict"] } : draft];
}

/**
 * One change for the published edition, plus changes to the plan's places, travel rules and unedited text. The plan's
 * order of days and stops is left alone, and places that it uses are not deleted.
 */
export function proposeSource(editions: Omit<EditionMerge, "current">, trip: Trip): ChangeDraft[] {
  const { base, format } = editions;
  const drafts = diffPlanViews(editions, format, trip);
  return [
    ...mergeEdition(trip.published, { ...editions, current: trip.published ?? editionOf(trip.plan) }),
    ...drafts.flatMap((draft) => forPlan(draft, base, trip.plan)),
  ];
}

/** One change that gives the file's time zone to a trip that has none, and to its days. */
export function proposeZone({ plan }: Trip, zone: string | undefined): ChangeDraft[] {
  if (zone === undefined || infoOf(plan).zone !== undefined) return [];
  const subject = { table: "info", id: ONLY } as const;
  return [{ id: changeId("update", subject, "zone"), action: "update", subject, operations: setTripZone(plan, zone) }];
}
