// Lets a change write a place in full where an id would go, so that a new visit or stay takes one change.
import { isSamePlace } from "../../review/same-place.ts";
import { isObject } from "../../trip/json.ts";
import { isLocated } from "../../trip/queries.ts";
import { fieldOf } from "../../trip/records/values.ts";
import { named } from "../../trip/text/names.ts";
import type { Place } from "../../trip/trip.ts";
import type { ProposedChange } from "./schema.ts";
import type { ProposalScope } from "./scope.ts";
import { FIELDS } from "./types.ts";

const PLACE_FIELDS = ["place", "endPlace", "stayPlace"];

/** The saved place with this name, unless the coordinates say that another is meant. */
export function placeCalled(places: Iterable<Place>, given: Record<string, unknown>): Place | undefined {
  const twin = typeof given.name === "string" ? named(places, given.name) : undefined;
  const other = { ...given, id: "" } as Place;
  return twin && isLocated(twin) && isLocated(other) && !isSamePlace(twin, other) ? undefined : twin;
}

/**
 * Splits a change into those that add its places, by field, and itself with references to them. A place that the trip
 * already has gains only the values that it lacks.
 */
export function splitInlinePlaces(
  scope: ProposalScope,
  change: ProposedChange,
  path: string,
): { places: [field: string, change: ProposedChange][]; rest: ProposedChange } {
  const places: [string, ProposedChange][] = [];
  const values = { ...change.values };
  for (const field of PLACE_FIELDS) {
    const given = values[field];
    if (!isObject(given)) continue;
    const saved = placeCalled(scope.batch.all("places"), given);
    const id = `${path}.${field}`;
    if (saved) scope.alias("places", id, saved.id);
    values[field] = id;
    const keyOf = (name: string): string => FIELDS.place.find((one) => one.name === name)?.key ?? name;
    const lacking = Object.entries(given).filter(([name]) => !saved || fieldOf(saved, keyOf(name)) === undefined);
    const kind = !saved && (change.type === "stay" || field === "stayPlace" ? "stay" : values.kind);
    if (saved && lacking.length === 0) continue;
    const place = { ...(kind ? { kind } : {}), ...Object.fromEntries(lacking) };
    places.push([field, { action: saved ? "update" : "add", type: "place", id, values: place }]);
  }
  return { places, rest: { ...change, values } };
}
