import type { Operation } from "../engine/operation.ts";
import { message, Refusal } from "../message.ts";
import { daysOf, infoOf } from "../queries.ts";
import { addDays, daysBetween, isDate } from "../time/dates.ts";
import type { Day, Plan } from "../trip.ts";
import { create, update } from "./basic.ts";
import { planAfter } from "./consequences.ts";
import { assignPhase, deleteDaysKeepingStops, emptyDay, moveDay } from "./days.ts";
import { checkNewTrip, type NewTrip, newTrip } from "./new-trip.ts";
import { movedNights, withNights } from "./nights.ts";

export interface NewDates {
  startDate: string;
  endDate: string;
  /** True to move all days so that the first is on `startDate`. False to keep each day on its date. */
  shift: boolean;
}

/** A partly filled dates form. */
export type PartialDates = Pick<NewDates, "startDate"> & Partial<NewDates>;

/** Fills in defaults for the form. A new first day alone removes no day: it moves the trip, or adds days just before it. */
export function likelyDates(plan: Plan, { startDate, endDate, shift }: PartialDates): NewDates {
  const days = daysOf(plan);
  const [first = startDate, last = startDate] = [days[0]?.date, days.at(-1)?.date];
  if (endDate !== undefined) return { startDate, endDate, shift: shift ?? isLikelyShift(plan, startDate, endDate) };
  if (!isDate(startDate)) return { startDate, endDate: last, shift: shift ?? false };
  const movedEnd = addDays(startDate, daysBetween(first, last));
  const addsDaysBefore = startDate <= first && addDays(movedEnd, 1) >= first;
  const shifts = shift ?? !addsDaysBefore;
  return { startDate, endDate: shifts || startDate > last ? movedEnd : last, shift: shifts };
}

/** If the new range contains the old or lies inside it, the days keep their dates. Otherwise they shift. */
function isLikelyShift(plan: Plan, startDate: string, endDate: string): boolean {
  const days = daysOf(plan);
  const [first = startDate, last = endDate] = [days[0]?.date, days.at(-1)?.date];
  const staysWithin = (startDate >= first && endDate <= last) || (startDate <= first && endDate >= last);
  return !staysWithin;
}

/**
 * Sets the trip's dates. Adds empty days at either end, and deletes days outside the range, moving stops to the tray.
 */
export function changeDates(plan: Plan, { startDate, endDate, shift }: NewDates, newId: () => string): Operation[] {
  const problems = checkNewTrip({ title: "-", zone: "UTC", startDate, endDate });
  if (problems.length > 0) throw new Refusal(message("error.invalid-request"), problems);
  const days = daysOf(plan);
  const offset = shift && days[0] ? daysBetween(days[0].date, startDate) : 0;
  const dateOf = (day: Day): string => addDays(day.date, offset);
  const isKept = (day: Day): boolean => dateOf(day) >= startDate && dateOf(day) <= endDate;
  const kept = days.filter(isKept);
  const first = kept[0];
  const last = kept.at(-1);
  const added = Array.from({ length: daysBetween(startDate, endDate) + 1 }, (_, i) => addDays(startDate, i))
    .filter((date) => !first || !last || date < dateOf(first) || date > dateOf(last))
    .map((date) => emptyDay(plan, newId(), date, last && date > dateOf(last) ? last : undefined));
  const heir = (day: Day): string => ((dateOf(day) < startDate ? first : last) ?? added[0] ?? day).id;
  const info = infoOf(plan);
  const operations = [
    ...(info.startDate || info.endDate ? update("info", info, { startDate, endDate }) : []),
    ...kept.flatMap((day) => update("days", day, { date: dateOf(day) })),
    ...added.map((day) => create("days", day)),
    ...deleteDaysKeepingStops(
      plan,
      days.filter((day) => !isKept(day)),
      heir,
    ),
  ];
  return withNights(
    plan,
    operations,
    movedNights(plan, (date) => addDays(date, offset)),
  );
}

/** Gives a trip that has no days an empty one for each date. The answers must pass `checkNewTrip`. */
export function firstDays(plan: Plan, answers: NewTrip): Operation[] {
  const { days } = newTrip("", answers).plan;
  return [
    ...update("info", infoOf(plan), { zone: answers.zone }),
    ...[...days.values()].map((day) => create("days", day)),
  ];
}

/** Moves a day to `index`, then assigns it to a phase. Either step is optional. */
export function arrangeDay(plan: Plan, dayId: string, wish: { index?: number; phaseId?: string }): Operation[] {
  const moves = wish.index === undefined ? [] : moveDay(plan, dayId, wish.index);
  return wish.phaseId === undefined ? moves : [...moves, ...assignPhase(planAfter(plan, moves), dayId, wish.phaseId)];
}
