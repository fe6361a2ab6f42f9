// Gives each leg of a journey the places and the service number that stand nearest to its times.

import { labelledIn, type Named, namesIn, routeIn, stationsIn } from "./route.ts";
import type { DateToken, Line, TimeToken, Token } from "./scan.ts";

/** How many lines may lie between the parts of one leg. */
export const REACH = 12;
export interface Leg {
  departs: TimeToken;
  arrives?: TimeToken;
  dates?: [DateToken | undefined, DateToken | undefined];
  ends?: Named[];
  service?: Named;
}

export const rowsApart = (a: Token, b: Token): number => Math.abs(a.line.row - b.line.row);
export function nearest<T>(options: T[], distance: (option: T) => number): T | undefined {
  return options.reduce<T | undefined>(
    (best, one) => (best && distance(best) <= distance(one) ? best : one),
    undefined,
  );
}

/** Gives each leg the nearest of the options that no earlier leg has taken, or takes them in order if there is one for each. */
function share<T>(legs: Leg[], options: T[], distance: (leg: Leg, option: T) => number): (T | undefined)[] {
  const isNear = (leg: Leg | undefined, option: T): boolean => !!leg && distance(leg, option) <= REACH;
  if (options.length === legs.length && options.every((option, i) => isNear(legs[i], option))) return options;
  let next = 0;
  return legs.map((leg) => {
    const best = nearest(options.slice(next, next + 50), (option) => distance(leg, option));
    if (!best || !isNear(leg, best)) return undefined;
    next = options.indexOf(best, next) + 1;
    return best;
  });
}

/** Pairs places as they come: from and to, from and to. A place that is repeated beside itself counts once. */
export function pairsOf(places: Named[]): Named[][] {
  const pairs: Named[][] = [];
  let from: Named | undefined;
  for (const place of places) {
    if (from && from.name !== place.name && rowsApart(from, place) <= REACH) {
      pairs.push([from, place]);
      from = undefined;
    } else from = place;
  }
  return pairs;
}

function distanceToPair({ departs, arrives = departs }: Leg, [from, to]: Named[]): number {
  // Of two routes that are equally near, the one above is the leg's heading.
  return from && to
    ? (rowsApart(departs, from) + rowsApart(arrives, to)) / 2 + (from.line.row > arrives.line.row ? 0.6 : 0)
    : Infinity;
}

/** The places in the same lines as a leg's times, or in the lines next to them. */
function besideTimes(
  lines: Line[],
  leg: Leg,
  placesIn: (line: Line | undefined) => Named[],
  steps: number[],
): Named[] | undefined {
  const { departs, arrives } = leg;
  if (!arrives) return undefined;
  for (const step of steps) {
    const [first, second] = [departs, arrives].map(({ line }) => lines[line.row + step]);
    if (step !== 0 && (first?.times.length || second?.times.length)) continue;
    const ends = first === second ? placesIn(first) : [placesIn(first)[0], placesIn(second)[0]];
    const [from, to] = ends;
    if (from && to && ends.length === 2 && from.name !== to.name) return [from, to];
  }
  return undefined;
}

/** In a table whose cells have wrapped, each place is the last cell before its time. */
function beforeTimes(
  lines: Line[],
  { departs, arrives }: Leg,
  placesIn: (line: Line | undefined) => Named[],
): Named[] | undefined {
  if (arrives?.line.row !== departs.line.row + 1) return undefined;
  const [from, to] = [departs, arrives].map(({ line }) => placesIn(lines[line.row - 1]).at(-1));
  return from && to && [from, to];
}

export function addEnds(lines: Line[], legs: Leg[], coded: Named[][], services: Named[][]): void {
  const named = (line: Line | undefined): Named[] => (line ? namesIn(line, services[line.row] ?? []) : []);
  const beside = (placesIn: typeof named, steps: number[]) => (): Leg["ends"][] =>
    legs.map((leg) => besideTimes(lines, leg, placesIn, steps));
  const paired = (placesIn: (line: Line) => Named[]) => (): Leg["ends"][] =>
    share(legs, pairsOf(lines.flatMap(placesIn)), distanceToPair);
  const route = (line: Line): Named[] => routeIn(line, services[line.row] ?? []);
  // The surest way comes first.
  const ways = [
    beside((line) => coded[line?.row ?? -1] ?? [], [0]),
    paired((line) => coded[line.row] ?? []),
    beside(
      (line) =>
        line && line.times.length > 1 && (route(line).length > 0 || line.times[1]?.endsRange)
          ? route(line)
          : named(line),
      [0],
    ),
    paired((line) => labelledIn(line, lines[line.row + 1])),
    beside(named, [1, -1]),
    paired(route),
    paired(stationsIn),
    (): Leg["ends"][] => legs.map((leg) => beforeTimes(lines, leg, named)),
  ];
  for (const way of ways) {
    if (legs.every(({ ends }) => ends)) return;
    for (const [i, ends] of way().entries()) (legs[i] as Leg).ends ??= ends;
  }
}

export function addServices(legs: Leg[], services: Named[]): void {
  const distinct = services.filter(
    (one, i) => one.name !== services[i - 1]?.name || rowsApart(one, services[i - 1] as Named) > 3,
  );
  const departures = new Set(legs.map(({ departs }) => departs.line));
  const shared = share(legs, distinct, ({ departs, arrives = departs }, { line }) => {
    const isAnothers = line !== departs.line && departures.has(line);
    return isAnothers ? Infinity : Math.max(departs.line.row - line.row, 0, 1.5 * (line.row - arrives.line.row));
  });
  for (const [i, leg] of legs.entries()) leg.service = shared[i];
}
