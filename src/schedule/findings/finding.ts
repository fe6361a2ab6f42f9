import type { Message, Params } from "../../trip/message.ts";
import type { Plan, RecordRef, Stop } from "../../trip/trip.ts";
import type { DaySchedule } from "../timing/time-day.ts";

/** Something about a plan that its traveller should know. */
export interface Finding {
  code: string;
  severity: "error" | "warning";
  /** `minutes`, where there is one, is by how much it is wrong. */
  params: Params;
  /** The first is the one that the finding is about. */
  records: RecordRef[];
  dayId?: string;
}

/**
 * A check that depends on one day and the day before it, and so runs again only when one of them changes. It may read
 * from the plan the places that their stops name, and nothing else.
 */
export type DayCheck = (schedule: DaySchedule, previous: DaySchedule | undefined, plan: Plan) => Finding[];
export type TripCheck = (plan: Plan, days: readonly DaySchedule[]) => Finding[];

export function findingMessage({ code, params }: Pick<Finding, "code" | "params">): Message {
  return { code: `finding.${code}`, params };
}

/** The same for the same trouble in two versions of a plan, even if its figures differ. */
export function findingKey({ code, records }: Finding): string {
  return `${code}:${records[0]?.table}:${records[0]?.id}`;
}

/** A finding about a stop, which its words call `label`. */
export function about(stop: Stop, code: string, params: Params, severity: Finding["severity"] = "warning"): Finding {
  const { id, title: label, dayId } = stop;
  return { code, severity, params: { label, ...params }, records: [{ table: "stops", id }], dayId };
}
