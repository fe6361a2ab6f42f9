// A source has no day starts, legs, margins, coordinates or time zones. So that every stop keeps its time, an export
// restates them as pair costs and fixed times, and names the rest in `exportNotes.omitted`.

import { scheduledIn, type TimedStop, takesTime } from "../../schedule/timing/day-schedule.ts";
import { scheduleOf } from "../../schedule/timing/schedule.ts";
import { withSmallHours } from "../../schedule/timing/small-hours.ts";
import { travelBetweenPlaces } from "../../schedule/timing/travel.ts";
import type { Json } from "../../trip/json.ts";
import { formerAddresses, publicTitle } from "../../trip/privacy/addresses.ts";
import { secretsOf } from "../../trip/privacy/secrets.ts";
import { daysOf, infoOf, isScheduled, ruleId, stopsOf } from "../../trip/queries.ts";
import { tidy } from "../../trip/records/values.ts";
import { stayOn } from "../../trip/stays.ts";
import { clockOf, pinAfter } from "../../trip/time/dates.ts";
import { byId, type Day, listsOf, type Plan, planOf, type Rule, type Stop, type Trip } from "../../trip/trip.ts";
import type { WriteContext } from "../format.ts";
import { withMaskedText } from "../masked-text.ts";
import { blockType } from "./serialize.ts";
import { writeSource } from "./write.ts";

/** What an export says beyond the plan's own records. */
interface Additions {
  /** By day id: the stays that are recorded only as a background stop or a place. */
  stays: Map<string, string>;
  rules: Map<string, Rule>;
  /** By stop id. */
  pins: Map<string, number>;
  omitted: string[];
}

/** The name of a night's stay, if its day lacks it and the format cannot hold what records it. */
export function stayToName(plan: Plan, { date, stay: named, stayPlaceId }: Day): string | undefined {
  const stay = named === undefined ? stayOn(plan, date) : undefined;
  const isLost = stay && (stayPlaceId !== undefined || stay.spanStops.some((stop) => !isScheduled(stop)));
  return isLost ? stay.name : undefined;
}

function staysToName(plan: Plan): Additions["stays"] {
  const names = daysOf(plan).flatMap((day): [string, string][] => {
    const name = stayToName(plan, day);
    return name === undefined ? [] : [[day.id, name]];
  });
  return new Map(names);
}

/** The plan as it would be timed after an export and an import, with its own ids. */
function asReadBack(plan: Plan, { stays, rules, pins }: Omit<Additions, "omitted">): Plan {
  const zone = infoOf(plan).zone ?? "UTC";
  const lists = {
    places: [...plan.places.values()].map(({ id, rank, name, kind, areaId }) => ({ id, rank, name, kind, areaId })),
    rules: [...plan.rules.values(), ...rules.values()],
    days: daysOf(plan).map(({ id, rank, date, title, stay = stays.get(id) }) => ({
      id,
      rank,
      date,
      title,
      stay,
      zone,
    })),
  };
  const withoutStops = planOf(lists);
  const block = (stop: Stop): Stop => {
    const { id, rank, dayId, title, duration, placeId, pin = pins.get(id) } = stop;
    return { id, rank, dayId, title, duration, placeId, kind: blockType(stop), pin: pin && clockOf(pin) };
  };
  const stopsOn = (day: Day): Stop[] =>
    withSmallHours(withoutStops, day, stopsOf(plan, day.id).filter(takesTime).map(block));
  return planOf({ ...lists, stops: lists.days.flatMap(stopsOn) });
}

/** A cost for each pair of places whose travel time the rules do not give. Of several, the least, so no stop is late. */
function pairCosts(plan: Plan, readBack: Plan): Additions["rules"] {
  const rules = new Map<string, Rule>();
  for (const { stop, from, travel } of scheduleOf(plan).flatMap(scheduledIn)) {
    const [a, b] = [from?.placeId, stop.placeId];
    if (!travel || travel.minutes === null || from?.kind === "travel" || !a || !b || a === b) continue;
    const { minutes, mode, effort, confidence } = travel;
    const id = ruleId("places", a, b);
    if (plan.rules.has(id) || minutes >= (rules.get(id)?.cost?.minutes ?? Infinity)) continue;
    rules.set(id, { id, scope: "places", a, b, cost: tidy({ minutes, mode, effort, confidence }) });
  }
  const isNew = ({ a = "", b = "", cost }: Rule): boolean =>
    travelBetweenPlaces(readBack, readBack.places.get(a), readBack.places.get(b)).minutes !== cost?.minutes;
  return byId([...rules.values()].filter(isNew));
}

/** Adds to `pins` the stops at which the times read back part from the plan's. Returns every stop that differs. */
function pinDifferences(plan: Plan, readBack: Plan, pins: Additions["pins"]): TimedStop[] {
  const differing: TimedStop[] = [];
  const actual = scheduleOf(readBack);
  for (const [d, schedule] of scheduleOf(plan).entries()) {
    const stops = scheduledIn(schedule);
    // A new pin also moves the stops that follow it, by this many minutes.
    let shift = 0;
    for (const [i, timed] of stops.entries()) {
      const { stop, startClock } = timed;
      const difference = startClock - (actual[d]?.stops[i]?.startClock ?? startClock);
      if (difference !== 0) differing.push(timed);
      if (stop.pin !== undefined || pins.has(stop.id)) shift = 0;
      else if (difference !== shift && pinAfter(clockOf(startClock), stops[i - 1]?.startClock) === startClock) {
        pins.set(stop.id, startClock);
        shift = difference;
      }
    }
  }
  return differing;
}

/** `mistimed` are on another date than their day's, which a bare clock time cannot say. */
function omissions(plan: Plan, mistimed: TimedStop[]): string[] {
  const timed = scheduleOf(plan).flatMap(({ stops }) => stops);
  const listing = (what: string, stops: TimedStop[]): string[] => {
    const titles = new Set(stops.map(({ stop }) => publicTitle(plan, stop.title) ?? "…"));
    return titles.size > 0 ? [`${what}: ${[...titles].join("; ")}.`] : [];
  };
  const zones = new Set([...daysOf(plan).map(({ zone }) => zone), ...timed.flatMap((one) => [one.zone, one.endZone])]);
  const skipped = timed.filter(({ stop }) => stop.progress === "skipped");
  const background = timed.filter(({ stop }) => !isScheduled(stop) && stop.progress !== "skipped");
  return [
    ...(zones.size > 1 ? [`Time zones. Each time is local, in one of: ${[...zones].join(", ")}.`] : []),
    ...listing("Background and all-day stops", background),
    ...listing("Skipped stops", skipped),
    ...listing("The times of these stops, which fall on another date", mistimed),
  ];
}

function additionsTo(plan: Plan): Additions {
  const stays = staysToName(plan);
  const pins: Additions["pins"] = new Map();
  const rules = pairCosts(plan, asReadBack(plan, { stays, pins, rules: new Map() }));
  let mistimed: TimedStop[];
  let count: number;
  // A pin can move a later day, through a journey that arrives on it.
  do {
    count = pins.size;
    mistimed = pinDifferences(plan, asReadBack(plan, { stays, rules, pins }), pins);
  } while (pins.size > count);
  const known = infoOf(plan).omitted ?? [];
  return { stays, rules, pins, omitted: omissions(plan, mistimed).filter((note) => !known.includes(note)) };
}

function withAdditions(plan: Plan): Plan {
  const { stays, rules, pins, omitted } = additionsTo(plan);
  const info = infoOf(plan);
  return planOf({
    ...listsOf(plan),
    info: [{ ...info, omitted: [...(info.omitted ?? []), ...omitted] }],
    days: [...plan.days.values()].map((day) => ({ ...day, stay: day.stay ?? stays.get(day.id) })),
    rules: [...plan.rules.values(), ...rules.values()],
    stops: [...plan.stops.values()].map((stop) => ({ ...stop, pin: stop.pin ?? pins.get(stop.id) })),
  });
}

/** A source read with the ids of `base`, less what an export of `base` adds, which would otherwise look like edits. */
export function withoutAdditions(source: Plan, base: Plan): Plan {
  const { stays, rules, pins, omitted } = additionsTo(base);
  const info = infoOf(source);
  const isAdded = ({ id, cost }: Rule): boolean => rules.has(id) && cost?.minutes === rules.get(id)?.cost?.minutes;
  return planOf({
    ...listsOf(source),
    info: [tidy({ ...info, omitted: info.omitted?.filter((note) => !omitted.includes(note)) })],
    days: [...source.days.values()].map((day) =>
      day.stay === stays.get(day.id) ? tidy({ ...day, stay: undefined }) : day,
    ),
    rules: [...source.rules.values()].filter((rule) => !isAdded(rule)),
    stops: [...source.stops.values()].map((stop) =>
      pins.has(stop.id) && stop.pin === pins.get(stop.id) ? tidy({ ...stop, pin: undefined, booked: false }) : stop,
    ),
  });
}

/** The published edition if there is one, else the plan. */
export function write({ plan, published }: Trip, { slug }: WriteContext): Json {
  const secrets = [...secretsOf([plan, published]), ...formerAddresses(plan)];
  return withMaskedText(writeSource(withAdditions(published ?? plan), slug), secrets);
}
