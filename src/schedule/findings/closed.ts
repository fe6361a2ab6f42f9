import { message, type Params } from "../../trip/message.ts";
import { fetchedFactsOf, hoursOf } from "../../trip/place-facts.ts";
import { isPending } from "../../trip/queries.ts";
import { addDays, DAY_MINUTES, dayOffsetOf } from "../../trip/time/dates.ts";
import type { Day } from "../../trip/trip.ts";
import { holidayDoubt, hoursApplyTo, keepsHolidayHours, openingsAround } from "../hours/openings.ts";
import type { DaySchedule, TimedStop } from "../timing/day-schedule.ts";
import { type Finding, stopFinding } from "./finding.ts";

/** Tolerated minutes: of waiting for a place to open, and of a visit cut short by closing time. */
const WAIT_TOLERANCE = 10;
const CUT_TOLERANCE = 15;
/** A stop before this hour of the next date belongs to the evening before. */
const SMALL_HOURS = DAY_MINUTES + 4 * 60;

/** The finding's code and params if the stop falls outside its place's opening hours. */
export function hoursViolation(timed: TimedStop, day: Day): [code: string, params: Params] | undefined {
  const { stop, place, zone, startClock } = timed;
  if (!place || hoursOf(place) === undefined || !hoursApplyTo(stop)) return undefined;
  const days = startClock >= 0 && startClock < SMALL_HOURS ? 0 : dayOffsetOf(startClock);
  const date = days === 0 ? day.date : addDays(day.date, days);
  const arrival = startClock - days * DAY_MINUTES;
  const openings = openingsAround(place, date, zone);
  if (!openings) return undefined;
  const now = openings.find(({ open, close }) => open - WAIT_TOLERANCE <= arrival && arrival < close);
  if (now) {
    const { close, last = close } = now;
    if (arrival > last) return ["last-admission", { arrival, last, minutes: arrival - last }];
    const minutes = arrival + stop.duration - close;
    return minutes > CUT_TOLERANCE && stop.kind !== "meal" ? ["closes-early", { close, minutes }] : undefined;
  }
  const today = openings.filter(({ open }) => open < DAY_MINUTES);
  const next = today.find(({ open }) => open > arrival);
  if (next) return ["closed", { context: "early", arrival, open: next.open, minutes: next.open - arrival }];
  const close = today.findLast(({ open }) => open >= 0)?.close;
  if (close !== undefined) return ["closed", { context: "late", arrival, close, minutes: arrival - close }];
  return ["closed", keepsHolidayHours(place, date, zone) ? { context: "holiday", date } : { date }];
}

/**
 * Stops outside opening hours. Only a warning if the stop is booked, its time is estimated, holidays may apply, or the
 * hours were fetched.
 */
export function outsideOpeningHours({ day, stops, arrival }: DaySchedule): Finding[] {
  let isRough = false;
  return stops.flatMap((timed) => {
    const { stop, place, zone, travel = arrival && timed.way, booked } = timed;
    isRough = stop.pin === undefined && (isRough || travel?.source === "estimate");
    const [code, params] = (isPending(stop) && hoursViolation(timed, day)) || [];
    if (!code || !params) return [];
    const holidays = place && holidayDoubt(place, day.date, zone);
    const fetched = place && place.hours === undefined ? fetchedFactsOf(place)?.hours : undefined;
    const isSure = !booked && !fetched && !holidays && code !== "closes-early" && !(isRough && "arrival" in params);
    const doubt = holidays ? message("finding.holidays") : "";
    const caveat = fetched
      ? message("finding.hours-source", { source: fetched.source, date: fetched.date, doubt })
      : doubt;
    return stopFinding(stop, code, { ...params, label: place?.name ?? "", caveat }, isSure ? "error" : "warning");
  });
}
