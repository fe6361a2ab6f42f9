// Proposes coordinates for places that have none. A search can be wrong, so the results go through a review.

import type { City } from "../schedule/places/cities.ts";
import { metersBetween, type Point } from "../schedule/places/geo.ts";
import { searchAreaOf } from "../schedule/places/search-area.ts";
import { placesOn } from "../schedule/places/whereabouts.ts";
import { create, update } from "../trip/edits/basic.ts";
import { existingPlaceFor, type FoundPlace, placeFrom } from "../trip/edits/places.ts";
import { derivedId } from "../trip/ids.ts";
import { message } from "../trip/message.ts";
import { daysOf, isLocated } from "../trip/queries.ts";
import { bareName } from "../trip/text/names.ts";
import type { Place, Plan, Stop, Trip } from "../trip/trip.ts";
import { assessOwn } from "./assess.ts";
import { type Change, type ChangeDraft, changeId, type Difference } from "./change.ts";

export const DOUBTS = ["other-name", "far", "several", "anywhere"] as const;

export interface PlaceMatch {
  found: FoundPlace;
  /** Why it may be the wrong place. */
  doubt?: (typeof DOUBTS)[number];
}

/** One search query. `qualifier` says whether the text includes an address or a town. */
export interface PlaceQuery {
  text: string;
  near?: Point;
  /** For a place without a day or a town: the trip's stays, near any of which it may be. */
  stays?: Point[];
  qualifier?: "address" | "town";
}

/** A result further than this from the day's location is probably another place with the same name. */
const FAR_METERS = 100_000;
/** Results nearer to each other than this are one place, mapped twice. */
const SAME_METERS = 500;
const LONGEST = 200;

/** The queries to try for a place, the most specific first. */
export function lookupsFor(plan: Plan, place: Place, cities: readonly City[] = [], chosenTown?: string): PlaceQuery[] {
  const dayId = plan.stops.get(place.id)?.dayId;
  const day = daysOf(plan).find((one) => one.id === dayId || placesOn(plan, [one]).includes(place));
  const { near, town } = searchAreaOf(plan, day, cities, chosenTown);
  const { name, address } = place;
  const stayPlaces = daysOf(plan).map(({ stayPlaceId = "" }) => plan.places.get(stayPlaceId));
  const stays = day || chosenTown ? [] : [...new Set(stayPlaces)].filter(isLocated);
  const lookups: Omit<PlaceQuery, "near">[] = [];
  if (address)
    lookups.push({ text: `${name}, ${address}`, qualifier: "address" }, { text: address, qualifier: "address" });
  else if (town) lookups.push({ text: `${name}, ${town}`, qualifier: "town" });
  return [...lookups, { text: name }]
    .map((lookup) => ({ ...lookup, near, stays, text: lookup.text.replace(/\s+/g, " ").trim().slice(0, LONGEST) }))
    .filter(({ text }) => text !== "");
}

/**
 * One name contains the other and is not much longer: "Nijō Castle" matches "Nijo castle", but not "Bar" "Barbican".
 */
function isAlike(a: string, b: string): boolean {
  const [short = "", long = ""] = [bareName(a), bareName(b)].sort((x, y) => x.length - y.length);
  return short !== "" && long.includes(short) && short.length * 2 > long.length;
}

/** The likeliest of a search's results. */
export function bestMatch(
  place: Place,
  { near, stays = [], qualifier }: PlaceQuery,
  results: readonly FoundPlace[],
): PlaceMatch | undefined {
  const isNear = (found: FoundPlace): boolean =>
    !near || [near, ...stays].some((point) => metersBetween(point, found) <= FAR_METERS);
  // A house without a name of its own is named by its street and number.
  const isAt = ({ name }: FoundPlace): boolean =>
    qualifier === "address" &&
    /\d/.test(name) &&
    name.split(" ").every((word) => bareName(place.address ?? "").includes(bareName(word)));
  const named = results.filter((found) => isAlike(found.name, place.name) || isAt(found));
  const [first, ...rivals] = named.filter(isNear);
  if (!first) {
    const found = named[0] ?? results.find(isNear) ?? results[0];
    return found && { found, doubt: named[0] ? "far" : "other-name" };
  }
  if (!near && !qualifier) return { found: first, doubt: "anywhere" };
  const hasRival = qualifier !== "address" && rivals.some((other) => metersBetween(first, other) > SAME_METERS);
  return { found: first, ...(hasRival && { doubt: "several" }) };
}

function foundLines(found: FoundPlace): Difference[] {
  return [
    { field: message("label.locate-found"), after: [found.name, found.address].filter(Boolean).join(", ") },
    { field: message("label.locate-at"), after: `${found.latitude.toFixed(5)}, ${found.longitude.toFixed(5)}` },
  ];
}

/** "Activity" is what a record gets when nothing is known, so the map's kind replaces only that. */
function kindFrom(found: FoundPlace, record: Place | Stop): { kind?: Place["kind"] } {
  const isDefault = record.kind === "activity";
  return isDefault && found.kind !== "activity" ? { kind: found.kind } : {};
}

function locationChange(place: Place, { found }: PlaceMatch): ChangeDraft {
  const subject = { table: "places", id: place.id } as const;
  const { latitude, longitude, provider, providerId, address = null } = found;
  const known = place.provider === undefined && { provider: provider ?? null, providerId: providerId ?? null };
  return {
    id: changeId("update", subject, "latitude"),
    action: "update",
    subject,
    operations: update("places", place, {
      latitude,
      longitude,
      address: place.address ?? address,
      ...known,
      ...kindFrom(found, place),
      category: place.category ?? found.category ?? null,
    }),
    summary: message("change.locate", { label: place.name }),
    differences: foundLines(found),
  };
}

/** The places that the changes so far add or locate, by their position. */
type Drafted = Map<string, { placeId: string; changeId: string }>;

const positionKey = ({ latitude, longitude }: FoundPlace): string => `${latitude},${longitude}`;

/** Gives a stop the place that was found. Stops that find the same one share it. */
function stopChange(plan: Plan, stop: Stop, { found }: PlaceMatch, drafted: Drafted): ChangeDraft {
  const subject = { table: "stops", id: stop.id } as const;
  const id = changeId("update", subject, "placeId");
  const earlier = drafted.get(positionKey(found));
  const knownId = existingPlaceFor(plan, found)?.id ?? earlier?.placeId;
  const placeId = knownId ?? derivedId("place", stop.id, positionKey(found));
  if (!knownId) drafted.set(positionKey(found), { placeId, changeId: id });
  // A visit to a station or a hotel's bar is still a visit, and not a journey or a stay.
  const kind = found.kind === "meal" || found.kind === "shopping" ? kindFrom(found, stop) : {};
  return {
    id,
    action: "update",
    subject,
    operations: [
      ...(knownId ? [] : [create("places", placeFrom(plan, placeId, found))]),
      ...update("stops", stop, { placeId, ...kind }),
    ],
    needs: earlier && [earlier.changeId],
    summary: message("change.locate", { label: stop.title }),
    differences: foundLines(found),
  };
}

/** A change for each place or stop that is still unlocated and has a match. A doubtful one starts unselected. */
export function proposeLocations(trip: Trip, matches: ReadonlyMap<string, PlaceMatch>): Change[] {
  const drafted: Drafted = new Map();
  // Clear matches come first, so that none depends on a doubtful one.
  const ordered = [...matches].sort(([, a], [, b]) => Number(Boolean(a.doubt)) - Number(Boolean(b.doubt)));
  const drafts = ordered.flatMap(([id, match]) => {
    const stop = trip.plan.stops.get(id);
    const place = trip.plan.places.get(id);
    if (!place) return stop && stop.placeId === undefined ? stopChange(trip.plan, stop, match, drafted) : [];
    if (isLocated(place)) return [];
    const draft = locationChange(place, match);
    drafted.set(positionKey(match.found), { placeId: id, changeId: draft.id });
    return draft;
  });
  const changes = assessOwn(drafts, trip);
  return changes.map((change) => {
    const doubt = matches.get(change.subject.id)?.doubt;
    if (!doubt) return change;
    const code = `impact.locate-${doubt}`;
    return { ...change, selected: false, impact: [...change.impact, { key: code, code, record: change.subject }] };
  });
}
