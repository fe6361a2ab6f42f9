// Links a day file's stops to places by name, and works out their order, times and zones.
import zoneLookup from "@photostructure/tz-lookup";
import { metersBetween, type Point } from "../../schedule/places/geo.ts";
import { isLocated } from "../../trip/queries.ts";
import { tidy } from "../../trip/records/values.ts";
import { MINUTE_MS } from "../../trip/time/dates.ts";
import { instantOf, isZone } from "../../trip/time/zone.ts";
import type { Day, Leg, Place, Stop } from "../../trip/trip.ts";
import { type FileItem, type FileItemOf, inTable } from "./item.ts";

import { inRouteOrder, type PlacesByName } from "./route-order.ts";

type PlacedStop = FileItemOf<"stops"> & { place?: Place; endPlace?: Place };

export interface JoinedDay {
  day: Day;
  /** In route order, including the drives that are stored as travel stops. */
  stops: PlacedStop[];
  legs: Leg[];
  /** The zone of its first place. */
  zone?: string;
}

export function zoneOf({ latitude, longitude }: Partial<Point> = {}): string | undefined {
  const zone = latitude === undefined || longitude === undefined ? undefined : zoneLookup(latitude, longitude);
  return zone && isZone(zone) ? zone : undefined;
}

/** A route is sampled down to this many points when choosing between places with the same name. */
const ROUTE_POINTS = 500;

function nearest(places: readonly Place[], route: readonly Point[]): Place | undefined {
  if (places.length < 2) return places[0];
  const step = Math.ceil(route.length / ROUTE_POINTS);
  const points = route.filter((_, i) => i % step === 0);
  const away = places.map((place) =>
    isLocated(place) ? Math.min(...points.map((point) => metersBetween(place, point))) : Infinity,
  );
  return places[away.indexOf(away.reduce((a, b) => Math.min(a, b)))];
}

export function joinDay(items: readonly FileItem[], named: PlacesByName, placing?: "by-name"): JoinedDay {
  const ordered = inRouteOrder(items, placing ? undefined : named);
  const lines = items.flatMap(({ record }) => ("route" in record && record.route) || []);
  const certain = ordered.map(({ key }) => named(key)).filter((places) => places.length === 1);
  const route = [
    ...lines.map(([latitude, longitude]) => ({ latitude, longitude })),
    ...certain.flat().filter(isLocated),
  ];
  const stops = ordered.map((item) => ({
    ...item,
    place: nearest(named(item.key), route),
    endPlace: nearest(named(item.endKey), route),
  }));
  const legs = inTable("legs", items).map(({ record, from = 0 }) => ({
    ...record,
    fromId: items[from]?.id ?? "",
    toId: items[from + 1]?.id ?? "",
  }));
  const first = stops.find(({ place, record }) => !record.background && isLocated(place))?.place;
  return { day: items[0]?.record as Day, stops, legs, zone: zoneOf(first ?? route[0]) };
}

/** A drive leaves in time for the stop after it or, if that has no time, when the one before it ends. */
function timeDrives(stops: Stop[]): void {
  for (let i = stops.length - 2; i >= 0; i--) {
    const drive = stops[i];
    const next = stops[i + 1]?.pin;
    if (drive?.background && next !== undefined) drive.pin = next - drive.duration;
  }
  for (const [i, drive] of stops.entries()) {
    const before = stops[i - 1];
    if (drive.background && before?.pin !== undefined) drive.pin ??= before.pin + before.duration;
  }
}

/** The day and its stops. Unless `meta.json` states a zone, each stop's times are local to its place. */
export function recordsOfDay(joined: JoinedDay, zone: string, isStated: boolean): { day: Day; stops: Stop[] } {
  const { id: dayId, date } = joined.day;
  let stopZone = zone;
  const stops = joined.stops.map(({ record, place, endPlace }, rank): Stop => {
    const { pin, duration, background } = record;
    stopZone = (!isStated && !background && zoneOf(place)) || stopZone;
    const elapsed =
      pin === undefined
        ? duration
        : (instantOf(date, pin + duration, stopZone) - instantOf(date, pin, stopZone)) / MINUTE_MS;
    return tidy({
      ...record,
      rank,
      dayId,
      kind: background ? record.kind : (place?.kind ?? record.kind),
      duration: Math.max(0, Math.round(elapsed)),
      placeId: place?.id,
      endPlaceId: endPlace?.id,
      zone: stopZone === zone ? undefined : stopZone,
    });
  });
  timeDrives(stops);
  const last = joined.stops.at(-1);
  const end = last?.record.background ? last.endPlace : last?.place;
  const stay = end?.kind === "stay" ? end : undefined;
  return { day: tidy({ ...joined.day, zone, stay: stay?.name, stayPlaceId: stay?.id }), stops };
}
