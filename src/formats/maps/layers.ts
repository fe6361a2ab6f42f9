// The layers that every map export contains: each day's points and lines, then the places that no day visits, then the
// candidates' tracks.
import { type MapPosition, positionOf, shapeOf, tracksOf, unwrapLongitude } from "../../schedule/places/day-shape.ts";
import { scheduleOf } from "../../schedule/timing/schedule.ts";
import { byRank, hasTime, isLocated, type Located } from "../../trip/queries.ts";
import { formatInstant } from "../../trip/time/zone.ts";
import type { Day, Plan } from "../../trip/trip.ts";

export interface MapPin {
  place: Located;
  /** The stop's title, else the place's name. */
  name: string;
  /** With the offset of the place. */
  start?: string;
  end?: string;
}

export interface MapLine {
  name: string;
  /** The attribution for a line that a router drew. */
  credit?: string;
  /** It is cut where it crosses the date line, as RFC 7946 asks, so that no map draws it the long way round. */
  parts: MapPosition[][];
}

export interface MapLayer {
  /** Absent for the places that no day visits. */
  day?: Day;
  name: string;
  pins: MapPin[];
  lines: MapLine[];
}

const tidied = ([longitude, latitude]: MapPosition): MapPosition => [
  Number(longitude.toFixed(7)),
  Number(latitude.toFixed(7)),
];

function cut(points: readonly MapPosition[]): MapPosition[][] {
  const parts: MapPosition[][] = [];
  for (const given of points) {
    const point = unwrapLongitude(0, given);
    const last = parts.at(-1)?.at(-1);
    if (!last) parts.push([]);
    else if (Math.abs(point[0] - last[0]) > 180) {
      const edge = Math.sign(last[0]) * 180;
      const [far] = unwrapLongitude(last[0], point);
      const latitude = last[1] + ((point[1] - last[1]) * (edge - last[0])) / (far - last[0] || 1);
      parts.at(-1)?.push(tidied([edge, latitude]));
      parts.push([tidied([-edge, latitude])]);
    }
    parts.at(-1)?.push(tidied(point));
  }
  return parts;
}

export const pointOf = ({ place }: MapPin): MapPosition => tidied(positionOf(place));

export function layersOf(plan: Plan, restName: string): MapLayer[] {
  const layers = scheduleOf(plan).map((schedule): MapLayer => {
    const { day, tonight } = schedule;
    const stops = schedule.stops.filter(({ stop }) => stop.progress !== "skipped");
    const pins = stops.flatMap((timed): MapPin[] => {
      const { stop, place, start, end, zone, endZone } = timed;
      const arrival = plan.places.get(stop.endPlaceId ?? "");
      const times = hasTime(timed.stop) ? { start: formatInstant(start, zone), end: formatInstant(end, endZone) } : {};
      return [
        ...(isLocated(place) ? [{ place, name: stop.title || place.name, ...times }] : []),
        ...(isLocated(arrival) ? [{ place: arrival, name: arrival.name, start: times.end }] : []),
      ];
    });
    const { place, name = "" } = tonight ?? {};
    if (isLocated(place) && pins.at(-1)?.place !== place) pins.push({ place, name });
    const lines = shapeOf(plan, { ...schedule, stops }).lines.map(({ stopId, points, fetched }) => ({
      name: plan.stops.get(stopId)?.title ?? "",
      credit: fetched && "Route © OpenStreetMap contributors",
      parts: cut(points),
    }));
    return { day, name: [day.date, day.title].filter(Boolean).join(" "), pins, lines };
  });
  const visited = new Set(layers.flatMap(({ pins }) => pins.map(({ place }) => place.id)));
  const rest = [...plan.places.values()].filter(isLocated).filter(({ id }) => !visited.has(id));
  layers.push({ name: restName, pins: rest.sort(byRank).map((place) => ({ place, name: place.name })), lines: [] });
  for (const { stopId, points } of tracksOf(plan)) {
    const name = plan.stops.get(stopId)?.title ?? "";
    layers.push({ name, pins: [], lines: [{ name, parts: cut(points) }] });
  }
  return layers.filter(({ pins, lines }) => pins.length + lines.length > 0);
}
