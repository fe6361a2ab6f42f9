import { metersBetween, type Point } from "../../schedule/places/geo.ts";
import { pushTo } from "../../trip/groups.ts";
import { derivedId } from "../../trip/ids.ts";
import { isLocated, nextRank } from "../../trip/queries.ts";
import type { Kind } from "../../trip/records/kinds.ts";
import { fieldUpdates, hashFields, withSourceHashes } from "../../trip/records/source-hashes.ts";
import { roundDegrees } from "../../trip/text/coordinates.ts";
import { nameKey } from "../../trip/text/names.ts";
import type { Place } from "../../trip/trip.ts";
import type { ChangeDraft, MergeContext } from "../change.ts";
import { addition, updateDrafts } from "./drafts.ts";
import type { ImportedPlace } from "./items.ts";

/** Places with the same name within this many metres are the same place. */
const NEAR = 200;

export function pointOf({
  latitude = Number.NaN,
  longitude = Number.NaN,
}: Partial<ImportedPlace> = {}): Point | undefined {
  const isOnGlobe = Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180 && (latitude !== 0 || longitude !== 0);
  return isOnGlobe ? { latitude: roundDegrees(latitude), longitude: roundDegrees(longitude) } : undefined;
}

/** The distance in metres from a stored place to the imported one, or `Infinity` if they are different places. */
function gapBetween(place: Place, point: Point | undefined, address: string | undefined): number {
  if (point && isLocated(place)) {
    const meters = Math.abs(place.latitude - point.latitude) > 0.01 ? Infinity : metersBetween(place, point);
    return meters <= NEAR ? meters : Infinity;
  }
  return address && place.address && nameKey(address) !== nameKey(place.address) ? Infinity : NEAR;
}

/** Finds the places that a file names among a trip's, and drafts those that are new or have changed. */
export class PlaceDrafter {
  readonly drafts: ChangeDraft[] = [];
  /** The names of the listed places that the person has deleted. */
  readonly leftOut: string[] = [];
  readonly #circumstances: MergeContext;
  readonly #byName = new Map<string, Place[]>();
  /** The ids of the places resolved so far, by name and position. */
  readonly #resolved = new Map<string, string | undefined>();
  readonly #taken = new Set<string>();
  #rank: number;

  constructor(circumstances: MergeContext) {
    this.#circumstances = circumstances;
    const { trip, base } = circumstances;
    this.#rank = nextRank(trip.plan.places.values());
    // Indexed by the base's names too, so that a place that has since been renamed or moved is still found.
    for (const place of new Set([...trip.plan.places.values(), ...base.plan.places.values()])) {
      pushTo(this.#byName, nameKey(place.name), place);
    }
  }

  /** Adds a place from the file's own list. Two listed places are merged only if their positions are the same. */
  list(imported: ImportedPlace): void {
    if (this.#lookUp(imported, "activity", true) === undefined) this.leftOut.push(imported.name);
  }

  /** The id of an event's place, unless the person has deleted that place. */
  idOf(imported: ImportedPlace | undefined, kind: Kind): string | undefined {
    return imported && this.#lookUp(imported, kind, false);
  }

  #lookUp(imported: ImportedPlace, kind: Kind, isListed: boolean): string | undefined {
    const point = pointOf(imported);
    const key = JSON.stringify([
      nameKey(imported.name),
      point ?? nameKey(imported.address ?? (isListed ? imported.website : "") ?? ""),
    ]);
    if (!this.#resolved.has(key)) {
      const given = { ...imported, latitude: point?.latitude, longitude: point?.longitude };
      this.#resolved.set(key, this.#resolve(derivedId("place", key), given, kind, isListed));
    }
    return this.#resolved.get(key);
  }

  #resolve(
    ownId: string,
    { kind, lines, guessed, ...given }: ImportedPlace,
    usualKind: Kind,
    isListed: boolean,
  ): string | undefined {
    const { trip, base, deletedRecords } = this.#circumstances;
    const isKnown = trip.plan.places.has(ownId) || deletedRecords.get("places")?.has(ownId);
    const id = (isKnown ? undefined : this.#nearest(given, isListed)) ?? ownId;
    const isFirst = !this.#taken.has(id);
    this.#taken.add(id);
    const place = trip.plan.places.get(id);
    if (!place && deletedRecords.get("places")?.has(id)) return undefined;
    if (!isFirst) return id;
    const { name, ...fields } = given;
    if (place) {
      const updates = fieldUpdates(place, base.plan.places.get(id), fields, isListed);
      this.drafts.push(...updateDrafts("places", place, updates));
      return id;
    }
    const added = withSourceHashes<Place>(
      { ...given, id, rank: this.#rank++, kind: kind ?? usualKind },
      hashFields(fields),
    );
    pushTo(this.#byName, nameKey(name), added);
    this.drafts.push(addition("places", added));
    return id;
  }

  #nearest(imported: ImportedPlace, isListed: boolean): string | undefined {
    const point = pointOf(imported);
    let nearest: string | undefined;
    let least = Infinity;
    for (const place of this.#byName.get(nameKey(imported.name)) ?? []) {
      const gap = gapBetween(place, point, imported.address);
      if (gap >= least || (isListed && this.#taken.has(place.id))) continue;
      nearest = place.id;
      least = gap;
    }
    return nearest;
  }
}
