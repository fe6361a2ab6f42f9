// Finds stops to shorten or drop so that a delay does not cost a booking.

import { isScheduled } from "../../trip/queries.ts";
import type { Plan, Stop } from "../../trip/trip.ts";
import type { DaySchedule } from "../timing/day-schedule.ts";
import { type Concession, type Delay, missesDeparture, type Retiming, type Risk, retimeAfter } from "./running-late.ts";

/** A visit is never shortened to fewer minutes than this. */
const SHORTEST_VISIT = 15;

/** Shortening or dropping each stop before the one at risk. A stop with booked travel to or from it is not dropped. */
function concessionsBefore(risk: Risk, rows: Retiming["rows"], delay: Delay): Concession[] {
  const atRisk = rows.findIndex(({ was }) => was.stop.id === risk.timed.stop.id);
  return rows.slice(0, atRisk).flatMap(({ was: { stop, booked, travel }, duration }, i) => {
    if (booked || stop.kind === "travel" || (delay.kind === "stay" && delay.stopId === stop.id)) return [];
    const concessions: Concession[] = [];
    const minutes = Math.min(risk.minutes, duration - SHORTEST_VISIT);
    if (minutes > 0) concessions.push({ stop, minutes });
    const next = rows.slice(i + 1).find(({ was }) => isScheduled(was.stop))?.was;
    if (!travel?.leg?.booked && !next?.travel?.leg?.booked) concessions.push({ stop });
    return concessions;
  });
}

export interface Suggestion {
  concession: Concession;
  risk: Risk;
  /** The minutes of the risk that remain. */
  left: number;
  /** A departure that is missed even so. It may come later than the risk. */
  missed?: Stop;
}

/** Concessions that help the first booking at risk that can be helped. Those that still miss a departure come last. */
export function suggestConcessions(
  plan: Plan,
  schedule: DaySchedule,
  delay: Delay,
  made: readonly Concession[] = [],
): Suggestion[] {
  const { rows, risks } = retimeAfter(plan, schedule, delay, made);
  for (const risk of risks) {
    const tried = concessionsBefore(risk, rows, delay).map((concession) => {
      const after = retimeAfter(plan, schedule, delay, [...made, concession]).risks;
      const left = after.find(({ timed }) => timed.stop.id === risk.timed.stop.id)?.minutes ?? 0;
      return { concession, risk, left, missed: after.find(missesDeparture)?.timed.stop };
    });
    const helpful = tried
      .filter(({ left }) => left < risk.minutes)
      .sort((a, b) => Number(Boolean(a.missed)) - Number(Boolean(b.missed)) || a.left - b.left);
    if (helpful.length > 0) return helpful;
  }
  return [];
}
