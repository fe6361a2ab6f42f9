// Finds the stops that an earlier version of a file made, for events without a UID: a sheet's rows, a text's lines and
// a map's tracks. A row may have been edited, so the file as a whole must show that it is such a version.

import { metersBetween, type Point } from "../../schedule/places/geo.ts";
import { pushTo } from "../../trip/groups.ts";
import { derivedId } from "../../trip/ids.ts";
import { hashFields, hashValue, type SourceHashes, sourceHashesOf } from "../../trip/records/source-hashes.ts";
import { nameKey } from "../../trip/text/names.ts";
import type { Stop } from "../../trip/trip.ts";
import type { ImportedEvent } from "./items.ts";
import { shareWord } from "./similar-names.ts";
import { StopIndex } from "./stop-index.ts";

/** The `source` of a stop whose event has a UID. Stops that release 0.1.0 imported have no source. */
export const KEYED = "keyed";
const UNRECORDED = "";
const NEAR_METERS = 300;

export const timeHash = ({ start, end, duration }: ImportedEvent): string => hashValue([start, end, duration]);

/** The nth event of this name in a file makes the stop `derivedId("stop", name, n)`. */
export function idNameOf({ key, title, start, route }: ImportedEvent): string {
  return key ?? JSON.stringify([nameKey(title), start?.date, route && hashValue(route)]);
}

/** An event, or a stop with the hashes of what its file said. */
interface Row {
  hashes: SourceHashes;
  title: string;
  route?: Stop["route"];
  /** Its title and date. A stop has those that it was imported with, and its present ones. */
  names: string[];
}

type StopRow = Row & { id: string; source: string };

interface Comparison {
  keys(row: Row): string[];
  accepts?(event: Row, stop: Row): boolean;
  /** How strongly a pair shows that this file is a version of the stop's. */
  weight(event: Row, stop: Row): number;
  /** The pair is the same thing even if the files are unrelated. */
  isSure?: boolean;
}

const by =
  (...fields: string[]) =>
  ({ hashes }: Row): string[] => [fields.map((field) => hashes[field]).join()];
const byNameAnd =
  (...fields: string[]) =>
  (row: Row): string[] =>
    row.names.map((name) => name + by(...fields)(row));
const isDescribed = ({ hashes }: Row): boolean => (hashes.place ?? hashes.details) !== undefined;

function cornersOf(route: NonNullable<Stop["route"]>): Point[] {
  return [Math.min, Math.max].map((pick) => {
    const [latitude, longitude] = route.reduce((a, b) => [pick(a[0], b[0]), pick(a[1], b[1])]);
    return { latitude, longitude };
  });
}

/** Whether two lines cover about the same ground. */
function isNudged(a: Row, b: Row): boolean {
  const [low, high, otherLow, otherHigh] = [a, b].flatMap(({ route }) => (route?.length ? cornersOf(route) : []));
  if (!low || !high || !otherLow || !otherHigh) return false;
  const slack = Math.max(NEAR_METERS, metersBetween(low, high) / 4);
  return metersBetween(low, otherLow) <= slack && metersBetween(high, otherHigh) <= slack;
}

/** From the closest to the loosest. */
const COMPARISONS: readonly Comparison[] = [
  { keys: by("title", "time", "place", "details", "route"), weight: () => 2, isSure: true },
  { keys: by("title", "time", "place", "route"), weight: () => 2 },
  { keys: byNameAnd("place", "details", "route"), weight: () => 2 },
  { keys: (row) => (row.route ? by("route", "time")(row) : []), weight: () => 2, isSure: true },
  { keys: (row) => (row.route ? by("title", "time")(row) : []), accepts: isNudged, weight: () => 2, isSure: true },
  {
    keys: byNameAnd("place", "route"),
    weight: (a, b) => (a.hashes.place || !isDescribed(a) || !isDescribed(b) ? 2 : 0),
  },
  // A new date
  { keys: (row) => (isDescribed(row) ? by("title", "place", "details")(row) : []), weight: () => 1 },
  // New wording
  {
    keys: (row) => (row.hashes.time ? by("time", "place", "details")(row) : []),
    accepts: (a, b) => shareWord(a.title, b.title) || isDescribed(a),
    weight: () => 1,
  },
  // A new place
  { keys: by("title", "time"), weight: () => 0 },
  { keys: byNameAnd(), weight: () => 0 },
  { keys: by("title"), weight: () => 0 },
  {
    keys: (row) => (row.hashes.time ? by("time")(row) : []),
    accepts: (a, b) => shareWord(a.title, b.title),
    weight: () => 0,
  },
];

function rowOf(event: ImportedEvent): Row {
  const { title, details, route, place, start } = event;
  const hashes = {
    ...hashFields({ title, details, route, place: place?.name }),
    ...(start && { time: timeHash(event) }),
  };
  return { hashes, title, route, names: [idNameOf(event)] };
}

function stopRows(events: readonly Row[], stops: ReadonlyMap<string, Stop>, dateOf: DateOf): StopRow[] {
  const nameById = new Map<string, string>();
  for (const name of new Set(events.flatMap(({ names }) => names))) {
    for (let n = 1; stops.has(derivedId("stop", name, n)); n++) nameById.set(derivedId("stop", name, n), name);
  }
  return [...stops.values()].flatMap((stop) => {
    const { id, title, route } = stop;
    const hashes = sourceHashesOf(stop);
    const { source = UNRECORDED } = hashes;
    if (source === KEYED || (hashes.title === undefined && !nameById.has(id))) return [];
    const date = dateOf(id);
    const present = idNameOf({ title, route, start: date ? { date } : undefined });
    return { id, source, hashes, title, route, names: [...new Set([nameById.get(id) ?? present, present])] };
  });
}

interface Pair {
  stop: StopRow;
  weight: number;
}

function pairUp(events: readonly Row[], stops: readonly StopRow[], comparisons: readonly Comparison[]): Map<Row, Pair> {
  const pairs = new Map<Row, Pair>();
  const taken = new Set<string>();
  for (const { keys, accepts, weight } of comparisons) {
    if (pairs.size === events.length || taken.size === stops.length) break;
    const index = new StopIndex(stops, keys, taken);
    for (const event of events) {
      const stop = pairs.has(event) ? undefined : index.find(keys(event)).find((one) => accepts?.(event, one) ?? true);
      if (!stop) continue;
      taken.add(stop.id);
      pairs.set(event, { stop, weight: weight(event, stop) });
    }
  }
  return pairs;
}

/** The sources of which about half the stops or more are still in this file. */
function earlierVersions(events: readonly Row[], stops: readonly StopRow[]): Set<string> {
  const weights = new Map<string, number>();
  for (const { stop, weight } of pairUp(events, stops, COMPARISONS).values()) {
    weights.set(stop.source, (weights.get(stop.source) ?? 0) + weight);
  }
  const bySource = new Map<string, StopRow[]>();
  for (const stop of stops) pushTo(bySource, stop.source, stop);
  const isVersion = (source: string): boolean => {
    const size = bySource.get(source)?.length ?? 0;
    // A file of one row has no other row to vouch for it.
    const least = size === 1 && events.length === 1 ? 1 : 2;
    return (weights.get(source) ?? 0) >= Math.max(least, source === UNRECORDED ? Math.min(size, events.length) : size);
  };
  return new Set([...weights.keys()].filter(isVersion));
}

type DateOf = (stopId: string) => string | undefined;

export interface RowMatches {
  /** For each event, the id of the stop that it made before, if any. */
  ids: (string | undefined)[];
  /** Stored with each new stop, and the same for every version of the file. */
  source: string;
}

/** `stops` includes the deleted ones. */
export function matchRows(
  events: readonly ImportedEvent[],
  stops: ReadonlyMap<string, Stop>,
  dateOf: DateOf,
): RowMatches {
  const rows = events.map(rowOf);
  const known = rows.length > 0 && stops.size > 0 ? stopRows(rows, stops, dateOf) : [];
  const pairs = pairUp(rows, known, COMPARISONS.slice(0, 1));
  const sources = pairs.size === rows.length ? new Set<string>() : earlierVersions(rows, known);
  for (const [candidates, comparisons] of [
    [known.filter(({ source }) => sources.has(source)), COMPARISONS],
    [known, COMPARISONS.filter(({ isSure }) => isSure)],
  ] as const) {
    const taken = new Set([...pairs.values()].map(({ stop }) => stop.id));
    const free = candidates.filter(({ id }) => !taken.has(id));
    const left = rows.filter((row) => !pairs.has(row));
    for (const [row, pair] of pairUp(left, free, comparisons)) pairs.set(row, pair);
  }
  return {
    ids: rows.map((row) => pairs.get(row)?.stop.id),
    source: [...sources].find(Boolean) ?? hashValue(rows.map(({ hashes }) => hashes)),
  };
}
