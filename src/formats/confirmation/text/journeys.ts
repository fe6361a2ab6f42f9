// Reads the legs of a flight, train, bus or ferry booking. A leg is a departure time, with the arrival, dates,
// places and service number that stand nearest to it.

import { type GuessedField, type ImportedEvent, type ImportedTime, withGuess } from "../../../review/items/items.ts";
import type { Airports } from "../../../schedule/places/airports.ts";
import { metersBetween } from "../../../schedule/places/geo.ts";
import { addDays, DAY_MINUTES, MINUTE_MS } from "../../../trip/time/dates.ts";
import { instantOf } from "../../../trip/time/zone.ts";
import type { DateOf } from "./dating.ts";
import { addEnds, addServices, type Leg, nearest, pairsOf, REACH, rowsApart } from "./legs.ts";
import { airportFinder, airportsIn, journeyBetween, labelledIn, type Named, routeIn, servicesIn } from "./route.ts";
import { type DateToken, type Line, labelOf, orderOf, type TimeToken, type Token } from "./scan.ts";
import { readUntimed } from "./untimed.ts";
import { DIRECTION, MODES } from "./words.ts";

const FROM_TO = /^from ?:.{2,60} to\b/i;

const around = (lines: Line[], { departs, arrives = departs }: Leg, reach = REACH): Line[] =>
  lines.slice(Math.max(0, departs.line.row - reach), arrives.line.row + reach + 1);

/** The mode whose words the text uses most. */
function modeOf(lines: Line[]): string | undefined {
  const counts = MODES.map(([mode, words]) => ({
    mode,
    count: lines.reduce((sum, { text, isProse }) => sum + (words.test(text) ? (isProse ? 0.3 : 1) : 0), 0),
  }));
  return nearest(
    counts.filter(({ count }) => count > 0),
    ({ count }) => -count,
  )?.mode;
}

/** `isWhole` says that a line names both ends of a journey, so that its time does not finish an earlier line's. */
function pairTimes(lines: Line[], isWhole: (line: Line) => boolean): Leg[] {
  const legs: Leg[] = [];
  const roleOf = (time: TimeToken): string | undefined => labelOf(time, lines)?.role;
  const firstDated = lines.find(({ dates }) => dates.length > 0)?.row ?? 0;
  for (const time of lines.flatMap(({ times }) => times)) {
    const role = roleOf(time);
    const isLabelled = role === "departs" || role === "arrives";
    if (/^(?:check|pick)/.test(role ?? "")) continue;
    if (!isLabelled && time.line.row < firstDated - 3) continue;
    if (time.line.isProse && !isLabelled && !time.line.dates.length) continue;
    const open = legs.at(-1);
    const isNear = open && !open.arrives && rowsApart(open.departs, time) <= REACH;
    // A summary gives the departure once more, before the details.
    if (
      isNear &&
      role !== "arrives" &&
      open.departs.line !== time.line &&
      open.departs.minutes === time.minutes &&
      !isWhole(open.departs.line) &&
      !isWhole(time.line)
    ) {
      open.departs = time;
      continue;
    }
    const sharesLabel =
      isNear && open.departs.line === time.line && labelOf(time, lines) === labelOf(open.departs, lines);
    const isNextRoute = role !== "arrives" && open?.departs.line !== time.line && isWhole(time.line);
    const isAnother = isNextRoute || (role === "departs" && !sharesLabel);
    if (isNear && !isAnother && (role === "arrives" || time.line.times[1]?.endsRange !== true || time.endsRange))
      open.arrives = time;
    else if (role !== "arrives" || time.line.times.length > 1) legs.push({ departs: time });
  }
  return legs;
}

/** A text puts its dates either before their times or after them. The last leg shows which. */
function datesFollowTimes(lines: Line[], { departs, arrives }: Leg): boolean {
  if (!arrives) return false;
  if (departs.line === arrives.line) return lines[arrives.line.row + 1]?.dates.length === 2;
  const dates = lines.slice(departs.line.row, arrives.line.row + 3).flatMap((line) => line.dates);
  const after = (time: Token): DateToken | undefined => dates.find((date) => orderOf(date) > orderOf(time));
  const [first, second] = [after(departs), after(arrives)];
  return !!first && !!second && first !== second && rowsApart(first, departs) === rowsApart(second, arrives);
}

function datesOf(lines: Line[], leg: Leg, follows: boolean): Leg["dates"] {
  const { departs, arrives = departs } = leg;
  const dates = around(lines, leg, 2 * REACH).flatMap((line) =>
    line.isProse && line !== departs.line ? [] : line.dates,
  );
  const before = dates.filter((date) => orderOf(date) < orderOf(departs));
  const between = dates.filter((date) => orderOf(date) > orderOf(departs) && orderOf(date) < orderOf(arrives));
  const after = dates.filter((date) => orderOf(date) > orderOf(arrives));
  const own = departs.line.dates;
  if (departs.line === arrives.line) {
    if (own.length > 0) return own.length === 1 && between.length > 0 ? [own[0], undefined] : [own[0], own[1]];
    const sides = lines[departs.line.row + (follows ? 1 : -1)]?.dates;
    if (sides?.length === 2 && leg.arrives) return [sides[0], sides[1]];
  } else if (own.length > 0) {
    const isBelow = follows && after[0] && rowsApart(after[0], arrives) <= 2;
    return [
      own[0],
      arrives.line.dates[0] ?? (isBelow ? after[0] : between.findLast((date) => date.line !== departs.line)),
    ];
  }
  if (follows && between[0]) return [between[0], after.find((date) => rowsApart(date, arrives) <= 2)];
  if (follows && after[0] && rowsApart(after[0], arrives) <= 2) return [after[0], undefined];
  const last = before.findLast((date) => date.line.dates[0] === date || labelOf(date, lines)?.role !== "arrives");
  if (last) return [last, arrives.line.dates[0] ?? between.at(-1)];
  return [between[0] ?? after.find((date) => rowsApart(date, arrives) <= REACH / 2), undefined];
}

const lengthOf = (start: ImportedTime, end: ImportedTime): number =>
  (instantOf(end.date, end.minutes ?? 0, end.zone ?? "UTC") -
    instantOf(start.date, start.minutes ?? 0, start.zone ?? "UTC")) /
  MINUTE_MS;

/** An arrival without a date of its own is the first such time after the departure. */
function arrivalOf({ arrives, ends }: Leg, start: ImportedTime, stated: string | undefined): ImportedTime | undefined {
  if (!arrives) return undefined;
  const zone = ends?.[1]?.zone;
  const on = (date: string): ImportedTime => ({ date, minutes: arrives.minutes, zone });
  if (arrives.daysLater) return on(addDays(start.date, arrives.daysLater));
  const hasZones = zone && start.zone;
  const isAfter = (end: ImportedTime): boolean => lengthOf(start, hasZones ? end : { ...end, zone: start.zone }) > 0;
  const dates = [stated ?? [], (hasZones ? [-1, 0, 1, 2] : [0, 1]).map((days) => addDays(start.date, days))].flat();
  return dates.map(on).find((end) => isAfter(end) && lengthOf(start, end) < 4 * DAY_MINUTES);
}

/** Whether an airliner could take this long, with a stop or two. */
function isPlausible([from, to]: Named[], minutes: number): boolean {
  if (!from?.airport || !to?.airport) return minutes < 20 * 60;
  const kilometers = metersBetween(from.airport, to.airport) / 1000;
  return minutes > kilometers / 20 && minutes < kilometers / 5 + 480;
}

function eventOf(leg: Leg, mode: string | undefined, dateOf: DateOf): ImportedEvent | undefined {
  const { departs, arrives, dates = [], ends = [], service } = leg;
  const [date, endDate] = dates.map((token) => token && dateOf(token));
  if (!date) return undefined;
  const start = { date, minutes: departs.minutes, zone: ends[0]?.zone };
  const end = arrivalOf(leg, start, endDate);
  const guessed: GuessedField[] = [];
  if (dates[0] && rowsApart(dates[0], departs) > REACH) guessed.push("date");
  if (!mode) guessed.push("kind");
  if (!end) guessed.push("end");
  else if (mode === "flight" && !isPlausible(ends, lengthOf(start, end))) guessed.push("time", "end");
  if (mode === "flight" && !(ends[0]?.zone && ends[1]?.zone)) guessed.push("zone");
  return {
    ...journeyBetween(ends, service, mode),
    ...{ start, end, guessed },
    lines: [departs, arrives, ...dates, ...ends, service].flatMap((token) => token?.line.source ?? []),
  };
}

/** Of legs that start together, such as one in a summary and one for each traveller, the fullest is kept. */
function withoutRepeats(events: ImportedEvent[]): ImportedEvent[] {
  const kept = new Map<string, ImportedEvent>();
  const fullness = ({ end, guessed = [], title }: ImportedEvent): number =>
    Number(!!end) * 100 - guessed.length * 50 + (/\d/.test(title) ? 10 : 0);
  for (const event of events) {
    const key = `${event.start?.date} ${event.start?.minutes}`;
    const twin = kept.get(key) ?? event;
    const lines = twin === event ? event.lines : [...(twin.lines ?? []), ...(event.lines ?? [])];
    kept.set(key, { ...(fullness(event) > fullness(twin) ? event : twin), lines });
  }
  return [...kept.values()];
}

/** Whether a leg overlaps the one before it, or goes back on the same day. It may then have taken that leg's date. */
function isOutOfTurn(leg: ImportedEvent, before: ImportedEvent | undefined): boolean {
  if (!before?.end || !leg.start || leg.start.date !== before.start?.date) return false;
  const isBack = leg.endPlace !== undefined && leg.endPlace.name === before.place?.name;
  return isBack || lengthOf(before.end, { ...leg.start, zone: before.end.zone }) < 0;
}

/** One service at two times of a day is an old and a new time, or a misreading. */
function withRivalsMarked(events: ImportedEvent[]): ImportedEvent[] {
  const keyOf = ({ title, start }: ImportedEvent): string => `${start?.date} ${title}`;
  const counts = new Map<string, number>();
  for (const key of events.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return events.map((event) => (counts.get(keyOf(event)) === 1 ? event : withGuess(event, "time")));
}

export function readJourneys(lines: Line[], airports: Airports, dateOf: DateOf): ImportedEvent[] {
  const stated = modeOf(lines);
  const codes = lines.map((line) => airportsIn(line, airports));
  const hasFlightNumber = lines.some((line) => servicesIn(line, "flight").length > 0);
  const hasCodes = codes.flat().filter(({ airport }) => airport).length > 1;
  const isByAir =
    (stated ? hasFlightNumber && hasCodes : hasFlightNumber || hasCodes) &&
    !(stated === "train" && lines.some((line) => servicesIn(line, stated).length > 0));
  const mode = isByAir ? "flight" : stated;
  const services = lines.map((line) => servicesIn(line, mode));
  const legs = pairTimes(
    lines,
    (line) => (codes[line.row]?.length ?? 0) > 1 || routeIn(line, services[line.row] ?? []).length > 0,
  );
  const withAirport = airportFinder(airports);
  if (mode && lines.every(({ times }) => times.length === 0)) {
    const named = (line: Line): Named[] =>
      [routeIn(line, services[line.row] ?? []), labelledIn(line, lines[line.row + 1])].find(
        (ends) => ends.length > 0,
      ) ?? [];
    const ends = mode === "flight" && hasCodes ? codes.flat() : lines.flatMap(named);
    return readUntimed(lines, pairsOf(mode === "flight" ? ends.map(withAirport) : ends), services.flat(), mode, dateOf);
  }
  const isLabelled = ({ departs }: Leg): boolean => labelOf(departs, lines)?.role === "departs";
  // A lone time among complete legs is an office's hours or the like.
  const clear = legs.filter((leg) => leg.arrives || isLabelled(leg));
  const likely = clear.length > 0 ? clear : legs;
  const isTravel =
    mode !== undefined || lines.some(({ text, isHeader }) => DIRECTION.test(text) || (!isHeader && FROM_TO.test(text)));
  addEnds(lines, likely, mode === "flight" ? codes : [], services);
  addServices(likely, services.flat());
  // Whoever arrives before they depart is a guest, even if their flight is named.
  const firstTime = lines.find(({ times }) => times.length > 0)?.times[0];
  const isGuest = firstTime && labelOf(firstTime, lines)?.role === "arrives";
  const sure = likely.filter((leg) =>
    leg.ends ? isTravel || isLabelled(leg) : leg.service && isLabelled(leg) && !isGuest,
  );
  const last = sure.at(-1);
  const isDatedAbove = lines.slice(0, (sure[0]?.departs.line.row ?? 0) + 1).some(({ dates }) => dates.length > 0);
  const follows = !isDatedAbove || (!!last && datesFollowTimes(lines, last));
  const events = sure.flatMap((leg) => {
    const located = mode === "flight" ? leg.ends?.map(withAirport) : leg.ends;
    // Where other legs have airport codes, two unknown words are a table's other cells.
    const ends = isByAir && hasCodes && !located?.some(({ zone }) => zone) ? undefined : located;
    if (mode === "flight" && !leg.service && !ends?.some(({ zone }) => zone)) return [];
    return eventOf({ ...leg, ends, dates: datesOf(lines, leg, follows) }, mode, dateOf) ?? [];
  });
  return withRivalsMarked(withoutRepeats(events)).map((event, i, all) =>
    isOutOfTurn(event, all[i - 1]) ? withGuess(event, "date") : event,
  );
}
