import { useEffect } from "react";
import type { ServicesReply } from "../../api/lookups.ts";
import { api } from "./api/client.ts";
import { createStore, useStore } from "./store.ts";

const known = createStore<ServicesReply | undefined>(undefined);
let asking: Promise<void> | undefined;
const NONE: ServicesReply = {
  placeSearch: false,
  routing: [],
  routeCredits: {},
  weather: false,
  exchangeRates: false,
  mapStyles: null,
};

/** Which outside services are on, once the server has said. While it cannot be reached, none is. */
export function useServices(): ServicesReply | undefined {
  useEffect(() => {
    if (asking) return;
    asking = api.services().then(known.set, () => {
      asking = undefined;
      known.set(NONE);
    });
  }, []);
  return useStore(known);
}
