// Turns imported items into changes to a trip. It adds and updates, and deletes only cancelled events.

import { LIMITS } from "../../trip/limits.ts";
import { type Problem, problem } from "../../trip/message.ts";
import { stopsOf } from "../../trip/queries.ts";
import { visitLength } from "../../trip/visit-length.ts";
import type { ChangeDraft, MergeContext } from "../change.ts";
import { DayDrafter } from "./days.ts";
import { draftExpenses } from "./expenses.ts";
import { withHotelDesks } from "./hotel-desks.ts";
import type { ImportedEvent, ImportedItems } from "./items.ts";
import { Matcher, timetableOf } from "./match.ts";
import { PlaceDrafter } from "./places.ts";
import {
  addStop,
  cancelStop,
  type ItemsContext,
  isRetimed,
  kindOf,
  type MatchedEvent,
  reviseStop,
  type StopSlot,
} from "./stops.ts";
import { isBackwards, TimeResolver } from "./times.ts";
import { changesZone, ranksFor, timingOf } from "./timing.ts";

const MOST_NAMED = 20;

export interface ItemsProposal {
  drafts: ChangeDraft[];
  warnings: Problem[];
  /** The time zone for the whole trip, if it can be inferred. */
  zone?: string;
  /** The stop that each event is, in the events' order. */
  stopIds: string[];
}

/** The position and timing of each new or retimed event. */
function slotsFor(live: readonly MatchedEvent[], context: ItemsContext): Map<string, StopSlot> {
  const { plan } = context.trip;
  const toPlace = live.flatMap((matched) => {
    const stop = plan.stops.get(matched.id);
    if (stop && !isRetimed(matched, stop, context)) return [];
    return [{ ...matched, stop, day: matched.when && context.days.on(matched.when.date) }];
  });
  const crossing = new Set(toPlace.flatMap(({ event, when, day }) => (changesZone(event, when) ? [day?.id] : [])));
  for (const id of plan.days.keys()) if (stopsOf(plan, id).some(({ endZone }) => endZone)) crossing.add(id);
  const ranks = ranksFor(plan, context.now, toPlace);
  // On a day with set times, a guessed length could push stops into them.
  const timedDays = new Set(
    toPlace.flatMap(({ event, when, day }) => (day && (when?.start || event.partOfDay) ? day.id : [])),
  );
  for (const { dayId, pin } of plan.stops.values()) if (dayId !== undefined && pin !== undefined) timedDays.add(dayId);
  return new Map(
    toPlace.map((placed) => {
      const { id, event, day, stop } = placed;
      const visited = { name: event.title, ...event.place, kind: kindOf(event) };
      const usual = stop?.duration ?? (day && timedDays.has(day.id) ? undefined : visitLength(visited));
      return [id, { ...timingOf(event, placed, crossing.has(day?.id), usual), rank: ranks.get(id) ?? 0 }];
    }),
  );
}

/** `zone` is for times that have none. If the trip `isNew`, the gaps between the file's dates are filled with days. */
export function proposeItems(
  items: ImportedItems,
  circumstances: MergeContext,
  { zone, isNew, allEvents }: { zone?: string; isNew?: boolean; allEvents?: ImportedEvent[] },
): ItemsProposal {
  const { trip, base, deletedRecords } = circumstances;
  const { cancelled = [] } = items;
  const events = withHotelDesks(items.events ?? []);
  const times = new TimeResolver(trip.plan, items, zone, allEvents);
  const places = new PlaceDrafter(circumstances);
  const days = new DayDrafter(circumstances, times);
  const context = { ...circumstances, places, days, now: timetableOf(trip.plan), before: timetableOf(base.plan) };
  const warnings: Problem[] = [];
  places.list(items.places ?? []);
  for (const day of items.days ?? []) days.describe(day, places);

  const matcher = new Matcher(circumstances, context.now, context.before);
  const timed = [...events, ...cancelled].map((event, i) => ({
    event,
    when: times.whenOf(event),
    isCancelled: i >= events.length,
  }));
  const matches = matcher.matchAll(timed);
  const all = timed.map((one, i) => ({ ...one, ...matches[i] }) as MatchedEvent);
  const isGone = ({ id }: MatchedEvent): boolean =>
    !trip.plan.stops.has(id) && deletedRecords.get("stops")?.has(id) === true;
  const wanted = all.slice(0, events.length).filter(({ by }) => by !== "echo");
  const live = wanted.filter((matched) => !isGone(matched));
  const slots = slotsFor(live, context);

  const stops = live.flatMap((matched) => {
    const { id, event, when } = matched;
    if (isBackwards(when)) {
      warnings.push(problem(event.path ?? "", "warning.ends-before-start", { title: event.title }));
    }
    const stop = trip.plan.stops.get(id);
    const slot = slots.get(id);
    if (stop) return reviseStop(matched, stop, slot, context);
    return slot ? addStop(matched, slot, context) : [];
  });
  const deletions = new Map<string, ChangeDraft>();
  const named = new Set<string>();
  for (const matched of all.slice(events.length)) {
    const { id, event } = matched;
    const current = [id, ...matcher.copiesOf(matched)].flatMap((one) => trip.plan.stops.get(one) ?? []);
    for (const stop of current) deletions.set(stop.id, cancelStop(stop, context));
    if (current.length > 0 || named.has(`${event.path} ${event.title}`)) continue;
    named.add(`${event.path} ${event.title}`);
    warnings.push(problem(event.path ?? "", "warning.cancelled", { title: event.title }));
  }
  const leftOut = [...places.leftOut, ...wanted.filter(isGone).map(({ event }) => event.title)];
  if (leftOut.length > 0) {
    warnings.push(problem("", "warning.left-deleted", { count: leftOut.length, names: leftOut.slice(0, MOST_NAMED) }));
  }
  const expenses = draftExpenses(items.expenses ?? [], circumstances, times);
  if (isNew) days.fillGaps(LIMITS.days);
  return {
    drafts: [...places.drafts, ...days.drafts, ...stops, ...deletions.values(), ...expenses],
    warnings,
    zone: times.zone,
    stopIds: all.slice(0, events.length).map(({ id }) => id),
  };
}
