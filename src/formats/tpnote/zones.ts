// TPNote gives a time zone only to a day. A stop's own zones, such as where a flight lands, are written as details of
// its item, which the TPNote app shows and keeps.

import { derivedId } from "../../trip/ids.ts";
import { isObject, type JsonObject, listOf } from "../../trip/json.ts";
import { byRank, zonesOf } from "../../trip/queries.ts";
import type { Written } from "../../trip/records/raw.ts";
import { tidy } from "../../trip/records/values.ts";
import { instantOf, pinAt } from "../../trip/time/zone.ts";
import type { Day, Stop } from "../../trip/trip.ts";
import { BOOKKEEPING } from "./serialize.ts";
import { detailType, zoneNamed } from "./vocabulary.ts";

const FIELDS = ["zone", "endZone"] as const;
const TITLES = { zone: "Time zone", endZone: "Arrival time zone" };

/** By upper-case item id. */
export type StopZones = ReadonlyMap<string, Pick<Stop, "zone" | "endZone">>;

/** The id tells such a detail from one that a person wrote under the same title. */
const detailId = (itemId: unknown, field: string): string => derivedId(String(itemId).toUpperCase(), field);

export function zoneDetails(stop: Stop, itemID: unknown): Written[] {
  return FIELDS.flatMap((field, orderRank) => {
    const zone = stop[field];
    if (zone === undefined) return [];
    const text = { detailType: detailType.toTpnote("text"), title: TITLES[field], body: "", value: zone };
    return { id: detailId(itemID, field), ...BOOKKEEPING, itemID, ...text, orderRank };
  });
}

/** Separates the zones from the rest of a file. A detail that names no zone stays, as ordinary text. */
export function splitZones(file: JsonObject): { document: JsonObject; zones: StopZones } {
  const zones = new Map<string, Pick<Stop, "zone" | "endZone">>();
  const details: JsonObject["details"] = [];
  for (const detail of listOf(file.details) as JsonObject[]) {
    const { id, itemID, title, value } = isObject(detail) ? detail : ({} as JsonObject);
    const field = FIELDS.find((one) => title === TITLES[one]);
    const isOurs = field && typeof itemID === "string" && typeof id === "string" && typeof value === "string";
    const zone = isOurs && id.toUpperCase() === detailId(itemID, field) && zoneNamed(value);
    if (zone) zones.set(itemID.toUpperCase(), { ...zones.get(itemID.toUpperCase()), [field]: zone });
    else details.push(detail);
  }
  return { document: zones.size > 0 ? { ...file, details } : file, zones };
}

/** Gives stops that were read in their day's zone their own zones, each at the same instant. */
export function withZones(days: readonly Day[], given: readonly Stop[], zones: StopZones): Stop[] {
  const stops = new Map(given.map((stop) => [stop.id, { ...stop, ...zones.get(stop.id) }]));
  const dayIds = new Set([...zones.keys()].map((id) => stops.get(id)?.dayId));
  for (const day of days.filter(({ id }) => dayIds.has(id))) {
    const ofDay = [...stops.values()].filter(({ dayId }) => dayId === day.id).sort(byRank);
    for (const [i, { zone }] of zonesOf(day.zone, ofDay).entries()) {
      const stop = ofDay[i] as Stop;
      const start = instantOf(day.date, stop.pin ?? 0, day.zone, stop.fold);
      stops.set(stop.id, tidy({ ...stop, ...pinAt(start, day.date, zone) }));
    }
  }
  return [...stops.values()];
}
