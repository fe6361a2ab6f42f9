import { metersBetween, type Point } from "../../schedule/places/geo.ts";
import { pushTo } from "../../trip/groups.ts";
import { derivedId } from "../../trip/ids.ts";
import { isLocated, nextRank } from "../../trip/queries.ts";
import type { Kind } from "../../trip/records/kinds.ts";
import {
  fieldUpdates,
  hashFields,
  hashValue,
  sourceHashesOf,
  withSourceHashes,
} from "../../trip/records/source-hashes.ts";
import { roundDegrees } from "../../trip/text/coordinates.ts";
import { nameKey } from "../../trip/text/names.ts";
import type { Place } from "../../trip/trip.ts";
import type { ChangeDraft, MergeContext } from "../change.ts";
import { addition, updateDrafts } from "./drafts.ts";
import type { ImportedPlace } from "./items.ts";
import { areSimilarAddresses, areSimilarNames, keyWordsOf } from "./similar-names.ts";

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
  const isSameAddress = !address || !place.address || nameKey(address) === nameKey(place.address);
  return isSameAddress || areSimilarAddresses(address, place.address ?? "") ? NEAR : Infinity;
}

function keyOf(imported: Omit<ImportedPlace, "kind">, isListed: boolean): string {
  const where = pointOf(imported) ?? nameKey(imported.address ?? (isListed ? imported.website : "") ?? "");
  return JSON.stringify([nameKey(imported.name), where]);
}

/** The same for "Avenida Palace" and "Hotel Avenida Palace". */
const hotelKey = (name: string): string => keyWordsOf(name).join(" ") || name;
const positionKey = (place: Partial<ImportedPlace>): string | undefined => JSON.stringify(pointOf(place));

/** The places that are alone at their position, by `positionKey`. */
function loneAtPosition<T extends Partial<ImportedPlace>>(places: Iterable<T>): Map<string | undefined, T> {
  const groups = new Map<string | undefined, T[]>();
  for (const place of places) if (pointOf(place)) pushTo(groups, positionKey(place), place);
  return new Map([...groups].flatMap(([key, [place, other]]) => (place && !other ? [[key, place]] : [])));
}

/** Finds the places that a file names among a trip's, and drafts those that are new or have changed. */
export class PlaceDrafter {
  readonly drafts: ChangeDraft[] = [];
  /** The names of the listed places that the person has deleted. */
  readonly leftOut: string[] = [];
  readonly #circumstances: MergeContext;
  readonly #byName = new Map<string, Place[]>();
  readonly #hotels = new Map<string, Place[]>();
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
      this.#index(place);
    }
  }

  #index(place: Place): void {
    pushTo(this.#byName, nameKey(place.name), place);
    if (place.kind === "stay") pushTo(this.#hotels, hotelKey(place.name), place);
  }

  /** Adds the places in the file's own list. Two listed places are merged only if their positions are the same. */
  list(listed: readonly ImportedPlace[]): void {
    const renamed = this.#renamedAmong(listed);
    for (const imported of listed) {
      const id = this.#lookUp(imported, "activity", true, renamed.get(imported)?.id);
      if (id === undefined) this.leftOut.push(imported.name);
    }
  }

  /** Pins with a new name, each with the imported place that is at exactly its position and that the list lacks. */
  #renamedAmong(listed: readonly ImportedPlace[]): Map<ImportedPlace, Place> {
    const { places } = this.#circumstances.trip.plan;
    const renamed = new Map<ImportedPlace, Place>();
    if (listed.length === 0 || places.size === 0) return renamed;
    const names = new Set(listed.map(({ name }) => nameKey(name)));
    const stored = loneAtPosition(places.values());
    for (const [position, imported] of loneAtPosition(listed)) {
      const place = stored.get(position);
      if (!place || names.has(nameKey(place.name)) || this.#byName.has(nameKey(imported.name))) continue;
      if (sourceHashesOf(place).latitude === hashValue(place.latitude)) renamed.set(imported, place);
    }
    return renamed;
  }

  /** Fills in the blanks of a stop's place from an event that names the same place. */
  complete(id: string, imported: ImportedPlace, kind: Kind): void {
    const place = this.#circumstances.trip.plan.places.get(id);
    if (!place || !areSimilarNames(place.name, imported.name)) return;
    // "Lisbon" is "Lisbon Airport" only as the end of a journey.
    if (kind === "travel" && place.kind !== kind) return;
    if (gapBetween(place, pointOf(imported), imported.address) <= NEAR) this.#lookUp(imported, kind, false, id);
  }

  /** The id of an event's place, unless the person has deleted that place. */
  idOf(imported: ImportedPlace | undefined, kind: Kind): string | undefined {
    return imported && this.#lookUp(imported, kind, false);
  }

  #lookUp(imported: ImportedPlace, kind: Kind, isListed: boolean, sameId?: string): string | undefined {
    const point = pointOf(imported);
    const key = keyOf(imported, isListed);
    if (!this.#resolved.has(key)) {
      const given = { ...imported, latitude: point?.latitude, longitude: point?.longitude };
      this.#resolved.set(key, this.#resolve(derivedId("place", key), given, kind, isListed, sameId));
    }
    return this.#resolved.get(key);
  }

  #resolve(
    ownId: string,
    { kind, lines, guessed, zone, ...given }: ImportedPlace,
    usualKind: Kind,
    isListed: boolean,
    sameId: string | undefined,
  ): string | undefined {
    const { trip, base, deletedRecords } = this.#circumstances;
    const isKnown = trip.plan.places.has(ownId) || deletedRecords.get("places")?.has(ownId);
    const id = (isKnown ? undefined : (sameId ?? this.#nearest(given, kind ?? usualKind, isListed))) ?? ownId;
    const isFirst = !this.#taken.has(id);
    this.#taken.add(id);
    const place = trip.plan.places.get(id);
    if (!place && deletedRecords.get("places")?.has(id)) return undefined;
    if (!isFirst) return id;
    const { name, ...fields } = given;
    if (place) {
      const updates = fieldUpdates(place, base.plan.places.get(id), fields, isListed);
      if (isListed && !isKnown && sameId) {
        const isOwnName =
          id === derivedId("place", keyOf(place, true)) || sourceHashesOf(place).name === hashValue(place.name);
        if (sourceHashesOf(place).name !== hashValue(name)) updates[isOwnName ? "plain" : "disputed"].name = name;
      }
      this.drafts.push(...updateDrafts("places", place, updates));
      return id;
    }
    const added = withSourceHashes<Place>(
      { ...given, id, rank: this.#rank++, kind: kind ?? usualKind },
      hashFields(fields),
    );
    this.#index(added);
    this.drafts.push(addition("places", added));
    return id;
  }

  #nearest(imported: ImportedPlace, kind: Kind, isListed: boolean): string | undefined {
    const point = pointOf(imported);
    let nearest: string | undefined;
    let least = Infinity;
    const hotels = kind === "stay" ? this.#hotels.get(hotelKey(imported.name)) : undefined;
    for (const place of this.#byName.get(nameKey(imported.name)) ?? hotels ?? []) {
      const gap = gapBetween(place, point, imported.address);
      if (gap >= least || (isListed && this.#taken.has(place.id))) continue;
      nearest = place.id;
      least = gap;
    }
    return nearest;
  }
}
