// Matches days and stops from a file without ids to the trip's existing records.

import { withIds } from "../trip/engine/replace-ids.ts";
import { pushTo } from "../trip/groups.ts";
import { derivedId } from "../trip/ids.ts";
import { daysOf, stopsOf } from "../trip/queries.ts";
import type { Day, Plan, Stop } from "../trip/trip.ts";

/** The values that two records must share to match. `undefined` leaves the record out of that round. */
export type MatchKey<R> = (record: R, isIncoming: boolean) => unknown[] | undefined;

/** Pairs records off in rounds, each by one key, in order of occurrence. Returns the known id for each incoming id. */
export function matchByKeys<R extends { id: string }>(
  incoming: readonly R[],
  known: readonly R[],
  keys: MatchKey<R>[],
): Map<string, string> {
  const matches = new Map<string, string>();
  const taken = new Set<string>();
  for (const key of keys) {
    if (matches.size === Math.min(incoming.length, known.length)) break;
    const waiting = new Map<string, string[]>();
    for (const record of known.toReversed()) {
      const parts = taken.has(record.id) ? undefined : key(record, false);
      const text = parts && JSON.stringify(parts);
      if (text) pushTo(waiting, text, record.id);
    }
    for (const record of incoming) {
      const parts = matches.has(record.id) ? undefined : key(record, true);
      const id = parts && waiting.get(JSON.stringify(parts))?.pop();
      if (id === undefined) continue;
      matches.set(record.id, id);
      taken.add(id);
    }
  }
  return matches;
}

/**
 * Maps incoming day and stop ids to known ones. Days match by title and date, then title, then date; stops by place or
 * title, within the same day first. With `idsHold`, equal ids match before anything else.
 */
export function matchesOf(incoming: Plan, known: Plan, idsHold = false): Record<"days" | "stops", Map<string, string>> {
  const byId: MatchKey<{ id: string }>[] = idsHold ? [({ id }) => [id]] : [];
  const days = matchByKeys<Day>(daysOf(incoming), daysOf(known), [
    ...byId,
    ({ title, date }) => [title, date],
    ({ title }) => (title ? [title] : undefined),
    ({ date }) => [date],
  ]);
  const onDay =
    (key: MatchKey<Stop>): MatchKey<Stop> =>
    (stop, isIncoming) => {
      const dayId = isIncoming ? days.get(stop.dayId ?? "") : stop.dayId;
      const parts = key(stop, isIncoming);
      return dayId === undefined ? undefined : parts && [dayId, ...parts];
    };
  const byBoth: MatchKey<Stop> = ({ placeId, title }) => [placeId, title];
  const byPlace: MatchKey<Stop> = ({ placeId }) => (placeId === undefined ? undefined : [placeId]);
  const byTitle: MatchKey<Stop> = ({ title }) => [title];
  const inOrder = (plan: Plan): Stop[] => daysOf(plan).flatMap(({ id }) => stopsOf(plan, id));
  const keys = [...byId, ...[byBoth, byPlace, byTitle].map(onDay), byPlace, byTitle];
  return { days, stops: matchByKeys<Stop>(inOrder(incoming), inOrder(known), keys) };
}

/** The id of a record that a document adds. `salt` identifies the document, so a repeated import adds no duplicates. */
export function additionId(salt: string, table: "days" | "stops", id: string): string {
  return `${table.slice(0, -1)}-${derivedId(salt, table, id).slice(-10).toLowerCase()}`;
}

/** The incoming plan with the known plan's ids. Unmatched days and stops get new ids. */
export function matchPlan(incoming: Plan, known: Plan, salt: string): Plan {
  const matches = matchesOf(incoming, known);
  return withIds(incoming, (table, id) =>
    table === "days" || table === "stops" ? (matches[table].get(id) ?? additionId(salt, table, id)) : id,
  );
}
