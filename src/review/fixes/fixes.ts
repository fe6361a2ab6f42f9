// Suggests fixes for a finding. Each is tried on the trip first, so it is known to work and its side effects are known.

import { type Finding, findingKey, newOrWorseThan } from "../../schedule/findings/finding.ts";
import { allFindingsOf, findingsOf, type Traveller } from "../../schedule/findings/findings.ts";
import { type DaySchedule, scheduledIn, type TimedStop } from "../../schedule/timing/day-schedule.ts";
import { scheduleOf } from "../../schedule/timing/schedule.ts";
import { applyEdit } from "../../trip/engine/apply.ts";
import { stayOfStop } from "../../trip/stays.ts";
import type { Plan, Trip } from "../../trip/trip.ts";
import type { FixIdea } from "./idea.ts";
import { bookingIdeas, dateIdeas, journeyIdeas, placeIdeas, sideIdeas, stayIdeas } from "./record-ideas.ts";
import {
  cutShort,
  leadingTo,
  minutesShort,
  otherDay,
  reorder,
  roundUpToFive,
  setOutEarlier,
  shelve,
  shorten,
  startAt,
  unfix,
} from "./time-ideas.ts";

export interface Fix extends FixIdea {
  /** The plan after the fix, and the findings that it causes or makes worse. */
  after: Plan;
  introduced: Finding[];
}

/** Variants of one fix. Only the one with the fewest side effects is offered. */
type Choice = FixIdea[];

const MAX_FIXES = 5;
const MAX_TRIED = 8;

const longest = (stops: TimedStop[]): TimedStop[] => stops.toSorted((a, b) => b.stop.duration - a.stop.duration);
const shortest = (stops: TimedStop[]): TimedStop[] => longest(stops).reverse();

/** Ways to get through these stops sooner. */
function hurry(plan: Plan, schedule: DaySchedule, stops: TimedStop[], minutes: number): Choice[] {
  const givesWay = stops.filter(({ stop }) => stop.kind !== "meal");
  return [
    setOutEarlier(schedule, stops[0], minutes),
    longest(stops).flatMap((timed) => shorten(timed, minutes)),
    shortest(givesWay)
      .slice(0, MAX_TRIED)
      .flatMap((timed) => otherDay(plan, schedule, timed).slice(0, 1)),
    shortest(givesWay).flatMap((timed) => shelve(plan, timed)),
  ];
}

function timeChoices(plan: Plan, { code, params, records, dayId }: Finding): Choice[] {
  const days = scheduleOf(plan);
  const at = days.findIndex(({ day }) => day.id === dayId);
  const previous = days[at - 1];
  const schedule = days[at];
  if (!schedule) return [];
  const minutes = Number(params.minutes ?? 0);
  const timed = schedule.stops.find(({ stop }) => stop.id === records[0]?.id);
  if (!timed) return hurry(plan, schedule, scheduledIn(schedule), minutes).slice(1);

  const { stop, startClock } = timed;
  const before = leadingTo(schedule, timed);
  const moved = reorder(plan, schedule, timed);
  // A check-in or check-out belongs to its stay's date.
  const away = stayOfStop(plan, stop) ? [] : [otherDay(plan, schedule, timed), shelve(plan, timed)];
  const later = startAt(timed, startClock + minutes);
  const afterArrival = params.context === "arrival" ? [unfix(timed)] : [];
  if (code === "no-journey") return away;
  if (code === "runs-over" && schedule.arrival) return [...afterArrival, later, ...away];
  if (code === "runs-over" && previous)
    return [later, ...hurry(plan, previous, leadingTo(previous), minutes).slice(1, 2), ...away];
  if (code === "tight") return [...hurry(plan, schedule, before, minutes), cutShort(plan, schedule, timed)];
  if (code === "overlap" || code === "too-far") {
    const [earlier = [], shorter = [], ...rest] = hurry(plan, schedule, before, Math.max(minutes, minutesShort(timed)));
    const reordered = [...moved, ...before.toReversed().flatMap((one) => reorder(plan, schedule, one).slice(0, 2))];
    // The minutes of `too-far` are only a lower bound, so shifting the stop by that much would not be enough.
    return code === "overlap"
      ? [...afterArrival, later, shorter, earlier, reordered, ...rest, ...away, cutShort(plan, schedule, timed)]
      : [...away, ...rest];
  }
  if (params.context === "early") return [later, moved, ...away];
  if (minutes === 0 || code === "first-night") return away;

  // It ends too late. If it starts too late as well, the whole visit must fit before closing.
  const needed = code === "closed" ? minutes + stop.duration : minutes;
  const sooner = [needed, needed + stop.duration / 2].map((by) =>
    stop.pin === undefined ? hurry(plan, schedule, before, by) : [startAt(timed, startClock - roundUpToFive(by))],
  );
  const [earlier = [], shorter = []] = [0, 1].map((i) => sooner.flatMap((choices) => choices[i] ?? []));
  return [moved, earlier, shorten(timed, minutes), shorter, ...away];
}

const RECORD_IDEAS: Record<string, (plan: Plan, finding: Finding) => FixIdea[]> = {
  booking: bookingIdeas,
  "no-stay": stayIdeas,
  "no-journey": journeyIdeas,
  swapped: placeIdeas,
  "far-off": placeIdeas,
  duplicate: placeIdeas,
  "other-date": dateIdeas,
};

/** Rejects a fix that causes an error larger than the finding that it fixes, or reaches a departure without its margin. */
function isWorse({ code, severity, params, records }: Finding, than: Finding): boolean {
  if (code === "tight" && records[0]?.id === than.records[0]?.id) return true;
  return severity === "error" && Number(params.minutes ?? Infinity) > Number(than.params.minutes ?? Infinity);
}

/** Fixes for a finding, those with the fewest side effects first, after any move to the right side of a journey. */
export function fixesFor(trip: Trip, finding: Finding, traveller?: Traveller): Fix[] {
  const { plan } = trip;
  const isNewOrWorse = newOrWorseThan(allFindingsOf(plan, traveller));
  const tried = (idea: FixIdea): Fix[] => {
    const outcome = applyEdit(trip, { operations: idea.operations, confirmed: "all" });
    if (outcome.status !== "applied") return [];
    const after = outcome.trip.plan;
    if (allFindingsOf(after, traveller).some((one) => findingKey(one) === findingKey(finding))) return [];
    const introduced = findingsOf(after, traveller).filter(isNewOrWorse);
    return introduced.some((one) => isWorse(one, finding)) ? [] : [{ ...idea, after, introduced }];
  };
  const harmOf = ({ introduced }: Fix): number =>
    introduced.reduce((sum, { severity }) => sum + (severity === "error" ? 10 : 1), 0);
  const bestOf = (choice: Choice): Fix[] => {
    let best: Fix | undefined;
    for (const idea of choice.slice(0, MAX_TRIED)) {
      for (const fix of tried(idea)) if (!best || harmOf(fix) < harmOf(best)) best = fix;
      if (best?.introduced.length === 0) break;
    }
    return best ? [best] : [];
  };
  const ideas = RECORD_IDEAS[finding.code]?.(plan, finding).map((idea) => [idea]);
  const isFlightAway = finding.code === "no-journey" && finding.params.context === "stop";
  const choices = ideas && !isFlightAway ? ideas : timeChoices(plan, finding);
  const sides = finding.code === "no-journey" || finding.code === "too-far" ? sideIdeas(plan, finding) : [];
  return [...bestOf(sides), ...choices.flatMap(bestOf).sort((a, b) => harmOf(a) - harmOf(b))].slice(0, MAX_FIXES);
}
