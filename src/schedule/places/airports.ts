// The bundled table of airports: finding one by its code, name or city, and making it a place of a trip.

import { placeFrom } from "../../trip/edits/places.ts";
import { isLocated } from "../../trip/queries.ts";
import type { Place, Plan } from "../../trip/trip.ts";
import { type City, isNamed } from "./cities.ts";
import { metersBetween, type Point } from "./geo.ts";
import { nameKey, queryKeys } from "./place-names.ts";

export interface Airport extends Point {
  /** The IATA code. */
  code: string;
  name: string;
  city: string;
  /** An ISO 3166 code. */
  country: string;
  zone: string;
  /** 0 is a large airport, 1 another with scheduled flights, and 2 one without. */
  tier: 0 | 1 | 2;
  /** The words of its code, names and city, each between spaces. */
  words: string;
}

/** By IATA code, with large airports first. */
export type Airports = ReadonlyMap<string, Airport>;

let table: Airports | undefined;

/** Loads the table on first use. */
export async function loadAirports(): Promise<Airports> {
  const { default: rows } = await import("virtual:airports");
  table ??= new Map(
    rows.map(([code, name, city, country, latitude, longitude, zone, tier, keywords]) => {
      const words = ` ${nameKey(`${code} ${name} ${city} ${keywords}`)} `;
      return [code, { code, name, city, country, latitude, longitude, zone, tier, words }];
    }),
  );
  return table;
}

const MAX_RESULTS = 12;
/** How far an airport may be from a city that it serves. */
const SERVES_METERS = 100_000;

/** The airports with scheduled flights that serve the largest city of this name: large ones first, then the nearest. */
function serving(airports: Airport[], cities: readonly City[], keys: string[]): Airport[] {
  const point = cities.find((city) => city.point && keys.some((key) => isNamed(city, key)))?.point;
  if (!point) return [];
  return airports
    .filter((airport) => airport.tier < 2 && metersBetween(point, airport) <= SERVES_METERS)
    .sort((a, b) => a.tier - b.tier || metersBetween(point, a) - metersBetween(point, b));
}

/**
 * The airports that a code, a name or a city may mean, best first. `certain` is set if the text leaves no doubt: "Haneda"
 * and "Sydney" do, but not "London", nor "Goa", which is also the code of Genoa.
 */
export function searchAirports(
  airports: Airports,
  query: string,
  cities: readonly City[] = [],
): { found: Airport[]; certain?: Airport } {
  const all = [...airports.values()];
  const keys = queryKeys(query);
  const holding = (end: string): Airport[] => {
    const wanted = keys.map((key) => key.split(" ").map((word) => ` ${word}${end}`));
    return all.filter(({ words }) => wanted.some((parts) => parts.every((part) => words.includes(part))));
  };
  const nearby = serving(all, cities, keys);
  const whole = holding(" ");
  // "Porto" is a word of Porto Alegre's airport too, so those of the city itself come first.
  const local = whole.filter((airport) => nearby.includes(airport) || keys.includes(nameKey(airport.city)));
  const coded = airports.get(nameKey(query).toUpperCase());
  const rivals = cities.some(({ key }) => keys.includes(key)) ? whole : local;
  const isCode = coded && (query.trim() === coded.code || !rivals.some((other) => other !== coded && other.tier < 2));
  const ranked = [...(isCode ? [coded] : []), ...local, ...whole.filter(({ tier }) => tier < 2), ...nearby];
  const found = [...new Set([...ranked, ...whole, ...holding("")])].slice(0, MAX_RESULTS);
  const [first, second] = local.length > 0 ? local : whole;
  const isAlone = first === found[0] && (!first || !second || second.tier > first.tier);
  return { found, certain: isCode ? coded : isAlone && !coded ? first : undefined };
}

/** `Tokyo Haneda Airport (HND)` */
export function airportLabel({ name, code }: Airport): string {
  return `${name.replace(/ \/ .*/, "").replace(" International Airport", " Airport")} (${code})`;
}

const AIRPORT_WORD = /airport|a[eé]roport|aeropuerto|flughafen|機場|机场|空港|공항/i;
/** A terminal may be this far from the middle of its runways. */
const SAME_AIRPORT_METERS = 4000;

/** Whether a place of the trip is this airport, and not a hotel or a restaurant that is named after it. */
export function isPlaceOf(airport: Airport, place: Place): boolean {
  const { name, kind, category = "" } = place;
  if (name === airport.code || [airport.name, airportLabel(airport)].includes(name)) return true;
  if (kind !== "travel" && kind !== "activity") return false;
  const hasCode = name.includes(`(${airport.code})`);
  if (!isLocated(place)) return hasCode;
  return (hasCode || AIRPORT_WORD.test(`${name} ${category}`)) && metersBetween(place, airport) < SAME_AIRPORT_METERS;
}

/** The trip's own place for the airport, else a new one with this id. */
export function placeOfAirport(plan: Plan, airport: Airport, id: string): Place {
  const { latitude, longitude } = airport;
  return (
    [...plan.places.values()].find((place) => isPlaceOf(airport, place)) ??
    placeFrom(plan, id, { name: airportLabel(airport), kind: "travel", category: "airport", latitude, longitude })
  );
}
