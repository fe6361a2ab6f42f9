import type { ServicesReply } from "../../api/lookups.ts";
import { api } from "./api/client.ts";
import { useFetched } from "./api/use-fetched.ts";

const NONE: ServicesReply = {
  placeSearch: false,
  routing: [],
  routeCredits: {},
  placeFacts: false,
  weather: false,
  exchangeRates: false,
  mapStyles: null,
};

/** The lookup services that the server has on. Undefined while loading, and all off while the server is unreachable. */
export function useServices(): ServicesReply | undefined {
  const { value, error } = useFetched("services", api.services, { shared: true, revalidateOnReconnect: true });
  return value ?? (error === undefined ? undefined : NONE);
}
