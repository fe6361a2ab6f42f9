// The server's own network addresses, and the address of a request's client.
import type { IncomingMessage } from "node:http";
import { isIPv4 } from "node:net";
import { networkInterfaces } from "node:os";
import { message, Refusal } from "../../trip/message.ts";

export function isWildcardAddress(host: string): boolean {
  return /^(0\.0\.0\.0|\[?::\]?)$/.test(host);
}

/** This computer's external IPv4 addresses, with 192.168.x.x first. */
export function networkAddresses(): string[] {
  const isHome = (address: string): number => Number(address.startsWith("192.168."));
  return Object.values(networkInterfaces())
    .flatMap((addresses = []) => addresses.filter(({ family, internal }) => family === "IPv4" && !internal))
    .map(({ address }) => address)
    .sort((a, b) => isHome(b) - isHome(a));
}

/** The private ranges of RFC 1918. A computer that is directly on the internet has no address in them. */
const PRIVATE_ADDRESS = /^(10|192\.168|172\.(1[6-9]|2\d|3[01]))\./;

/**
 * Lists the addresses for home-network access: those in `setting`, else the private ones among `available`. The setting
 * `off` gives `undefined`.
 */
export function homeAddressesFrom(
  setting = "",
  available: () => string[] = networkAddresses,
): (() => string[]) | undefined {
  if (setting.trim() === "off") return undefined;
  const listed = setting.split(/[\s,]+/).filter(Boolean);
  if (listed.some((address) => !isIPv4(address) || isWildcardAddress(address))) {
    throw new Refusal(message("error.home-network-setting", { value: setting }));
  }
  return () => (listed.length > 0 ? listed : available().filter((address) => PRIVATE_ADDRESS.test(address)));
}

/**
 * Wendbook serves only HTTP, so an https public URL implies a proxy. The last `X-Forwarded-For` entry is then the
 * client.
 */
export function clientAddressBehind(publicUrl?: string): (request: Request, env: unknown) => string | undefined {
  return (request, env) =>
    (publicUrl?.startsWith("https:") && request.headers.get("x-forwarded-for")?.split(",").at(-1)?.trim()) ||
    (env as { incoming: IncomingMessage }).incoming.socket.remoteAddress;
}
