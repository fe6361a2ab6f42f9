// The photos of a journey page. None is shown unless it is in `info.pagePhotos`, which is chosen when publishing.

import { derivedId } from "../trip/ids.ts";
import { photoPlaceId, placePhotoRef } from "../trip/photos.ts";
import { fetchedFactsOf } from "../trip/place-facts.ts";
import { daysOf, infoOf, stopsOf } from "../trip/queries.ts";
import { attachmentIdOf, ticketIdsOf } from "../trip/records/attachments.ts";
import type { FetchedPhoto } from "../trip/records/fetched-facts.ts";
import type { PagePhoto } from "../trip/records/info.ts";
import { tidy, withValues } from "../trip/records/values.ts";
import { stayOn } from "../trip/stays.ts";
import { ONLY, type Plan, type Trip } from "../trip/trip.ts";
import { withheldPlaceIds } from "./route.ts";

export interface PublicPhoto {
  /** Names its file beside the page. */
  id: string;
  /** An attachment's id, or a file's name on Wikimedia Commons. */
  source: { kind: "attachment" | "commons"; id: string };
  /** The number of its day, if it has one. */
  day?: number;
  caption?: string;
  credit?: Pick<FetchedPhoto, "author" | "license" | "licenseUrl" | "url">;
}

export function withPagePhotos(plan: Plan, photos: PagePhoto[] | undefined): Plan {
  if (!photos) return plan;
  const pagePhotos = photos.map((photo) => tidy({ ...photo, caption: photo.caption?.trim() }));
  return { ...plan, info: new Map([[ONLY, withValues(infoOf(plan), { pagePhotos })]]) };
}

/** Returns what a page shows for a choice: nothing for a ticket, or for a place whose address is withheld. */
function photoViewer(plan: Plan, working: Plan = plan): (choice: PagePhoto) => PublicPhoto | undefined {
  const plans = [...new Set([plan, working])];
  const withheld = withheldPlaceIds(plans);
  const tickets = new Set(plans.flatMap(({ bookings }) => ticketIdsOf(bookings)));
  const numbers = new Map(daysOf(plan).map(({ id }, i) => [id, i + 1]));
  return ({ photo, dayId = "", caption }) => {
    const view = (source: PublicPhoto["source"]): PublicPhoto => ({
      id: derivedId(source.kind, source.id).slice(0, 18).toLowerCase(),
      source,
      day: numbers.get(dayId),
      caption,
    });
    const id = attachmentIdOf(photo);
    if (id) return tickets.has(id) ? undefined : view({ kind: "attachment", id });
    const place = plan.places.get(photoPlaceId(photo) ?? "");
    const fetched = place && !withheld.has(place.id) ? fetchedFactsOf(place)?.photo : undefined;
    if (!fetched) return undefined;
    const { file, author, license, licenseUrl, url } = fetched;
    const credit = { author, license, licenseUrl, url };
    return { ...view({ kind: "commons", id: file }), caption: caption ?? place?.name, credit };
  };
}

export function publicPhotos(edition: Plan, working: Plan): PublicPhoto[] {
  const { pagePhotos } = infoOf(edition);
  return pagePhotos?.map(photoViewer(edition, working)).filter((photo) => photo !== undefined) ?? [];
}

export interface PhotoOffer {
  choice: PagePhoto;
  view: PublicPhoto;
  /** The journal entry's title, to recognise it by. It is not published. */
  label?: string;
}

/** The photos to choose from, by day: the journal's, those of the days' places, the cover and any chosen before. */
export function photoOffers({ plan, log }: Pick<Trip, "plan" | "log">): PhotoOffer[] {
  const { cover, pagePhotos = [] } = infoOf(plan);
  const all: (PagePhoto & { label?: string })[] = [
    ...[...log.journal.values()].flatMap(({ photo, dayId, title }) => (photo ? { photo, dayId, label: title } : [])),
    ...daysOf(plan).flatMap(({ id: dayId, date }) => {
      const visited = stopsOf(plan, dayId).filter(({ progress }) => progress !== "skipped");
      const places = [...visited, stayOn(plan, date)];
      return places.flatMap((one) => (one?.placeId ? { photo: placePhotoRef(one.placeId), dayId } : []));
    }),
    ...pagePhotos.map(({ photo, dayId }) => ({ photo, dayId })),
    ...(attachmentIdOf(cover) && cover ? [{ photo: cover }] : []),
  ];
  const viewOf = photoViewer(plan);
  const offers = new Map<string, PhotoOffer>();
  for (const { label, ...choice } of all) {
    const view = viewOf(choice);
    if (view && !offers.has(choice.photo)) offers.set(choice.photo, { choice: tidy(choice), view, label });
  }
  return [...offers.values()].sort((a, b) => (a.view.day ?? 0) - (b.view.day ?? 0));
}
