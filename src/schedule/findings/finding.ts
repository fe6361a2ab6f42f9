import type { Message, Params } from "../../trip/message.ts";
import type { Operation } from "../../trip/operations/operation.ts";
import type { Plan, RecordRef } from "../../trip/trip.ts";
import type { DaySchedule } from "../timing.ts";

/** Something about a plan that its traveller should know. */
export interface Finding {
  code: string;
  severity: "error" | "warning";
  params: Params;
  /** The first is the one that the finding is about. */
  records: RecordRef[];
  dayId?: string;
  fix?: Operation[];
}

/** A check that depends on one day alone, and so runs again only when that day changes. */
export type DayCheck = (schedule: DaySchedule) => Finding[];
export type TripCheck = (plan: Plan, days: readonly DaySchedule[]) => Finding[];

export function findingMessage({ code, params }: Pick<Finding, "code" | "params">): Message {
  return { code: `finding.${code}`, params };
}

/** The same for the same trouble in two versions of a plan, even if its figures differ. */
export function findingKey({ code, records }: Finding): string {
  return `${code}:${records[0]?.table}:${records[0]?.id}`;
}
