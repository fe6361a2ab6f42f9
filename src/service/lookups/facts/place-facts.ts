// Fetches what open data says of a trip's places, and saves it in "facts" revisions, which undo skips.
import type { Nominatim, OsmElement } from "../../../providers/nominatim.ts";
import { metersBetween } from "../../../schedule/places/geo.ts";
import { entryOf, type Patch } from "../../../trip/engine/patch.ts";
import type { Actor } from "../../../trip/engine/revision.ts";
import { equal } from "../../../trip/json.ts";
import type { Message } from "../../../trip/message.ts";
import { fetchedFactsOf, positionOf } from "../../../trip/place-facts.ts";
import { placesToLookUp } from "../../../trip/privacy/private-places.ts";
import { isLocated } from "../../../trip/queries.ts";
import type { FetchedFact, FetchedFacts } from "../../../trip/records/fetched-facts.ts";
import { tidy } from "../../../trip/records/values.ts";
import type { Place, Plan } from "../../../trip/trip.ts";
import type { Context } from "../../context.ts";
import { commit } from "../../revisions/commit.ts";
import { openTrip } from "../../revisions/state.ts";
import { type Answer, type Answers, LookupRound } from "./lookup-round.ts";
import { type LocatedPlace, matchArticles } from "./match-articles.ts";
import { type WikimediaFacts, wikimediaFacts } from "./wikimedia-facts.ts";

const OSM = "OpenStreetMap";
const OSM_IDS_AT_ONCE = 50;
/** A place that is further than this from its OpenStreetMap element has been moved to somewhere else. */
const OSM_METERS = 500;
const SEARCHES_PER_ROUND = 4;

/** What each service says of a place. A service that is off, or has not answered yet, is absent. */
interface Findings {
  place: LocatedPlace;
  osm?: Answer<OsmElement>;
  wikimedia?: WikimediaFacts;
}

function ownOsmId({ provider, providerId = "" }: Place): string | undefined {
  return provider === "osm" && /^[NWR]\d+$/.test(providerId) ? providerId : undefined;
}

async function osmElements(
  round: LookupRound,
  service: Nominatim | undefined,
  ids: (string | undefined)[],
): Promise<Answers<OsmElement>> {
  if (!service) return new Map();
  return await round.ask({ name: "osm", service, batchSize: OSM_IDS_AT_ONCE, fetch: service.lookUp }, ids);
}

async function lookUp(
  context: Context,
  round: LookupRound,
  places: LocatedPlace[],
  language: string,
): Promise<Findings[]> {
  const { wikimedia, nominatim } = context.providers;
  const own = await osmElements(round, nominatim, places.map(ownOsmId));
  const findings = places.map((place): Findings => {
    const osm = own.get(ownOsmId(place) ?? "");
    const hasMoved = osm?.value && metersBetween(osm.value, place) > OSM_METERS;
    return { place, osm: hasMoved ? { date: osm.date } : osm };
  });
  if (!wikimedia) return findings;

  const unidentified = findings.filter(({ osm }) => !osm?.value?.wikidataId).map(({ place }) => place);
  const describe = async (searches: number): Promise<void> => {
    const matches = await matchArticles(round, wikimedia, unidentified, searches);
    const ids = findings.map(({ place, osm }) => osm?.value?.wikidataId ?? matches.get(place.id));
    const known = ids.filter((id) => typeof id === "string");
    const facts = await wikimediaFacts(round, wikimedia, known, language);
    for (const [i, finding] of findings.entries()) {
      const id = ids[i];
      const awaitsOsm = nominatim && ownOsmId(finding.place) && !finding.osm;
      if (id) finding.wikimedia = facts.get(id);
      else if (id === null && !awaitsOsm) finding.wikimedia = {};
    }
  };
  // Searches cost a request for each place, so they wait until the places that are already matched are done.
  await describe(0);
  if (!round.isBehind(wikimedia)) await describe(SEARCHES_PER_ROUND);

  const unmapped = findings.filter(({ place }) => !ownOsmId(place));
  const linked = await osmElements(
    round,
    nominatim,
    unmapped.map((finding) => finding.wikimedia?.osmId),
  );
  for (const finding of unmapped) {
    if (finding.wikimedia) finding.osm = finding.wikimedia.osmId ? linked.get(finding.wikimedia.osmId) : { date: "" };
  }
  return findings;
}

/** Each service replaces only its own facts, so one that fails or is off loses nothing. OpenStreetMap's come first. */
function merged(place: Place, { osm, wikimedia }: Findings, language: string): FetchedFacts | undefined {
  const old = fetchedFactsOf(place);
  const factOf = (field: "hours" | "website" | "phone", stated?: FetchedFact): FetchedFact | undefined => {
    const kept = old?.[field];
    const isKept = kept?.source === OSM ? !osm : !wikimedia;
    const text = osm?.value?.[field];
    if (osm?.value && text) return { text, source: OSM, url: osm.value.url, date: osm.date };
    return isKept && kept ? kept : stated;
  };
  // Another photo suggests another subject, which the other languages' summaries may not be about.
  const others = old?.photo?.file === wikimedia?.photo?.file ? old?.summaries : undefined;
  const summaries = wikimedia ? wikimedia.summary && { ...others, [language]: wikimedia.summary } : old?.summaries;
  const facts = tidy({
    summaries,
    photo: wikimedia ? wikimedia.photo : old?.photo,
    hours: factOf("hours"),
    website: factOf("website", wikimedia?.website),
    phone: factOf("phone", wikimedia?.phone),
  });
  return Object.keys(facts).length > 0 ? { asked: positionOf(place), ...facts } : undefined;
}

/** Skips places that were renamed or moved meanwhile, and clears the facts of those that have become private. */
function patchFor(plan: Plan, findings: readonly Findings[], language: string): Patch {
  const byId = new Map(findings.map((finding) => [finding.place.id, finding]));
  const allowed = new Set(placesToLookUp(plan));
  return [...plan.places.values()].flatMap((place) => {
    const finding = byId.get(place.id);
    const isCurrent = finding?.place.name === place.name && positionOf(finding.place) === positionOf(place);
    // Dismissed facts are kept, so that undoing the dismissal shows them again.
    if (allowed.has(place) ? !isCurrent : place.noLookup) return [];
    const fetched = finding && allowed.has(place) ? merged(place, finding, language) : undefined;
    return equal(fetched, place.fetched) ? [] : [entryOf("places", place.id, place, tidy({ ...place, fetched }))];
  });
}

export interface FactsResult {
  /** The seconds after which another call will get further, or `null` if none will. */
  retryAfter: number | null;
  /** Why a service gave no answer. The other's facts are still saved. */
  failures: Message[];
}

function resultOf(round: LookupRound): FactsResult {
  const wait = round.retryAfterMs();
  return { retryAfter: wait === undefined ? null : Math.ceil(wait / 1000), failures: round.failures };
}

/** Does one round of lookups, without waiting for a rate limit or blocking any edit. `language` is a BCP 47 tag. */
export async function fetchPlaceFacts(
  context: Context,
  actor: Actor,
  slug: string,
  language: string,
): Promise<FactsResult> {
  const { plan } = (await openTrip(context, actor, slug, "edit")).trip;
  const round = new LookupRound(context);
  const places = placesToLookUp(plan).filter(isLocated);
  // In turn, so that a second tab finds the first one's answers in the cache.
  const findings = await context.writeQueue.run(`facts of ${slug}`, () => lookUp(context, round, places, language));
  await commit(context, actor, { slug, requestId: context.newId() }, ({ trip }) => ({
    patch: patchFor(trip.plan, findings, language),
    source: { kind: "facts" },
  }));
  return resultOf(round);
}

/**
 * One place's saved facts or, if it has none, what the services say of it now. It saves nothing in the trip. A place
 * that is not in `plan` is judged private or not by the same rules as those that are.
 */
export async function factsOfPlace(
  context: Context,
  plan: Plan,
  place: Place,
  language: string,
): Promise<FactsResult & { facts?: FetchedFacts }> {
  const saved = fetchedFactsOf(place);
  const allowed = placesToLookUp({ ...plan, places: new Map(plan.places).set(place.id, place) });
  if (saved || !isLocated(place) || !allowed.includes(place)) return { facts: saved, retryAfter: null, failures: [] };
  const round = new LookupRound(context);
  const [finding] = await lookUp(context, round, [place], language);
  return { facts: finding && merged(place, finding, language), ...resultOf(round) };
}
