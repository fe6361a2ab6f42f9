import type { Words } from "../../../messages/words.ts";
import type { DayShape } from "../../../schedule/places/day-shape.ts";
import type { Point } from "../../../schedule/places/geo.ts";
import { circlesAlong, drivesOf, type SearchCircles } from "../../../schedule/places/nearby.ts";
import { nearestLocatedPlace } from "../../../schedule/places/whereabouts.ts";
import type { DaySchedule } from "../../../schedule/timing/day-schedule.ts";
import { isLocated } from "../../../trip/queries.ts";
import type { Plan } from "../../../trip/trip.ts";

/** About half an hour on foot. */
const NEAR_METERS = 2000;

export interface SearchArea extends SearchCircles {
  /** A place's id, for the area around it. */
  id: string;
  label: string;
  /** What distances are measured from: one place, a drive, or nothing for the map's view. */
  path: Point[];
}

/** The areas to choose from: around each of the day's places, then along each of its drives. */
export function searchAreasOf(
  { t }: Words,
  plan: Plan,
  schedule: DaySchedule | undefined,
  shape: DayShape,
  placeId: string | undefined,
): SearchArea[] {
  const pinned = shape.pins.map(({ place }) => place);
  const fallback = pinned.length === 0 ? nearestLocatedPlace(plan, schedule?.day.id) : undefined;
  const places = [...new Set([...pinned, plan.places.get(placeId ?? ""), fallback])].filter(isLocated);
  const near = places.map(({ id, name, latitude, longitude }): SearchArea => {
    const centres = [{ latitude, longitude }];
    return { id, label: t("explore.near", { name }), centres, radius: NEAR_METERS, path: centres };
  });
  const along = (schedule ? drivesOf(schedule, shape) : []).map(({ from, to, path }): SearchArea => {
    const label = t("explore.along", { from: from.name, to: to.name });
    return { id: `${from.id} ${to.id}`, label, ...circlesAlong(path), path };
  });
  return [...near, ...along];
}
