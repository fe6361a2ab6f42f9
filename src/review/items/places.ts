import { metersBetween, type Point } from "../../schedule/places/geo.ts";
import { pushTo } from "../../trip/groups.ts";
import { derivedId } from "../../trip/ids.ts";
import { isLocated, nextRank } from "../../trip/queries.ts";
import type { Kind } from "../../trip/records/kinds.ts";
import { roundDegrees } from "../../trip/text/coordinates.ts";
import { nameKey } from "../../trip/text/names.ts";
import type { Place } from "../../trip/trip.ts";
import type { Circumstances, Draft } from "../change.ts";
import { addition, revisions } from "./drafts.ts";
import type { ImportedPlace } from "./items.ts";
import { fieldUpdates, hashFields, withSourceHashes } from "./source-hashes.ts";

/** One name within this many metres is one place. */
const NEAR = 200;

export function pointOf({
  latitude = Number.NaN,
  longitude = Number.NaN,
}: Partial<ImportedPlace> = {}): Point | undefined {
  const isOnGlobe = Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180 && (latitude !== 0 || longitude !== 0);
  return isOnGlobe ? { latitude: roundDegrees(latitude), longitude: roundDegrees(longitude) } : undefined;
}

/** How far a place is from being the one meant, or `Infinity` if it is another. */
function gapBetween(place: Place, point: Point | undefined, address: string | undefined): number {
  if (point && isLocated(place)) {
    const meters = Math.abs(place.latitude - point.latitude) > 0.01 ? Infinity : metersBetween(place, point);
    return meters <= NEAR ? meters : Infinity;
  }
  return address && place.address && nameKey(address) !== nameKey(place.address) ? Infinity : NEAR;
}

/** Finds the places that a file names among a trip's, and drafts those that are new or have changed. */
export class Places {
  readonly drafts: Draft[] = [];
  /** The names of the listed places that the person has deleted. */
  readonly leftOut: string[] = [];
  readonly #circumstances: Circumstances;
  readonly #byName = new Map<string, Place[]>();
  /** The places that the file has spoken of so far, by what it said of them. */
  readonly #met = new Map<string, string | undefined>();
  readonly #taken = new Set<string>();
  #rank: number;

  constructor(circumstances: Circumstances) {
    this.#circumstances = circumstances;
    const { trip, base } = circumstances;
    this.#rank = nextRank(trip.plan.places.values());
    // Under its earlier name too, so that a place that was renamed or moved since is still found.
    for (const place of new Set([...trip.plan.places.values(), ...base.plan.places.values()])) {
      pushTo(this.#byName, nameKey(place.name), place);
    }
  }

  /** A place in the file's own list. Two of those are never taken for one, unless they are at one spot. */
  list(spot: ImportedPlace): void {
    if (this.#meet(spot, "activity", true) === undefined) this.leftOut.push(spot.name);
  }

  /** The id of the place where something happens. There is none if the person has deleted it. */
  idOf(spot: ImportedPlace | undefined, kind: Kind): string | undefined {
    return spot && this.#meet(spot, kind, false);
  }

  #meet(spot: ImportedPlace, kind: Kind, isListed: boolean): string | undefined {
    const point = pointOf(spot);
    const key = JSON.stringify([
      nameKey(spot.name),
      point ?? nameKey(spot.address ?? (isListed ? spot.website : "") ?? ""),
    ]);
    if (!this.#met.has(key)) {
      const given = { ...spot, latitude: point?.latitude, longitude: point?.longitude };
      this.#met.set(key, this.#resolve(derivedId("place", key), given, kind, isListed));
    }
    return this.#met.get(key);
  }

  #resolve(ownId: string, { kind, ...given }: ImportedPlace, usualKind: Kind, isListed: boolean): string | undefined {
    const { trip, base, departed } = this.#circumstances;
    const isKnown = trip.plan.places.has(ownId) || departed.get("places")?.has(ownId);
    const id = (isKnown ? undefined : this.#nearest(given, isListed)) ?? ownId;
    const isFirst = !this.#taken.has(id);
    this.#taken.add(id);
    const place = trip.plan.places.get(id);
    if (!place && departed.get("places")?.has(id)) return undefined;
    if (!isFirst) return id;
    const { name, ...told } = given;
    if (place) {
      const news = fieldUpdates(place, base.plan.places.get(id), told, isListed);
      this.drafts.push(...revisions("places", place, news));
      return id;
    }
    const added = withSourceHashes<Place>(
      { ...given, id, rank: this.#rank++, kind: kind ?? usualKind },
      hashFields(told),
    );
    pushTo(this.#byName, nameKey(name), added);
    this.drafts.push(addition("places", added));
    return id;
  }

  #nearest(spot: ImportedPlace, isListed: boolean): string | undefined {
    const point = pointOf(spot);
    let [nearest, least]: [string | undefined, number] = [undefined, Infinity];
    for (const place of this.#byName.get(nameKey(spot.name)) ?? []) {
      const gap = gapBetween(place, point, spot.address);
      if (gap < least && !(isListed && this.#taken.has(place.id))) [nearest, least] = [place.id, gap];
    }
    return nearest;
  }
}
