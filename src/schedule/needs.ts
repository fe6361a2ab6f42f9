// What a trip still needs before it is ready, for the home page and the overview.
import { journeyMode } from "../trip/margins.ts";
import { isPending } from "../trip/queries.ts";
import { isStayBooked, type Stay, staysOf } from "../trip/stays.ts";
import { isHiredCar } from "../trip/text/journey-titles.ts";
import type { Day, Plan } from "../trip/trip.ts";
import { isDismissed } from "./findings/dismissal.ts";
import type { Finding } from "./findings/finding.ts";
import { findingsOf, type Traveller } from "./findings/findings.ts";
import { uncoveredNights } from "./findings/stays.ts";
import type { TimedStop } from "./timing/day-schedule.ts";
import { scheduleOf } from "./timing/schedule.ts";

export interface Journey extends TimedStop {
  day: Day;
  /** A flight, train or ferry that is not booked. A drive or a city bus needs no booking. */
  needsBooking: boolean;
}

export interface Needs {
  /** The days whose night has no stay. */
  nights: Day[];
  /** The stays and the journeys that are not booked. */
  stays: Stay[];
  journeys: Journey[];
  /** The errors are first. Nights without a stay are not among them. */
  findings: Finding[];
  emptyDays: Day[];
}

/** A ride that is shorter than this is a way around town, unless it is booked or flown. */
const SHORTEST_JOURNEY_MINUTES = 60;

/** The travel stops that take the traveller from one town to another, in order. */
export function journeysOf(plan: Plan): Journey[] {
  return scheduleOf(plan).flatMap(({ day, stops }) =>
    stops.flatMap((timed) => {
      const { stop, booked } = timed;
      if (stop.kind !== "travel" || stop.progress === "skipped" || isHiredCar(stop)) return [];
      const mode = journeyMode(stop);
      if (!booked && mode !== "flight" && stop.duration < SHORTEST_JOURNEY_MINUTES) return [];
      const hasTickets = mode === "flight" || mode === "train" || mode === "ferry";
      return { ...timed, day, needsBooking: hasTickets && !booked && isPending(stop) };
    }),
  );
}

/** The runs of nights without a stay, except those that the traveller has said need none. */
export function openNightsOf(plan: Plan): Day[][] {
  return uncoveredNights(plan, scheduleOf(plan))
    .filter((finding) => !isDismissed(plan, finding))
    .map(({ records }) => records.flatMap(({ id }) => plan.days.get(id) ?? []));
}

/** Days before the date `today` need nothing any more. */
export function needsOf(plan: Plan, today: string, traveller?: Traveller): Needs {
  const isAhead = (day: Day | undefined): boolean => !day || day.date >= today;
  return {
    nights: openNightsOf(plan).flat().filter(isAhead),
    stays: staysOf(plan).filter((stay) => !isStayBooked(stay) && stay.checkIn >= today),
    journeys: journeysOf(plan).filter(({ day, needsBooking }) => needsBooking && isAhead(day)),
    findings: findingsOf(plan, traveller)
      .filter(({ code, dayId = "" }) => code !== "no-stay" && isAhead(plan.days.get(dayId)))
      .sort((a, b) => Number(b.severity === "error") - Number(a.severity === "error")),
    emptyDays: scheduleOf(plan)
      .filter(({ stops, onBoard, arrival }) => !onBoard && !arrival && stops.every(({ stop }) => stop.kind === "stay"))
      .map(({ day }) => day)
      .filter(isAhead),
  };
}
