import type { Operation } from "../engine/operation.ts";
import { isTimetabled } from "../margins.ts";
import { isBooked, isScheduled, legBetween, stopsOf } from "../queries.ts";
import type { Values } from "../records/values.ts";
import { isBackgroundDrive } from "../text/journey-titles.ts";
import type { Plan, Stop } from "../trip.ts";
import { update } from "./basic.ts";

/**
 * The values that unpin a stop, or undefined if it must stay pinned. A background drive becomes a scheduled stop,
 * unless a leg already times it or it has no duration. One that outlasts the next stop, as a hired car does, is kept.
 */
function unpinnedValues(plan: Plan, stops: readonly Stop[], stop: Stop, index: number): Values<Stop> | undefined {
  const { pin, duration, placeId, endPlaceId } = stop;
  if (pin === undefined || isBooked(plan, stop) || isTimetabled(stop)) return undefined;
  if (!isBackgroundDrive(stop)) return isScheduled(stop) ? { pin: null } : undefined;
  const previous = stops.slice(0, index).findLast(isScheduled);
  const next = stops.slice(index).find(isScheduled);
  if (pin + duration > (next?.pin ?? Infinity)) return undefined;
  const leg = previous && next && legBetween(plan, previous.id, next.id);
  if (duration === 0 || leg?.minutes !== undefined || leg?.booked) return { pin: null };
  // Without an end place, the travel to the next stop would be measured from the drive's start and counted twice.
  const end = placeId !== undefined && next === stops[index + 1] ? next?.placeId : undefined;
  return { pin: null, background: null, endPlaceId: endPlaceId ?? end };
}

/** Unpins the day's stops and drives, unless booked or timetabled. The day's start becomes the first one's old pin. */
export function unfixTimes(plan: Plan, dayId: string): Operation[] {
  const day = plan.days.get(dayId);
  const stops = stopsOf(plan, dayId);
  const steps = stops.map((stop, i) => ({ stop, values: unpinnedValues(plan, stops, stop, i) }));
  const first = steps.find(({ stop, values }) => isScheduled(stop) || values?.background === null);
  return [
    ...(day && first?.values && !first.stop.zone ? update("days", day, { start: first.stop.pin }) : []),
    ...steps.flatMap(({ stop, values }) => (values ? update("stops", stop, values) : [])),
  ];
}
