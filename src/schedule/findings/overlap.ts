// Stops that the traveller cannot reach in time.

import { isTimetabled, journeyMode } from "../../trip/margins.ts";
import { type Message, message, type Params } from "../../trip/message.ts";
import { isPending } from "../../trip/queries.ts";
import { DAY_MINUTES, MINUTE_MS } from "../../trip/time/dates.ts";
import type { Plan } from "../../trip/trip.ts";
import { type DaySchedule, scheduledIn, type TimedStop } from "../timing/day-schedule.ts";
import { carHandoversOn } from "../timing/hired-cars.ts";
import { type Finding, stopFinding } from "./finding.ts";

/** When to be at the station for a departure, and when to set out for it. */
function adviceFor({ place, from, beThereBy, leaveBy, startClock }: TimedStop, schedule: DaySchedule): Message {
  // Whoever comes off another journey cannot choose when to leave.
  const origin = from ? from.kind !== "travel" && from.title : !schedule.arrival && schedule.lastNight?.name;
  const by = beThereBy?.clock ?? startClock;
  const there = place ? message("finding.be-at", { place: place.name, by }) : message("finding.be-there", { by });
  return leaveBy && origin
    ? message("finding.advice_leave", { there, origin, leave: leaveBy.clock })
    : message("finding.advice", { there });
}

/** The journey that keeps the traveller from a stop: one that is still under way, or that has only just arrived. */
function journeyBefore(timed: TimedStop, schedule: DaySchedule): TimedStop | undefined {
  const stops = scheduledIn(schedule);
  const journey =
    stops.slice(0, stops.indexOf(timed)).findLast(({ stop }) => isTimetabled(stop)) ?? schedule.arrival?.journey;
  const isNext = timed.from === undefined || timed.from === journey?.stop;
  return journey && (isNext || timed.start < journey.end) ? journey : undefined;
}

function latenessOf(timed: TimedStop, schedule: DaySchedule): Params {
  const { stop, overlap: minutes, certainOverlap, startClock: start } = timed;
  const params = { minutes, start, arrival: start + minutes };
  const journey = journeyBefore(timed, schedule);
  if (journey) return { ...params, context: "arrival", other: journey.stop.title, end: journey.endClock };
  if (isTimetabled(stop)) return { ...params, context: "departure", advice: adviceFor(timed, schedule) };
  return certainOverlap > 0 ? params : { ...params, context: "rough" };
}

/** A pinned stop that cannot be reached in time. Lateness that rests only on rough estimates is a warning. */
export function overlaps(schedule: DaySchedule): Finding[] {
  return schedule.stops
    .filter(({ overlap }) => overlap > 0)
    .map((timed) => {
      const severity = timed.certainOverlap > 0 ? "error" : "warning";
      // Only a journey from the day before can make a first stop late.
      return stopFinding(timed.stop, timed.from ? "overlap" : "runs-over", latenessOf(timed, schedule), severity);
    });
}

/** The day starts before the previous day's last stop ends. Stays and multi-day stops are exempt. */
export function runsOver(schedule: DaySchedule, previous: DaySchedule | undefined): Finding[] {
  const [first] = scheduledIn(schedule);
  if (!first || schedule.arrival || schedule.onBoard || previous?.day.date === schedule.day.date) return [];
  const last = scheduledIn(previous).findLast(({ stop }) => stop.kind !== "stay" && stop.duration < DAY_MINUTES);
  // A stop pinned inside the next day is reported as `other-date` instead.
  if (!last || last.end <= first.start || (last.stop.pin !== undefined && last.start >= first.start)) return [];
  const minutes = (last.end - first.start) / MINUTE_MS;
  const params = { minutes, other: last.stop.title, start: first.startClock, arrival: first.startClock + minutes };
  return [stopFinding(first.stop, "runs-over", params)];
}

/** Stops on a date that is spent wholly on a flight, train or bus. A ship may call at ports on its way. */
export function stopsOnBoard(schedule: DaySchedule): Finding[] {
  const journey = schedule.onBoard?.stop;
  const mode = journey && journeyMode(journey);
  if (!journey || (mode !== "flight" && mode !== "train" && mode !== "transit")) return [];
  // A stop without a place may be meant to happen on board, which is likelier on a train.
  return scheduledIn(schedule)
    .filter(({ stop, place }) => isPending(stop) && (place || mode === "flight"))
    .map(({ stop, place }) => stopFinding(stop, "on-board", { other: journey.title }, place ? "error" : "warning"));
}

/** A departure that is reached in time, but with less than its margin. */
export function tightConnections(schedule: DaySchedule): Finding[] {
  return schedule.stops
    .filter(({ stop, shortfall }) => shortfall > 0 && isPending(stop))
    .map((timed) => {
      const { stop, margin, shortfall, layover, startClock: start } = timed;
      const spare = margin - shortfall;
      const params = { spare, margin, minutes: shortfall, start, arrival: start - spare };
      const wording: Params =
        layover === undefined ? { advice: adviceFor(timed, schedule) } : { context: "connection" };
      return stopFinding(stop, "tight", { ...params, ...wording });
    });
}

/** A hired car that cannot be returned at its time. The finding is on the day of the return. */
export function missedCarReturns(plan: Plan, days: readonly DaySchedule[]): Finding[] {
  return days.flatMap(({ day }) =>
    carHandoversOn(plan, day.id).flatMap(({ stop, at, clash }) => {
      if (!at || !clash) return [];
      const { stop: other, beThereBy, startClock } = clash.with;
      const params = { other: other.title, due: at.clock, minutes: clash.minutes };
      const flight = clash.isFlight && { context: "flight", by: beThereBy?.clock ?? startClock };
      return { ...stopFinding(stop, "car-return", { ...params, ...flight }), dayId: day.id };
    }),
  );
}
