// The server's own network addresses, and the address of a request's client.
import type { IncomingMessage } from "node:http";
import { networkInterfaces } from "node:os";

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

/**
 * Wendbook serves only HTTP, so an https public URL implies a proxy. The last `X-Forwarded-For` entry is then the
 * client.
 */
export function clientAddressBehind(publicUrl?: string): (request: Request, env: unknown) => string | undefined {
  return (request, env) =>
    (publicUrl?.startsWith("https:") && request.headers.get("x-forwarded-for")?.split(",").at(-1)?.trim()) ||
    (env as { incoming: IncomingMessage }).incoming.socket.remoteAddress;
}
