import { message, Refusal } from "../trip/message.ts";
import type { Credit, ProviderOptions } from "./service-client.ts";

/** Stands for Wikipedia, Wikidata and Commons, each of which has its own host. */
export const WIKIMEDIA_URL = "https://www.wikimedia.org";

/** Default URLs. Each service's environment variables are named `WENDBOOK_<KEY>_…`. */
const DEFAULT_URLS = {
  photon: "https://photon.komoot.io",
  tiles: "https://tiles.openfreemap.org",
  osrm: "https://routing.openstreetmap.de",
  motis: "off",
  weather: "https://api.open-meteo.com",
  rates: "https://api.frankfurter.dev",
  wikimedia: WIKIMEDIA_URL,
  // Its usage policy requires the operator's own decision: https://operations.osmfoundation.org/policies/nominatim/
  nominatim: "off",
};
export type Service = keyof typeof DEFAULT_URLS;
export const SERVICES = Object.keys(DEFAULT_URLS) as Service[];

/** An OSRM server handles one profile, so each has its own URL. */
const PROFILES = ["foot", "bike", "car"] as const;
export type OsrmProfile = (typeof PROFILES)[number];

/** Base URLs. A service without one is off. */
export type Addresses = { [S in Exclude<Service, "osrm"> | OsrmProfile]?: string };

export type Environment = Readonly<Record<string, string | undefined>>;

export function settingOf(service: Service, what: string): string {
  return `WENDBOOK_${service.toUpperCase()}_${what}`;
}

/** `hostname` must not include a port. */
export function isLoopback(hostname: string): boolean {
  return /^(localhost|127(\.(25[0-5]|2[0-4]\d|1?\d?\d)){3}|::1|\[::1\])$/i.test(hostname);
}

/** An HTTP address without its trailing slash. `undefined` if it is not one, or has a password or a query. */
export function baseUrlOf(given: string): string | undefined {
  const url = URL.canParse(given) ? new URL(given) : undefined;
  // The host goes into the content security policy, which has no way to quote.
  const isPlain = url && /^https?:\/\/[\w.-]+(:\d+)?$/.test(url.origin) && url.href === url.origin + url.pathname;
  return isPlain ? url.href.replace(/\/+$/, "") : undefined;
}

function addressOf(environment: Environment, name: string, usual: string): string | undefined {
  const given = environment[name]?.trim() || usual;
  if (given.toLowerCase() === "off") return undefined;
  const url = baseUrlOf(given);
  if (url) return url;
  throw new Refusal(
    message("error.service-address", { name, usual: usual === "off" ? "http://localhost:5000" : usual }),
  );
}

export function isOffline(environment: Environment): boolean {
  return !/^(0|false|no)?$/i.test(environment.WENDBOOK_OFFLINE?.trim() ?? "");
}

export interface PushSettings {
  /** How a push service can reach the operator. */
  contact: string;
  /** Whether an endpoint may be on a private network, or use plain HTTP. */
  allowPrivate: boolean;
}

/** Returns `undefined` if push is off. */
export function pushSettingsFrom(environment: Environment): PushSettings | undefined {
  const mode = environment.WENDBOOK_PUSH?.trim().toLowerCase() || "on";
  if (mode === "off" || isOffline(environment)) return undefined;
  if (mode !== "on" && mode !== "private") throw new Refusal(message("error.push-mode"));
  // VAPID requires a `mailto:` or `https:` contact.
  const given = environment.WENDBOOK_CONTACT ?? "";
  const email = /[\w.+-]+@[\w.-]+\w/.exec(given)?.[0] ?? "wendbook@example.org";
  const contact = /^https:\/\/\S+$/.test(given) && URL.canParse(given) ? given : `mailto:${email}`;
  return { contact, allowPrivate: mode === "private" };
}

/** `WENDBOOK_OFFLINE` switches every service off, whatever else is set. */
export function addressesFrom(environment: Environment): Addresses {
  if (isOffline(environment)) return {};
  const addresses: Addresses = {};
  for (const service of SERVICES) {
    const address = addressOf(environment, settingOf(service, "URL"), DEFAULT_URLS[service]);
    if (service !== "osrm") addresses[service] = address;
    for (const profile of service === "osrm" ? PROFILES : []) {
      const name = settingOf(service, `${profile.toUpperCase()}_URL`);
      addresses[profile] = addressOf(environment, name, address ? `${address}/routed-${profile}` : "off");
    }
  }
  return addresses;
}

/** Option, environment variable suffix, multiplier, minimum and maximum. */
const LIMITS = [
  ["timeoutMs", "TIMEOUT", 1000, 0.1, 25],
  ["cacheMs", "CACHE", 1000, 0, 31_536_000],
  ["perSecond", "RATE", 1, 0.1, 1000],
] as const;

/** Parses a label followed by a URL. */
function creditFrom(environment: Environment, name: string): Credit | undefined {
  const given = environment[name]?.trim();
  if (!given) return undefined;
  const [, label, url = ""] = /^(\S.{0,199}?)\s+(https?:\/\/\S+)$/.exec(given) ?? [];
  if (!label || !URL.canParse(url)) throw new Refusal(message("error.service-credit", { name }));
  return { label, url };
}

/** A service's options from the environment. Unset ones keep the provider's defaults. */
export function optionsFrom(environment: Environment, service: Service): ProviderOptions {
  const options: ProviderOptions = {};
  for (const [option, what, unit, least, most] of LIMITS) {
    const name = settingOf(service, what);
    const given = environment[name]?.trim();
    if (!given) continue;
    const value = Number(given.replace(",", "."));
    if (!(value >= least && value <= most)) throw new Refusal(message("error.service-limit", { name, least, most }));
    options[option] = value * unit;
  }
  const contact = environment.WENDBOOK_CONTACT?.trim();
  if (contact && !/^[ -~]{1,200}$/.test(contact)) throw new Refusal(message("error.service-contact"));
  const credit = creditFrom(environment, settingOf(service, "CREDIT"));
  return { ...options, ...(contact && { contact }), ...(credit && { credit }) };
}
