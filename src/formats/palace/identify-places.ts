// Mentions with the same name and nearly the same coordinates are one place, in however many files they appear.

import { type MatchKey, matchByKeys } from "../../review/match.ts";
import { metersBetween } from "../../schedule/places/geo.ts";
import { isLocated } from "../../trip/queries.ts";
import { nameKey } from "../../trip/text/names.ts";
import type { Place } from "../../trip/trip.ts";
import type { FileItemOf } from "./item.ts";

const SAME_SPOT_METERS = 200;

type Mention = FileItemOf<"places">;

function isSameLocation(a: Place, b: Place): boolean {
  if (!isLocated(a) || !isLocated(b)) return true;
  return Math.abs(a.latitude - b.latitude) < 0.002 && metersBetween(a, b) <= SAME_SPOT_METERS;
}

interface KnownPlaces {
  /** The mentions in the files that have not changed. */
  untouched: readonly Mention[];
  /** The mentions in the previous versions of the changed files. */
  replaced: readonly Mention[];
  /** The trip's places that no file had. */
  tripOnly: readonly Place[];
  newId: (...parts: unknown[]) => string;
}

/** Maps each new mention's provisional id to a place id. */
export function identifyPlaces(fresh: readonly Mention[], candidates: KnownPlaces): Map<string, string> {
  if (fresh.length === 0) return new Map();
  const { untouched, replaced, tripOnly, newId } = candidates;
  const byName = new Map(fresh.map(({ key }): [string | undefined, { id: string; record: Place }[]] => [key, []]));
  const list = (key: string | undefined, id: string, record: Place): void => void byName.get(key)?.push({ id, record });
  const near = ({ key, record }: Mention): string | undefined =>
    byName.get(key)?.find((other) => isSameLocation(other.record, record))?.id;

  const ids = matchByKeys(fresh, replaced, [({ path, key, record }) => [path, key, record.latitude, record.longitude]]);
  const open = (): Mention[] => fresh.filter(({ id }) => !ids.has(id));
  for (const { key, id, record } of [...replaced, ...untouched]) list(key, id, record);
  for (const mention of open()) {
    const id = near(mention);
    if (id !== undefined) ids.set(mention.id, id);
  }

  // When a file changes only a place's position or only its name, keep the id unless another mention has taken it.
  const taken = new Set([...ids.values(), ...untouched.map(({ id }) => id)]);
  const corrections: MatchKey<Mention>[] = [
    ({ path, key }) => [path, key],
    ({ path, record }) => (isLocated(record) ? [path, record.latitude, record.longitude] : undefined),
  ];
  const unclaimed = replaced.filter(({ id }) => !taken.has(id));
  const corrected = matchByKeys(open(), unclaimed, corrections);
  for (const mention of open()) {
    const id = corrected.get(mention.id);
    if (id === undefined || taken.has(id)) continue;
    taken.add(id);
    ids.set(mention.id, id);
    list(mention.key, id, mention.record);
  }

  for (const place of tripOnly) list(nameKey(place.name), place.id, place);
  for (const mention of open()) {
    const { key, record } = mention;
    const known = near(mention);
    const id = known ?? newId(key, record.latitude, record.longitude);
    if (known === undefined) list(key, id, record);
    ids.set(mention.id, id);
  }
  return ids;
}
