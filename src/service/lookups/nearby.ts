import type { Credit } from "../../providers/service-client.ts";
import { type Sight, sightsNear, WIKIPEDIA_CREDIT } from "../../providers/wikimedia/sights.ts";
import { isSamePlace } from "../../review/same-place.ts";
import { metersBetween } from "../../schedule/places/geo.ts";
import type { NearbyKind, SearchCircles } from "../../schedule/places/nearby.ts";
import type { FoundPlace } from "../../trip/edits/places.ts";
import type { Actor } from "../../trip/engine/revision.ts";
import { type Message, Refusal } from "../../trip/message.ts";
import type { Context } from "../context.ts";
import { openTrip } from "../revisions/state.ts";

type NearbyPlace = FoundPlace & Partial<Sight>;

const MAX_FROM_MAP = 30;

type NearbyQuery = SearchCircles & { kind: NearbyKind; language: string };

interface NearbyResult {
  places: NearbyPlace[];
  credits: Credit[];
  failures: Message[];
}

export async function findNearby(
  context: Context,
  actor: Actor,
  slug: string,
  query: NearbyQuery,
): Promise<NearbyResult> {
  await openTrip(context, actor, slug);
  return placesWithin(context, query);
}

/**
 * Places of one kind within some circles: notable sights first, then each circle's nearest. A service that fails is
 * named in `failures`, and costs only its own results.
 */
export async function placesWithin(
  context: Context,
  { kind, centres, radius, language }: NearbyQuery,
): Promise<NearbyResult> {
  const { placeSearch, wikimedia } = context.providers;
  const failures = new Map<string, Message>();
  const orNone = async (request: Promise<NearbyPlace[]> | undefined): Promise<NearbyPlace[]> => {
    try {
      return (await request) ?? [];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      failures.set(JSON.stringify(error.reason), error.reason);
      return [];
    }
  };
  // Rounded to about 100 metres, so that small moves of the map are answered from the cache.
  const points = centres.map(({ latitude, longitude }) => ({
    latitude: Number(latitude.toFixed(3)),
    longitude: Number(longitude.toFixed(3)),
  }));
  const fromMap = async (): Promise<NearbyPlace[]> => {
    const places: NearbyPlace[] = [];
    for (const centre of points) {
      const found = await orNone(placeSearch?.nearby({ kind, centre, radius, language }));
      const nearest = found.toSorted((a, b) => metersBetween(centre, a) - metersBetween(centre, b));
      places.push(...nearest.slice(0, MAX_FROM_MAP / points.length));
    }
    return places;
  };
  // Wikimedia allows ten requests a minute, too few for each part of a drive.
  const [centre, second] = points;
  const asksNotable = wikimedia && kind === "sights" && centre && !second;
  const [mapped, notable] = await Promise.all([
    fromMap(),
    orNone(asksNotable ? sightsNear(wikimedia, { centre, radius, language }) : undefined),
  ]);

  const places: NearbyPlace[] = [];
  for (const place of [...notable, ...mapped]) {
    const twin = places.find((other) => isSamePlace(other, place));
    // The map's record has the address, the category and the entrance's position.
    if (twin) Object.assign(twin, place);
    else places.push({ ...place });
  }
  const credits = [mapped.length > 0 && placeSearch?.credit, notable.length > 0 && WIKIPEDIA_CREDIT];
  return { places, credits: credits.filter((credit) => !!credit), failures: [...failures.values()] };
}
