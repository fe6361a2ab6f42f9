// Proposes coordinates for places that have none. A search can be wrong, so the results go through a review.

import { metersBetween, type Point } from "../schedule/places/geo.ts";
import { nearestLocatedPlace, placesOn } from "../schedule/places/whereabouts.ts";
import { update } from "../trip/edits/basic.ts";
import type { FoundPlace } from "../trip/edits/places.ts";
import { message } from "../trip/message.ts";
import { daysOf, infoOf, isLocated } from "../trip/queries.ts";
import { bareName } from "../trip/text/names.ts";
import type { Place, Plan, Trip } from "../trip/trip.ts";
import { assessOwn } from "./assess.ts";
import { type Change, type ChangeDraft, changeId } from "./change.ts";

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
  qualifier?: "address" | "town";
}

/** A result further than this from the day's location is probably another place with the same name. */
const FAR_METERS = 100_000;
/** Results nearer to each other than this are one place, mapped twice. */
const SAME_METERS = 500;
const LONGEST = 200;

/** The queries to try for a place, the most specific first. */
export function lookupsFor(plan: Plan, place: Place): PlaceQuery[] {
  const day = daysOf(plan).find((one) => placesOn(plan, [one]).includes(place));
  const near = nearestLocatedPlace(plan, day?.id);
  const { name, address } = place;
  const town = day?.location ?? (near ? undefined : infoOf(plan).region);
  const lookups: Omit<PlaceQuery, "near">[] = [];
  if (address)
    lookups.push({ text: `${name}, ${address}`, qualifier: "address" }, { text: address, qualifier: "address" });
  else if (town) lookups.push({ text: `${name}, ${town}`, qualifier: "town" });
  return [...lookups, { text: name }]
    .map((lookup) => ({ ...lookup, near, text: lookup.text.replace(/\s+/g, " ").trim().slice(0, LONGEST) }))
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
  { near, qualifier }: PlaceQuery,
  results: readonly FoundPlace[],
): PlaceMatch | undefined {
  const isNear = (found: FoundPlace): boolean => !near || metersBetween(near, found) <= FAR_METERS;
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

function locationChange(place: Place, { found }: PlaceMatch): ChangeDraft {
  const subject = { table: "places", id: place.id } as const;
  const { latitude, longitude, provider, providerId, address = null } = found;
  const known = place.provider === undefined && { provider: provider ?? null, providerId: providerId ?? null };
  return {
    id: changeId("update", subject, "latitude"),
    action: "update",
    subject,
    operations: update("places", place, { latitude, longitude, address: place.address ?? address, ...known }),
    summary: message("change.locate", { label: place.name }),
    differences: [
      { field: message("label.locate-found"), after: [found.name, found.address].filter(Boolean).join(", ") },
      { field: message("label.locate-at"), after: `${latitude.toFixed(5)}, ${longitude.toFixed(5)}` },
    ],
  };
}

/** A change for each place that is still unlocated and has a match. A doubtful one starts unselected. */
export function proposeLocations(trip: Trip, matches: ReadonlyMap<string, PlaceMatch>): Change[] {
  const drafts = [...matches].flatMap(([id, match]) => {
    const place = trip.plan.places.get(id);
    return place && !isLocated(place) ? locationChange(place, match) : [];
  });
  const changes = assessOwn(drafts, trip);
  return changes.map((change) => {
    const doubt = matches.get(change.subject.id)?.doubt;
    if (!doubt) return change;
    const code = `impact.locate-${doubt}`;
    return { ...change, selected: false, impact: [...change.impact, { key: code, code, record: change.subject }] };
  });
}
