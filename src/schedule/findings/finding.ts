import type { Message, Params } from "../../trip/message.ts";
import type { Place, Plan, RecordRef, Stop } from "../../trip/trip.ts";
import type { DaySchedule } from "../timing/day-schedule.ts";

/** Wraps a check that reads only places, caching its findings until the places table changes. */
export function cachedByPlaces(check: (places: Place[]) => Finding[]): TripCheck {
  const checked = new WeakMap<Plan["places"], Finding[]>();
  return ({ places }) => {
    const findings = checked.get(places) ?? check([...places.values()]);
    checked.set(places, findings);
    return findings;
  };
}

/** A problem in a plan, shown to the traveller. */
export interface Finding {
  code: string;
  severity: "error" | "warning";
  /** `minutes`, if present, is the size of the problem. */
  params: Params;
  /** The first is the one that the finding is about. */
  records: RecordRef[];
  dayId?: string;
}

/**
 * A check of one day, cached until that day's schedule or the previous day's changes. For the cache to be right, it may
 * read from `plan` only what those days' times depend on, such as the places of their stops.
 */
export type DayCheck = (schedule: DaySchedule, previous: DaySchedule | undefined, plan: Plan) => Finding[];
export type TripCheck = (plan: Plan, days: readonly DaySchedule[]) => Finding[];

export function findingMessage({ code, params }: Pick<Finding, "code" | "params">): Message {
  return { code: `finding.${code}`, params };
}

/** Identifies a finding across revisions of a plan, even if its figures change. */
export function findingKey({ code, records }: Finding): string {
  return `${code}:${records[0]?.table}:${records[0]?.id}`;
}

/** Returns a test for findings that are not among the earlier ones, or have grown since. */
export function newOrWorseThan(earlier: readonly Finding[]): (finding: Finding) => boolean {
  const sizeOf = ({ params }: Finding): number => Number(params.minutes ?? 0);
  const sizes = new Map(earlier.map((finding) => [findingKey(finding), sizeOf(finding)]));
  return (finding) => sizeOf(finding) > (sizes.get(findingKey(finding)) ?? -1);
}

/** Builds a finding about a stop. The stop's title becomes the `label` param. */
export function stopFinding(
  stop: Stop,
  code: string,
  params: Params,
  severity: Finding["severity"] = "warning",
): Finding {
  const { id, title: label, dayId } = stop;
  return { code, severity, params: { label, ...params }, records: [{ table: "stops", id }], dayId };
}

/** The severity of each day's gravest finding. */
export function severityByDay(findings: readonly Finding[]): Map<string | undefined, Finding["severity"]> {
  const severities = new Map<string | undefined, Finding["severity"]>();
  for (const { dayId, severity } of findings) if (severities.get(dayId) !== "error") severities.set(dayId, severity);
  return severities;
}
