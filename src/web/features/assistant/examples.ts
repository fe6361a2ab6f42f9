import type { Words } from "../../../messages/words.ts";
import { findingsOf } from "../../../schedule/findings/findings.ts";
import { scheduleOf } from "../../../schedule/timing/schedule.ts";
import type { Plan } from "../../../trip/trip.ts";

const MAX_EXAMPLES = 4;
/** A day with this many stops has some to spare. */
const BUSY_STOPS = 3;

/** Requests that would be of use on this trip, those about the open day first. */
export function examplesFor({ t, longDay }: Words, plan: Plan, dayId: string | undefined): string[] {
  const days = scheduleOf(plan);
  const open = days.find(({ day }) => day.id === dayId);
  if (!open) return [t("ask.example.places"), t("ask.example.how-long")];
  const day = longDay(open.day.date);
  const stops = open.stops.map(({ stop }) => stop);
  const findings = findingsOf(plan);
  const hasProblem = findings.some((finding) => finding.dayId === dayId);
  const isEmpty = stops.length === 0;
  const examples = [
    hasProblem && t("ask.example.fix-day", { day }),
    isEmpty && t("ask.example.fill-day", { day }),
    stops.length >= BUSY_STOPS && t("ask.example.slower", { day }),
    !isEmpty && !stops.some(({ kind }) => kind === "meal") && t("ask.example.lunch", { day }),
    days.some((other) => other !== open && other.stops.length === 0) && t("ask.example.fill-trip"),
    !isEmpty && t("ask.example.rain", { day }),
    t(plan.stops.size > 0 ? "ask.example.check" : "ask.example.places"),
  ];
  return examples.filter((example) => example !== false).slice(0, MAX_EXAMPLES);
}
