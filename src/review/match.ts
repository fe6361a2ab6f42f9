// Gives days and stops that came without ids the identity of those that they most plausibly are.
import { derivedId } from "../trip/ids.ts";
import { daysOf, stopsOf } from "../trip/queries.ts";
import { withIds } from "../trip/renaming.ts";
import type { Day, Plan, Stop } from "../trip/trip.ts";

/** What two records must share to match. A record without a key takes no part in that round. */
type Key<R> = (record: R, isIncoming: boolean) => unknown[] | undefined;

/** Pairs records off in rounds, each by one key, in order of occurrence. Returns the known id for each incoming id. */
function pairOff<R extends { id: string }>(
  incoming: readonly R[],
  known: readonly R[],
  keys: Key<R>[],
): Map<string, string> {
  const matches = new Map<string, string>();
  const taken = new Set<string>();
  for (const key of keys) {
    const waiting = new Map<string, string[]>();
    for (const record of known.toReversed()) {
      const parts = taken.has(record.id) ? undefined : key(record, false);
      const text = parts && JSON.stringify(parts);
      if (text && !waiting.get(text)?.push(record.id)) waiting.set(text, [record.id]);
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
 * The incoming plan with the known plan's ids. Days match by title and date, then title, then date; stops by place or
 * title, the same day first. What matches nothing gets an id derived from `salt`, which identifies the document.
 */
export function matchPlan(incoming: Plan, known: Plan, salt: string): Plan {
  const days = pairOff<Day>(daysOf(incoming), daysOf(known), [
    ({ title, date }) => [title, date],
    ({ title }) => (title ? [title] : undefined),
    ({ date }) => [date],
  ]);
  const onDay =
    (key: Key<Stop>): Key<Stop> =>
    (stop, isIncoming) => {
      const [dayId, parts] = [isIncoming ? days.get(stop.dayId ?? "") : stop.dayId, key(stop, isIncoming)];
      return dayId === undefined ? undefined : parts && [dayId, ...parts];
    };
  const byBoth: Key<Stop> = ({ placeId, title }) => [placeId, title];
  const byPlace: Key<Stop> = ({ placeId }) => (placeId === undefined ? undefined : [placeId]);
  const byTitle: Key<Stop> = ({ title }) => [title];
  const inOrder = (plan: Plan): Stop[] => daysOf(plan).flatMap(({ id }) => stopsOf(plan, id));
  const stops = pairOff(inOrder(incoming), inOrder(known), [
    ...[byBoth, byPlace, byTitle].map(onDay),
    byPlace,
    byTitle,
  ]);

  return withIds(incoming, (table, id) => {
    if (table !== "days" && table !== "stops") return id;
    const known = (table === "days" ? days : stops).get(id);
    return known ?? `${table.slice(0, -1)}-${derivedId(salt, table, id).slice(-10).toLowerCase()}`;
  });
}
