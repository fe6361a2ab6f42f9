// Reorders, adds and removes days. On a reorder the trip's dates stay in sequence, and each day takes its content
// along, apart from its night, which belongs to the date.

import type { Operation } from "../engine/operation.ts";
import { joinPhases } from "../engine/phases.ts";
import { message, Refusal } from "../message.ts";
import { daysOf, entriesOf, infoOf, nextRank, phasesOf, stopsOf } from "../queries.ts";
import { stayOn, staysOf, stopsOfStay } from "../stays.ts";
import { addDays, daysBetween } from "../time/dates.ts";
import type { Day, Phase, Plan } from "../trip.ts";
import { create, moveTo, update } from "./basic.ts";
import { leavingNights, movedNights, takingNights, withNights } from "./nights.ts";

/** Assigns the trip's existing dates to the days in this order. `loose` days join the phase that they land in. */
function assignDates(plan: Plan, order: readonly Day[], loose: (day: Day) => boolean = () => false): Operation[] {
  const slots = daysOf(plan);
  const joined = joinPhases(order, loose);
  const isTied = new Set(slots.map(({ date }) => date)).size < slots.length;
  return order.flatMap((day, i) => {
    const phaseId = joined.has(day.id) ? joined.get(day.id) : day.phaseId;
    return update("days", plan.days.get(day.id) ?? day, { date: slots[i]?.date, phaseId, ...(isTied && { rank: i }) });
  });
}

/** Puts a day at `index` among the others. */
export function moveDay(plan: Plan, dayId: string, index: number): Operation[] {
  const day = plan.days.get(dayId);
  const others = daysOf(plan).filter(({ id }) => id !== dayId);
  if (!day) return [];
  const order = others.toSpliced(Math.max(0, index), 0, day);
  return leavingNights(
    plan,
    assignDates(plan, order, ({ id }) => id === dayId),
  );
}

/** Puts a phase, with its days and their nights, at `index` among the others. */
export function movePhase(plan: Plan, phaseId: string, index: number): Operation[] {
  const phase = plan.phases.get(phaseId);
  if (!phase) return [];
  const phases = phasesOf(plan)
    .filter(({ id }) => id !== phaseId)
    .toSpliced(Math.max(0, index), 0, phase);
  const days = daysOf(plan);
  const rest = days.filter((day) => day.phaseId !== phaseId);
  const followers = new Set<string | undefined>(phases.slice(phases.indexOf(phase) + 1).map(({ id }) => id));
  const next = rest.findIndex((day) => followers.has(day.phaseId));
  const order = rest.toSpliced(next < 0 ? rest.length : next, 0, ...days.filter((day) => day.phaseId === phaseId));
  const ranks = phases.flatMap((other, rank) => update("phases", other, { rank }));
  return takingNights(plan, [...ranks, ...assignDates(plan, order)]);
}

/**
 * Assigns a day to a phase. A phase's days are contiguous, so the day moves to the nearer end of that phase, unless it is
 * there already; for a phase without days, it moves just past its old one.
 */
export function assignPhase(plan: Plan, dayId: string, phaseId: string): Operation[] {
  const days = daysOf(plan);
  const from = days.findIndex(({ id }) => id === dayId);
  const day = days[from];
  if (!day || day.phaseId === phaseId) return [];
  const others = days.toSpliced(from, 1);
  const first = others.findIndex((d) => d.phaseId === phaseId);
  const last = others.findLastIndex((d) => d.phaseId === phaseId);
  const isInside =
    day.phaseId !== undefined && others[from - 1]?.phaseId === day.phaseId && others[from]?.phaseId === day.phaseId;
  const unplaced = isInside ? others.findLastIndex((d) => d.phaseId === day.phaseId) + 1 : from;
  const nearerEnd = from <= first ? first : last + 1;
  const index = first < 0 ? unplaced : nearerEnd;
  return leavingNights(plan, assignDates(plan, others.toSpliced(index, 0, { ...day, phaseId })));
}

/** Adds a phase. With `fromDayId`, it takes over that day and the later days of the same phase. */
export function addPhase(plan: Plan, phase: Omit<Phase, "rank">, fromDayId?: string): Operation[] {
  const days = daysOf(plan);
  const from = days.findIndex(({ id }) => id === fromDayId);
  const end = days.findIndex((day, i) => i > from && day.phaseId !== days[from]?.phaseId);
  const taken = from < 0 ? [] : days.slice(from, end < 0 ? undefined : end);
  return [
    create("phases", { ...phase, rank: nextRank(plan.phases.values()) }),
    ...taken.flatMap((day) => update("days", day, { phaseId: phase.id })),
  ];
}

/** An empty day in the zone where the traveller is by then. The engine gives it a phase from its neighbours. */
export function emptyDay(plan: Plan, id: string, date: string, previous?: Day): Day {
  const arrival = previous && stopsOf(plan, previous.id).findLast((stop) => stop.endZone)?.endZone;
  const zone = arrival ?? previous?.zone ?? daysOf(plan)[0]?.zone ?? infoOf(plan).zone ?? "UTC";
  return { id, rank: nextRank(plan.days.values()), date, zone, title: "" };
}

/**
 * What an inserted day does to the stays: `keep` leaves every night on its date, `move` moves the later nights with their
 * days, and `extend` also spends the new night where the one before it is spent.
 */
export type StayChoice = "keep" | "move" | "extend";

/** The choice to offer, besides `keep`, for a day inserted at `index`. It is `keep` if no stay is affected. */
export function stayChoiceAt(plan: Plan, index: number): StayChoice {
  const days = daysOf(plan);
  const previous = days[index - 1];
  if (!previous || !days[index]) return "keep";
  if (stayOn(plan, previous.date)) return "extend";
  return staysOf(plan).some(({ checkIn }) => checkIn > previous.date) ? "move" : "keep";
}

/**
 * Inserts an empty day with `index` days before it. At the front, the trip starts a day earlier. Elsewhere the later days
 * move on by a day, as far as the first gap in the dates.
 */
export function insertDay(plan: Plan, id: string, index: number, stays: StayChoice = "keep"): Operation[] {
  const days = daysOf(plan);
  const previous = days[index - 1];
  const next = days[index];
  if (!previous) return next ? [create("days", emptyDay(plan, id, addDays(next.date, -1)))] : [];
  const gap = days.findIndex((day, i) => i >= index && daysBetween(days[i - 1]?.date ?? day.date, day.date) > 1);
  const pushed = days.slice(index, gap < 0 ? undefined : gap);
  const step = next?.date === previous.date ? 2 : 1;
  const operations = [
    ...pushed.flatMap((day) => update("days", day, { date: addDays(day.date, step) })),
    create("days", { ...emptyDay(plan, id, addDays(previous.date, 1), previous), phaseId: previous.phaseId }),
  ];
  if (stays === "keep") return leavingNights(plan, operations);
  const lastPushed = gap < 0 ? undefined : (pushed.at(-1)?.date ?? previous.date);
  const nights = movedNights(plan, (date) => {
    if (date === previous.date && stays === "extend") return [date, addDays(date, 1)];
    if (date <= previous.date) return date;
    if (lastPushed === undefined || date <= lastPushed) return addDays(date, step);
    // The days stop moving at a gap in the dates, and take its first night.
    return date <= addDays(lastPushed, step) ? [] : date;
  });
  return withNights(plan, operations, nights);
}

/** Deletes days, after moving their stops to the tray and their notes to the day that `heir` returns. */
export function deleteDaysKeepingStops(plan: Plan, days: readonly Day[], heir: (day: Day) => string): Operation[] {
  return days.flatMap((day): Operation[] => {
    const entries = entriesOf(plan, day.id);
    const moves = (["stops", "notes"] as const).flatMap((table) => {
      const ids = entries.filter((entry) => entry.table === table).map(({ record }) => record.id);
      return ids.length > 0 ? [moveTo(plan, ids, table === "stops" ? null : heir(day))] : [];
    });
    return [...moves, { op: "remove", table: "days", id: day.id }];
  });
}

export interface DayRemoval {
  /** Delete its stops and notes too, rather than keep them. */
  withStops?: boolean;
  /** Bring the later days forward, rather than leave the date empty. */
  closeUp?: boolean;
  /** With `closeUp`, drop the day's night and bring the later nights forward too, rather than leave them on their dates. */
  movesStays?: boolean;
}

/** Removes a day. Throws a refusal if it is the trip's only day. */
export function removeDay(plan: Plan, dayId: string, options: DayRemoval = {}): Operation[] {
  const { withStops, closeUp, movesStays } = options;
  const days = daysOf(plan);
  const index = days.findIndex(({ id }) => id === dayId);
  const day = days[index];
  const heir = days[index - 1] ?? days[index + 1];
  if (!day) return [];
  if (!heir) throw new Refusal(message("error.last-day"));
  const isShared = days.some(({ id, date }) => id !== dayId && date === day.date);
  const later = closeUp && !isShared ? days.slice(index + 1) : [];
  // A stay's stops wait in the tray, since the stay may go on without this day.
  const stayStops = staysOf(plan)
    .flatMap(stopsOfStay)
    .filter((stop) => stop.dayId === dayId);
  const operations = [
    ...(withStops ? stayStops.map(({ id }) => moveTo(plan, [id], null)) : []),
    ...(withStops
      ? [{ op: "remove", table: "days", id: dayId } as const]
      : deleteDaysKeepingStops(plan, [day], () => heir.id)),
    ...later.flatMap((other) => update("days", other, { date: addDays(other.date, -1) })),
  ];
  const nights = movedNights(plan, (date) => {
    if (!movesStays || later.length === 0 || date < day.date) return date;
    return date === day.date ? [] : addDays(date, -1);
  });
  return withNights(plan, operations, nights, withStops);
}
