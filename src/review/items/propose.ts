// The one step from what a file brings to changes of a trip. It adds and updates, and deletes only what is cancelled.

import { LIMITS } from "../../trip/limits.ts";
import { type Problem, problem } from "../../trip/message.ts";
import { stopsOf } from "../../trip/queries.ts";
import type { Circumstances, Draft } from "../change.ts";
import { Days } from "./days.ts";
import type { ImportedItems } from "./items.ts";
import { Matcher, timetableOf } from "./match.ts";
import { Places } from "./places.ts";
import { changesZone, ranksFor, timingOf } from "./slots.ts";
import { addStop, cancelStop, isRetimed, type Matched, reviseStop, type Slot, type Surroundings } from "./stops.ts";
import { isBackwards, Times } from "./times.ts";

const MOST_NAMED = 20;

export interface Proposed {
  drafts: Draft[];
  /** What is doubtful in the light of the trip. */
  warnings: Problem[];
  /** The zone for the trip as a whole, if anything tells it. */
  zone?: string;
}

/** Where each new or retimed thing goes. */
function slotsFor(live: readonly Matched[], around: Surroundings): Map<string, Slot> {
  const { plan } = around.trip;
  const arrivals = live.flatMap((matched) => {
    const stop = plan.stops.get(matched.id);
    if (stop && !isRetimed(matched, stop, around)) return [];
    return [{ ...matched, stop, day: matched.when && around.days.on(matched.when.date) }];
  });
  const crossing = new Set(arrivals.flatMap(({ thing, when, day }) => (changesZone(thing, when) ? [day?.id] : [])));
  for (const id of plan.days.keys()) if (stopsOf(plan, id).some(({ endZone }) => endZone)) crossing.add(id);
  const ranks = ranksFor(plan, around.now, arrivals);
  return new Map(
    arrivals.map((arrival) => {
      const { id, thing, day, stop } = arrival;
      return [id, { ...timingOf(thing, arrival, crossing.has(day?.id), stop?.duration), rank: ranks.get(id) ?? 0 }];
    }),
  );
}

/** `zone` is for times that have none. A trip that `isNew` gets the days between those that the file speaks of. */
export function proposeItems(
  brought: ImportedItems,
  circumstances: Circumstances,
  { zone, isNew }: { zone?: string; isNew?: boolean },
): Proposed {
  const { trip, base, departed } = circumstances;
  const { events: things = [], cancelled = [] } = brought;
  const times = new Times(trip.plan, brought, zone);
  const [places, days] = [new Places(circumstances), new Days(circumstances, times)];
  const around = { ...circumstances, places, days, now: timetableOf(trip.plan), before: timetableOf(base.plan) };
  const warnings: Problem[] = [];
  for (const spot of brought.places ?? []) places.list(spot);
  for (const day of brought.days ?? []) days.describe(day, places);

  const matcher = new Matcher(circumstances, around.now, around.before);
  const timed = [...things, ...cancelled].map((thing, i) => ({
    thing,
    when: times.whenOf(thing),
    isCancelled: i >= things.length,
  }));
  const matches = matcher.matchAll(timed);
  const all = timed.map((one, i) => ({ ...one, ...matches[i] }) as Matched);
  const isGone = ({ id }: Matched): boolean => !trip.plan.stops.has(id) && departed.get("stops")?.has(id) === true;
  const wanted = all.slice(0, things.length).filter(({ by }) => by !== "echo");
  const live = wanted.filter((matched) => !isGone(matched));
  const slots = slotsFor(live, around);

  const stops = live.flatMap((matched) => {
    const { id, thing, when } = matched;
    if (isBackwards(when)) {
      warnings.push(problem(thing.path ?? "", "warning.ends-before-start", { title: thing.title }));
    }
    const [stop, slot] = [trip.plan.stops.get(id), slots.get(id)];
    return stop ? reviseStop(matched, stop, slot, around) : slot ? addStop(matched, slot, around) : [];
  });
  const deletions = new Map<string, Draft>();
  const named = new Set<string>();
  for (const { id, thing } of all.slice(things.length)) {
    // A cancellation that gives only its number is of everything under that number.
    const number = thing.start ? undefined : thing.booking?.confirmation;
    const held = [id, ...(number ? matcher.numbered(number) : [])].flatMap((one) => trip.plan.stops.get(one) ?? []);
    for (const stop of held) deletions.set(stop.id, cancelStop(stop, around));
    if (held.length > 0 || named.has(`${thing.path} ${thing.title}`)) continue;
    named.add(`${thing.path} ${thing.title}`);
    warnings.push(problem(thing.path ?? "", "warning.cancelled", { title: thing.title }));
  }
  const leftOut = [...places.leftOut, ...wanted.filter(isGone).map(({ thing }) => thing.title)];
  if (leftOut.length > 0) {
    warnings.push(problem("", "warning.left-deleted", { count: leftOut.length, names: leftOut.slice(0, MOST_NAMED) }));
  }
  if (isNew) days.fillGaps(LIMITS.days);
  return { drafts: [...places.drafts, ...days.drafts, ...stops, ...deletions.values()], warnings, zone: times.zone };
}
