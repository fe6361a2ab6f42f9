import type { NearbyPlace } from "../../../api/nearby.ts";
import { joinWithDots } from "../../../messages/formatting.ts";
import type { Words } from "../../../messages/words.ts";
import { savedPlaceFor } from "../../../review/same-place.ts";
import { type DriveBreak, driveBreak } from "../../../schedule/optimise/drive-break.ts";
import { fitterFor } from "../../../schedule/optimise/fit.ts";
import type { Point } from "../../../schedule/places/geo.ts";
import { metersFromPath, nearbyCategoryOf } from "../../../schedule/places/nearby.ts";
import { stopAt } from "../../../trip/edits/basic.ts";
import { datesAt, placeFrom } from "../../../trip/edits/places.ts";
import type { Day, Place, Plan } from "../../../trip/trip.ts";
import { visitLength } from "../../../trip/visit-length.ts";
import { randomId } from "../../data/random-id.ts";
import { fitText } from "../../ui/trip/fit-words.ts";

export interface Result {
  /** Stays the same when the place is saved. */
  key: string;
  found: NearbyPlace;
  /** The trip's own place if it is saved, else a new one. */
  place: Place;
  isSaved: boolean;
}

export function resultsOf(plan: Plan, places: readonly NearbyPlace[]): Result[] {
  return places.map((found) => {
    const { description, article, ...fields } = found;
    const saved = savedPlaceFor(plan, fields);
    const key = `${found.name} ${found.latitude} ${found.longitude} ${found.providerId}`;
    return { key, found, place: saved ?? placeFrom(plan, randomId(), fields), isSaved: saved !== undefined };
  });
}

export interface DescribedResult extends Result {
  facts: string;
  /** The detour, or when the place is planned for. */
  status: string;
  /** Set if the place is best visited during a drive. */
  midway?: DriveBreak;
  isOnDay: boolean;
}

/** `path` is the place or the drive that was searched around. */
export function describeResults(
  words: Words,
  plan: Plan,
  day: Day | undefined,
  results: Result[],
  path: Point[],
): DescribedResult[] {
  const { t, duration } = words;
  const fitter = day && fitterFor(plan, day);
  return results.map((result) => {
    const { found, place, isSaved } = result;
    const dates = datesAt(plan, place.id);
    const isOnDay = day !== undefined && dates.includes(day.date);
    const distance =
      path.length > 0 &&
      t(path.length > 1 ? "explore.off-route" : "explore.away", { meters: metersFromPath(path, found) });
    const [date] = isOnDay ? [day.date] : dates;
    const fit = isOnDay ? undefined : fitter?.(stopAt(place, ""), place);
    const split = day && fit && driveBreak(plan, day, place, randomId);
    const midway = split && (fit.trouble || split.minutes < (fit.minutes ?? Infinity)) ? split : undefined;
    const travel = midway?.minutes ? t("pool.adds", { minutes: midway.minutes }) : t("fit.on-the-way");
    const status = joinWithDots(
      date ? t("pool.planned", { date }) : isSaved && t("explore.saved"),
      midway ? t("fit.during", { travel, label: midway.drive.title }) : fit && fitText(words, fit),
    );
    const category = nearbyCategoryOf(found.category);
    const facts = joinWithDots(
      found.description ?? (category && t(`explore.category.${category}`)),
      duration(visitLength(place)),
      distance,
    );
    return { ...result, facts, status, midway, isOnDay };
  });
}
