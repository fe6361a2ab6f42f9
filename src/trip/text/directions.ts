import { isLocated } from "../queries.ts";
import { type Mode, modeOf } from "../records/kinds.ts";
import type { Place } from "../trip.ts";

export const MAP_APPS = ["google", "apple"] as const;

const TRAVEL_MODES: Partial<Record<Mode, { google: string; apple?: string }>> = {
  walk: { google: "walking", apple: "w" },
  bike: { google: "bicycling" },
  car: { google: "driving", apple: "d" },
  transit: { google: "transit", apple: "r" },
  train: { google: "transit", apple: "r" },
  ferry: { google: "transit", apple: "r" },
};

export type Destination = Pick<Place, "name"> & Partial<Place>;

/** Directions from wherever the phone is. A place without coordinates is looked for by its name and address. */
export function directionsUrl(app: (typeof MAP_APPS)[number], to: Destination, travelMode?: string): string {
  const place = to as Place;
  const where = isLocated(place)
    ? `${place.latitude},${place.longitude}`
    : [to.name, to.address].filter(Boolean).join(", ");
  const known = modeOf(travelMode);
  const mode = known && TRAVEL_MODES[known]?.[app];
  const [address, query] =
    app === "google"
      ? [
          "https://www.google.com/maps/dir/",
          { api: "1", destination: where, destination_place_id: to.googlePlaceId, travelmode: mode },
        ]
      : ["https://maps.apple.com/", { daddr: where, dirflg: mode }];
  const given = Object.entries(query).filter((pair): pair is [string, string] => pair[1] !== undefined);
  return `${address}?${new URLSearchParams(given)}`;
}
