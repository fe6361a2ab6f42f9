// The bundled airports and cities, fetched when a field first wants them.
import { type Airports, loadAirports } from "../../schedule/places/airports.ts";
import { type City, loadCities } from "../../schedule/places/cities.ts";
import { type Fetched, useFetched } from "./api/use-fetched.ts";

export function useAirports(isWanted = true): Fetched<Airports> {
  return useFetched(isWanted ? "airports" : undefined, loadAirports, { shared: true, compare: Object.is });
}

export function useCities(isWanted = true): Fetched<readonly City[]> {
  return useFetched(isWanted ? "cities" : undefined, loadCities, { shared: true, compare: Object.is });
}
