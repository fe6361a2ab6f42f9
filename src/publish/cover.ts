// A trip's cover in the app. A published page shows only the photos that its owner chose for it.
import { metersBetween } from "../schedule/places/geo.ts";
import { NEAR_METERS } from "../schedule/places/whereabouts.ts";
import { MAP_COVER, photoPlaceId } from "../trip/photos.ts";
import { fetchedFactsOf } from "../trip/place-facts.ts";
import { daysOf, infoOf, stopsOf } from "../trip/queries.ts";
import { attachmentIdOf } from "../trip/records/attachments.ts";
import type { FetchedPhoto } from "../trip/records/fetched-facts.ts";
import type { Place, Plan } from "../trip/trip.ts";
import { routeOf, type Waypoint } from "./route.ts";

export type CoverPhoto = Pick<FetchedPhoto, "file" | "author" | "license" | "url">;

/** It has at most one of `photo` and `attachment`. The route is drawn if it has neither, or the picture fails to load. */
export interface Cover {
  photo?: CoverPhoto;
  /** The id of the traveller's own photo. */
  attachment?: string;
  route: Waypoint[];
}

/** Keeps the trip list small, since each of its entries has a cover. */
const MOST_WAYPOINTS = 16;

export function coverPhotoOf(place: Place | undefined): CoverPhoto | undefined {
  const photo = place && fetchedFactsOf(place)?.photo;
  return photo && { file: photo.file, author: photo.author, license: photo.license, url: photo.url };
}

/** The places that have a photo, the best cover first: sights, then must-sees, then those visited for longest. */
export function placesWithPhotos(plan: Plan): Place[] {
  const minutes = new Map<string | undefined, number>();
  for (const { placeId, duration } of daysOf(plan).flatMap((day) => stopsOf(plan, day.id))) {
    minutes.set(placeId, (minutes.get(placeId) ?? 0) + duration);
  }
  const criteria: ((place: Place) => number)[] = [
    ({ kind }) => Number(kind === "activity"),
    ({ kind }) => Number(kind !== "travel" && kind !== "stay"),
    ({ priority }) => Number(priority === "must"),
    ({ id }) => minutes.get(id) ?? 0,
  ];
  return [...plan.places.values()]
    .filter(coverPhotoOf)
    .sort((a, b) => criteria.map((score) => score(b) - score(a)).find(Boolean) ?? (a.id < b.id ? -1 : 1));
}

/** Keeps one visit, stay and station for each spell in a town, and thins them evenly if there are still too many. */
function simplified(route: readonly Waypoint[]): Waypoint[] {
  const kept: Waypoint[] = [];
  let town: Waypoint[] = [];
  for (const next of route) {
    if (town[0] && metersBetween(town[0], next) > NEAR_METERS) town = [];
    if (town.some(({ role }) => role === next.role)) continue;
    town.push(next);
    kept.push(next);
  }
  if (kept.length <= MOST_WAYPOINTS) return kept;
  const step = (kept.length - 1) / (MOST_WAYPOINTS - 1);
  return Array.from({ length: MOST_WAYPOINTS }, (_, i) => kept[Math.round(i * step)]).filter(
    (one) => one !== undefined,
  );
}

/** The picture that `cover` names. If it names none, or a place that is gone, the best photo of a place. */
export function coverOf(plan: Plan, cover = infoOf(plan).cover): Cover {
  const route = simplified(routeOf(plan));
  if (cover === MAP_COVER) return { route };
  const attachment = attachmentIdOf(cover);
  if (attachment) return { attachment, route };
  // An airport or a hotel says less about a trip than its route does.
  const best = (): Place | undefined => placesWithPhotos(plan).find(({ kind }) => kind !== "travel" && kind !== "stay");
  return { photo: coverPhotoOf(plan.places.get(photoPlaceId(cover) ?? "")) ?? coverPhotoOf(best()), route };
}
