import { photon } from "./photon.ts";
import type { PlaceSearch } from "./place-search.ts";
import type { Addresses } from "./settings.ts";

/** The outside services that are switched on. */
export interface Providers {
  placeSearch?: PlaceSearch;
  /** The addresses of the map's two styles. The browser fetches those and their tiles itself. */
  mapStyles?: { light: string; dark: string };
}

export function providersAt(addresses: Addresses): Providers {
  const { tiles } = addresses;
  return {
    placeSearch: addresses.photon === undefined ? undefined : photon(addresses.photon),
    mapStyles: tiles === undefined ? undefined : { light: `${tiles}/styles/positron`, dark: `${tiles}/styles/dark` },
  };
}
