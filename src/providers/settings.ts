import { message, Refusal } from "../trip/message.ts";

/** Where each outside service is. One without an address is switched off. */
export interface Addresses {
  photon?: string;
  tiles?: string;
}

type Environment = Readonly<Record<string, string | undefined>>;

function addressOf(environment: Environment, name: string, usual: string): string | undefined {
  const given = environment[name]?.trim() || usual;
  if (given.toLowerCase() === "off") return undefined;
  const url = URL.canParse(given) ? new URL(given) : undefined;
  // The host goes into the content security policy, which has no way to quote.
  const isPlain = url && /^https?:\/\/[\w.-]+(:\d+)?$/.test(url.origin) && url.href === url.origin + url.pathname;
  if (!isPlain) throw new Refusal(message("error.service-address", { name, usual }));
  return url.href.replace(/\/+$/, "");
}

/** `WENDBOOK_OFFLINE` switches every service off, whatever else is set. */
export function addressesFrom(environment: Environment): Addresses {
  if (!/^(0|false|no)?$/i.test(environment.WENDBOOK_OFFLINE?.trim() ?? "")) return {};
  return {
    photon: addressOf(environment, "WENDBOOK_PHOTON_URL", "https://photon.komoot.io"),
    tiles: addressOf(environment, "WENDBOOK_TILES_URL", "https://tiles.openfreemap.org"),
  };
}
