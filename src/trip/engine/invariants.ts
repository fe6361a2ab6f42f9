import { LIMITS } from "../limits.ts";
import { type Message, message, type Params } from "../message.ts";
import { daysOf, ruleId } from "../queries.ts";
import { REFERENCES, targetsOf } from "../records/references.ts";
import { labelOf, nounOf } from "../text/labels.ts";
import { parseInstant } from "../time/zone.ts";
import { type Booking, type Leg, ONLY, type PlanTable, type RecordRef, type Stop } from "../trip.ts";
import type { Patch, PatchEntry } from "./patch.ts";
import type { Reader } from "./reader.ts";

/** A broken invariant, with the records that break it. */
export interface Violation extends Message {
  records: RecordRef[];
}

type Report = (code: string, params?: Params, ...others: RecordRef[]) => void;

const SINGLETONS = new Set(["info", "brief", "safety"]);

/** Checks the invariants that a patch could have broken, against the state after it. */
export function checkInvariants(state: Reader, patch: Patch): Violation[] {
  const violations: Violation[] = [];
  for (const entry of patch) {
    const { table, id } = entry;
    const report: Report = (code, params, ...others) => {
      const record = entry.after ?? entry.before;
      const label = record ? labelOf(state, table, record) : id;
      violations.push({ code, params: { label, noun: nounOf(table), ...params }, records: [{ table, id }, ...others] });
    };
    if (entry.after) checkRecord(state, entry, report);
    else checkUnused(state, entry, report);
  }
  const days = patch.filter((entry) => entry.table === "days" && entry.after);
  return days.length > 0 ? [...violations, ...checkDays(state, days)] : violations;
}

function checkRecord(state: Reader, { table, id, after }: PatchEntry, report: Report): void {
  for (const target of targetsOf(table, after ?? {})) {
    if (!state.get(target.table as PlanTable, target.id)) {
      report("problem.dangling", { target: nounOf(target.table), id: target.id }, target);
    }
  }
  if (SINGLETONS.has(table) && id !== ONLY) report("problem.wrong-id", { expected: ONLY });
  if (!after) return;
  if (table === "stops") checkStop(state, after, report);
  if (table === "legs") checkLeg(state, after, report);
  if (table === "bookings") checkBooking(after, report);
  if (table === "notes" && after.dayId === undefined) report("problem.note-without-day");
  if (table === "rules") {
    const expected = ruleId(after.scope, after.a, after.b);
    if (after.scope !== "within" && (after.a === undefined || after.b === undefined))
      report("problem.rule-without-pair");
    else if (id !== expected) report("problem.wrong-id", { expected });
  }
}

function checkUnused(state: Reader, { table, id, published }: PatchEntry, report: Report): void {
  if (table === "info" && !published) report("problem.trip-deleted");
  for (const reference of REFERENCES.filter(({ to }) => to === table)) {
    for (const user of state.where(reference.table, reference.field, id)) {
      if (reference.when?.(user) === false) continue;
      const params = { user: labelOf(state, reference.table, user) };
      report("problem.still-used", params, { table: reference.table, id: user.id });
    }
  }
}

function checkStop(state: Reader, stop: Stop, report: Report): void {
  if (stop.duration < 0) report("problem.ends-before-start");
  if (stop.duration > LIMITS.minutes || Math.abs(stop.pin ?? 0) > LIMITS.minutes) {
    report("problem.too-far-in-time", { limit: LIMITS.days });
  }
  const ancestors = new Set<string>();
  for (let at = state.get("stops", stop.parentId); at && !ancestors.has(at.id); at = state.get("stops", at.parentId)) {
    ancestors.add(at.id);
  }
  if (ancestors.has(stop.id)) report("problem.parent-cycle");
  for (const leg of [...state.where("legs", "fromId", stop.id), ...state.where("legs", "toId", stop.id)]) {
    if (crossesDays(state, leg)) {
      report("problem.leg-across-days", { label: labelOf(state, "legs", leg) }, { table: "legs", id: leg.id });
    }
  }
}

/** Whether a leg's stops exist but are not on one day. */
export function crossesDays(state: Reader, leg: Leg): boolean {
  const from = state.get("stops", leg.fromId);
  const to = state.get("stops", leg.toId);
  return from !== undefined && to !== undefined && (from.dayId === undefined || from.dayId !== to.dayId);
}

function checkLeg(state: Reader, leg: Leg, report: Report): void {
  const ends = [leg.fromId, leg.toId].map((id): RecordRef => ({ table: "stops", id }));
  if (leg.fromId === leg.toId) report("problem.leg-to-itself");
  else if (crossesDays(state, leg)) report("problem.leg-across-days", {}, ...ends);
  const twin = state
    .where("legs", "fromId", leg.fromId)
    .find((other) => other.toId === leg.toId && other.id !== leg.id);
  if (twin) report("problem.leg-repeated", {}, { table: "legs", id: twin.id });
}

function checkBooking({ start, end }: Booking, report: Report): void {
  if (start && end && (parseInstant(end) ?? 0) < (parseInstant(start) ?? 0)) report("problem.ends-before-start");
}

function checkDays(state: Reader, changed: Patch): Violation[] {
  const days = daysOf(state);
  const records = changed.map(({ table, id }) => ({ table, id }));
  if (days.length > LIMITS.days) return [{ ...message("problem.too-many-days", { limit: LIMITS.days }), records }];
  const seen = new Set<string>();
  const split = new Set<string>();
  days.forEach(({ phaseId }, i) => {
    if (phaseId === undefined) return;
    if (seen.has(phaseId) && days[i - 1]?.phaseId !== phaseId) split.add(phaseId);
    seen.add(phaseId);
  });
  return [...split].map((id) => ({
    ...message("problem.phase-split", { label: state.get("phases", id)?.label ?? id }),
    records,
  }));
}
