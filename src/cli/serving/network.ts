// Where a server with accounts is reached, and from where.
import type { IncomingMessage } from "node:http";
import { networkInterfaces } from "node:os";

export function isEveryAddress(host: string): boolean {
  return /^(0\.0\.0\.0|\[?::\]?)$/.test(host);
}

/** This computer's IPv4 addresses, those that home routers give out first. */
export function networkAddresses(): string[] {
  const isHome = (address: string): number => Number(address.startsWith("192.168."));
  return Object.values(networkInterfaces())
    .flatMap((addresses = []) => addresses.filter(({ family, internal }) => family === "IPv4" && !internal))
    .map(({ address }) => address)
    .sort((a, b) => isHome(b) - isHome(a));
}

/** Wendbook speaks only HTTP, so an https URL means a proxy, and the address that it appended is the client's. */
export function clientAddressBehind(publicUrl?: string): (request: Request, env: unknown) => string | undefined {
  return (request, env) =>
    (publicUrl?.startsWith("https:") && request.headers.get("x-forwarded-for")?.split(",").at(-1)?.trim()) ||
    (env as { incoming: IncomingMessage }).incoming.socket.remoteAddress;
}
