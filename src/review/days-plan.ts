// Proposes a plan for several days, with one change for each day.
import type { DaysPlan, LeftOut, Pace, PlanRequest } from "../schedule/optimise/plan/options.ts";
import { spreadPlaces } from "../schedule/optimise/plan/spread.ts";
import { after, create, moveTo, update } from "../trip/edits/basic.ts";
import type { Operation } from "../trip/engine/operation.ts";
import { type Message, message } from "../trip/message.ts";
import { entriesOf, stopsOf } from "../trip/queries.ts";
import type { Day, Plan, Stop, Trip } from "../trip/trip.ts";
import { assessOwn } from "./assess.ts";
import { type Change, type ChangeDraft, changeId } from "./change.ts";
import type { Review } from "./review.ts";

export interface DaysProposal {
  /**
   * Each change's subject is a day. A `move` makes the day's freed stops candidates, and an `add` fills the day. An
   * `add` needs only `move`s, so leaving one day out never affects another.
   */
  changes: Change[];
  policy: Message;
  /** `left-out.REASON` puts a reason into words. */
  leftOut: LeftOut[];
  pace: Pace;
}

export type DaysReview = Review & DaysProposal;

/** All that planning needs, in a form that can be sent to another thread. */
export interface PlanJob {
  trip: Trip;
  request: PlanRequest;
}

const titlesOf = (stops: readonly Stop[]): string[] => stops.map(({ title }) => title);
const freeingId = (dayId: string): string => changeId("move", { table: "days", id: dayId }, "free");

function freeing(plan: Plan, { id, date }: Day, stops: Stop[], pinned: readonly Stop[]): ChangeDraft {
  const ids = stops.map((stop) => stop.id);
  const unpin = stops.flatMap((stop) => update("stops", stop, { pin: null, fold: null }));
  const pins = pinned
    .filter(({ dayId }) => dayId === id)
    .flatMap(({ id, pin, fold }) => update("stops", plan.stops.get(id) as Stop, { pin, fold }));
  return {
    id: freeingId(id),
    action: "move",
    subject: { table: "days", id },
    operations: [...pins, ...unpin, moveTo(plan, ids, null)],
    summary: message("change.plan-free", { date, stops: titlesOf(stops) }),
    differences: [],
  };
}

function filling(plan: Plan, day: Day, stops: Stop[], freed: ReadonlySet<string>): ChangeDraft {
  const entries = entriesOf(plan, day.id).filter(({ record }) => !freed.has(record.id));
  const order = entries.map(({ record }) => record.id);
  const added = stops.filter(({ id }) => !order.includes(id));
  const operations = added.flatMap((stop): Operation[] => {
    // It goes just before the next stop that stays, so that a note remains with the stop before it.
    const next = stops.slice(stops.indexOf(stop)).find((other) => !added.includes(other));
    const index = next ? order.indexOf(next.id) : order.length;
    const position = after(order.slice(0, index));
    order.splice(index, 0, stop.id);
    const was = plan.stops.get(stop.id);
    if (!was) return [create("stops", { ...stop, dayId: day.id }, position)];
    const candidate = freed.has(was.id) ? { ...was, pin: undefined, fold: undefined } : was;
    const time = update("stops", candidate, { pin: stop.pin ?? null, fold: stop.fold ?? null });
    return [{ op: "move", ids: [stop.id], dayId: day.id, position, was: [null] }, ...time];
  });
  const freedDays = [...stopsOf(plan, day.id), ...added].flatMap(({ id }) =>
    freed.has(id) ? (plan.stops.get(id)?.dayId ?? []) : [],
  );
  const subject = { table: "days", id: day.id } as const;
  const before = titlesOf(stopsOf(plan, day.id));
  return {
    id: changeId("add", subject, "plan"),
    action: "add",
    subject,
    operations,
    needs: [...new Set(freedDays)].map(freeingId),
    summary: message("change.plan-day", { date: day.date, stops: titlesOf(added) }),
    differences: before.length > 0 ? [{ field: message("label.plan-stops"), before, after: titlesOf(stops) }] : [],
  };
}

/** Turns the result of `spreadPlaces` into changes to review. */
export function proposeDays(trip: Trip, { days, freedStopIds, pinned, leftOut, pace }: DaysPlan): DaysProposal {
  const { plan } = trip;
  const freed = new Set(freedStopIds);
  const frees = [...plan.days.values()].flatMap((day) => {
    const stops = stopsOf(plan, day.id).filter(({ id }) => freed.has(id));
    return stops.length > 0 ? freeing(plan, day, stops, pinned) : [];
  });
  const fills = days.map(({ dayId, stops }) => filling(plan, plan.days.get(dayId) as Day, stops, freed));
  const changes = assessOwn([...frees, ...fills], trip, { unfixesTimes: true });
  return { changes, policy: message("policy.plan"), leftOut, pace };
}

export function runPlanJob({ trip, request }: PlanJob, newId: () => string): DaysProposal {
  return proposeDays(trip, spreadPlaces(trip.plan, { ...request, newId }));
}
