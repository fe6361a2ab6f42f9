import { type AssistantEnvironment, assistantEnvironmentFrom } from "./assistant-settings.ts";
import { type ExchangeRates, frankfurter } from "./frankfurter.ts";
import { motis } from "./motis.ts";
import { type Nominatim, nominatim } from "./nominatim.ts";
import { type Forecaster, openMeteo } from "./open-meteo.ts";
import { osrm } from "./osrm.ts";
import type { PlaceSearch } from "./photon.ts";
import { photon } from "./photon.ts";
import type { Push } from "./push.ts";
import type { Routers } from "./router.ts";
import type { ProviderOptions } from "./service-client.ts";
import { type Addresses, addressesFrom, type Environment, optionsFrom, type Service } from "./settings.ts";
import { Wikimedia } from "./wikimedia/client.ts";

/** The external services that are enabled. */
export interface Providers {
  /** Loaded when it is first needed. */
  push?: () => Promise<Push>;
  placeSearch?: PlaceSearch;
  /** MapLibre style URLs. The browser fetches styles and tiles directly. */
  mapStyles?: { light: string; dark: string; colorful: string };
  routers?: Routers;
  forecaster?: Forecaster;
  exchangeRates?: ExchangeRates;
  wikimedia?: Wikimedia;
  nominatim?: Nominatim;
  assistant?: AssistantEnvironment;
}

export function providersAt(
  addresses: Addresses,
  options: (service: Service) => ProviderOptions = () => ({}),
): Providers {
  const { tiles, weather, rates } = addresses;
  const transit = addresses.motis && { transit: motis(addresses.motis, options("motis")) };
  return {
    placeSearch: addresses.photon === undefined ? undefined : photon(addresses.photon, options("photon")),
    mapStyles:
      tiles === undefined
        ? undefined
        : { light: `${tiles}/styles/positron`, dark: `${tiles}/styles/dark`, colorful: `${tiles}/styles/liberty` },
    routers: { ...osrm(addresses, options("osrm")), ...transit },
    forecaster: weather === undefined ? undefined : openMeteo(weather, options("weather")),
    exchangeRates: rates === undefined ? undefined : frankfurter(rates, options("rates")),
    wikimedia: addresses.wikimedia === undefined ? undefined : new Wikimedia(addresses.wikimedia, options("wikimedia")),
    nominatim: addresses.nominatim === undefined ? undefined : nominatim(addresses.nominatim, options("nominatim")),
  };
}

export function providersFrom(environment: Environment): Providers {
  const providers = providersAt(addressesFrom(environment), (service) => optionsFrom(environment, service));
  return { ...providers, assistant: assistantEnvironmentFrom(environment) };
}
