// The plan as every map format holds it: each day's points and lines, then the places that no day visits, then the
// candidates' tracks.
import { beside, type Position, positionOf, shapeOf, tracksOf } from "../../schedule/places/day-shape.ts";
import { scheduleOf } from "../../schedule/timing/schedule.ts";
import { byRank, hasTime, isLocated, type Located } from "../../trip/queries.ts";
import { formatInstant } from "../../trip/time/zone.ts";
import type { Day, Plan } from "../../trip/trip.ts";

export interface Mark {
  place: Located;
  /** The stop's title, else the place's name. */
  name: string;
  /** With the offset of the place. */
  start?: string;
  end?: string;
}

export interface Way {
  name: string;
  /** Whom a router's line is owed to. */
  credit?: string;
  /** It is cut where it crosses the date line, as RFC 7946 asks, so that no map draws it the long way round. */
  parts: Position[][];
}

export interface Layer {
  /** Absent for the places that no day visits. */
  day?: Day;
  name: string;
  marks: Mark[];
  ways: Way[];
}

const tidied = ([longitude, latitude]: Position): Position => [
  Number(longitude.toFixed(7)),
  Number(latitude.toFixed(7)),
];

function cut(points: readonly Position[]): Position[][] {
  const parts: Position[][] = [];
  for (const given of points) {
    const [point, last] = [beside(0, given), parts.at(-1)?.at(-1)];
    if (!last) parts.push([]);
    else if (Math.abs(point[0] - last[0]) > 180) {
      const [edge, [far]] = [Math.sign(last[0]) * 180, beside(last[0], point)];
      const latitude = last[1] + ((point[1] - last[1]) * (edge - last[0])) / (far - last[0] || 1);
      parts.at(-1)?.push(tidied([edge, latitude]));
      parts.push([tidied([-edge, latitude])]);
    }
    parts.at(-1)?.push(tidied(point));
  }
  return parts;
}

export const pointOf = ({ place }: Mark): Position => tidied(positionOf(place));

export function layersOf(plan: Plan, restName: string): Layer[] {
  const layers = scheduleOf(plan).map((schedule): Layer => {
    const { day, stops } = schedule;
    const marks = stops.flatMap((timed): Mark[] => {
      const { stop, place, start, end, zone, endZone } = timed;
      const arrival = plan.places.get(stop.endPlaceId ?? "");
      const times = hasTime(timed.stop) ? { start: formatInstant(start, zone), end: formatInstant(end, endZone) } : {};
      return [
        ...(isLocated(place) ? [{ place, name: stop.title || place.name, ...times }] : []),
        ...(isLocated(arrival) ? [{ place: arrival, name: arrival.name, start: times.end }] : []),
      ];
    });
    const stay = plan.places.get(day.stayPlaceId ?? "");
    if (isLocated(stay) && marks.at(-1)?.place !== stay) marks.push({ place: stay, name: day.stay ?? stay.name });
    const ways = shapeOf(plan, schedule).lines.map(({ stopId, points, fetched }) => ({
      name: plan.stops.get(stopId)?.title ?? "",
      credit: fetched && "Route © OpenStreetMap contributors",
      parts: cut(points),
    }));
    return { day, name: [day.date, day.title].filter(Boolean).join(" "), marks, ways };
  });
  const visited = new Set(layers.flatMap(({ marks }) => marks.map(({ place }) => place.id)));
  const rest = [...plan.places.values()].filter(isLocated).filter(({ id }) => !visited.has(id));
  layers.push({ name: restName, marks: rest.sort(byRank).map((place) => ({ place, name: place.name })), ways: [] });
  for (const { stopId, points } of tracksOf(plan)) {
    const name = plan.stops.get(stopId)?.title ?? "";
    layers.push({ name, marks: [], ways: [{ name, parts: cut(points) }] });
  }
  return layers.filter(({ marks, ways }) => marks.length + ways.length > 0);
}
