// Reads a planner draft's days and phases. Fields that the draft lacks come from the trip source.
import { type MatchKey, matchByKeys } from "../../review/match.ts";
import { DEFAULT_START, daysOf } from "../../trip/queries.ts";
import { tidy } from "../../trip/records/values.ts";
import { parseClock } from "../../trip/time/dates.ts";
import type { Day, Phase, Plan } from "../../trip/trip.ts";
import { readReservations } from "../travelpages/read-plan.ts";
import { isStay } from "../travelpages/schema.ts";
import type { IdResolver } from "../travelpages/views.ts";
import type { DraftDay } from "./schema.ts";

export interface DraftBase {
  /** The trip source that the draft builds on. */
  source: Plan;
  /** The exported draft that the author started from, as a plan. It supplies the fields that the new draft omits. */
  prior?: Plan;
  resolveId: IdResolver;
}

interface Joinable {
  id: string;
  date: string;
  title?: string;
  n?: number;
}

/** Maps each day key of the draft to the id of the source's matching day. */
function joinDays(days: readonly DraftDay[], source: Plan): Map<string, string> {
  const keys: MatchKey<Joinable>[] = [
    ({ date, title }) => [date, title],
    ({ title, id }) => (title ? [title, id] : undefined),
    ({ title }) => (title ? [title] : undefined),
    ({ id }) => [id],
    ({ n }) => (n === undefined ? undefined : [n]),
  ];
  return matchByKeys<Joinable>(
    days.map(({ key, isoDate, title, sourceDayNumber }) => ({ id: key, date: isoDate, title, n: sourceDayNumber })),
    daysOf(source).map(({ id, date, title }, i) => ({ id, date, title, n: i + 1 })),
    keys,
  );
}

export function readDays(days: readonly DraftDay[], { source, prior, resolveId }: DraftBase): Day[] {
  const joined = joinDays(days, source);
  return days.map((given, rank) => {
    const was = prior?.days.get(given.key);
    const copy = source.days.get(joined.get(given.key) ?? "") ?? was;
    const fallback = was ?? copy;
    let stay = fallback?.stay;
    if (given.stay !== undefined) stay = isStay(given.stay) ? given.stay : undefined;
    const start = given.startTime === undefined ? was?.start : parseClock(given.startTime);
    return tidy({
      ...copy,
      id: given.key,
      rank,
      date: given.isoDate,
      zone: "UTC",
      start: start === DEFAULT_START ? undefined : start,
      phaseId: given.phaseId === undefined ? fallback?.phaseId : resolveId("phases", given.phaseId),
      title: given.title ?? fallback?.title ?? "",
      location: given.loc ?? fallback?.location,
      stay,
      stayTerm: [copy, was].find((day) => day?.stay === stay)?.stayTerm,
      reservations: readReservations(given.reservations) ?? fallback?.reservations,
      uncertainties: given.uncertainties ?? fallback?.uncertainties,
    });
  });
}

/** Each day repeats its phase's label and colour. One that has just changed phase may still carry the old ones. */
export function readPhases(given: readonly DraftDay[], days: readonly Day[], { source, prior }: DraftBase): Phase[] {
  const phases = new Map(source.phases);
  for (const id of new Set(days.flatMap(({ phaseId }) => phaseId ?? []))) {
    const own = given.filter((_, i) => days[i]?.phaseId === id);
    const was = prior?.phases.get(id);
    const known = source.phases.get(id) ?? was;
    const draftDay = was ? own.find(({ key }) => prior?.days.get(key)?.phaseId === id) : own[0];
    const label = draftDay?.phaseLabel || (was ?? known)?.label || id;
    phases.set(id, tidy({ rank: phases.size, ...known, id, label, color: draftDay?.color || (was ?? known)?.color }));
  }
  return [...phases.values()];
}
