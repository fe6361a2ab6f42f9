import { account } from "./account.ts";

/** The server's origins that another device can reach, likeliest first. Avoids loopback addresses. */
export function sharedOrigins(): string[] {
  const isLoopback = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  const addresses = account.get()?.addresses ?? [];
  return isLoopback && addresses.length > 0 ? addresses : [location.origin];
}

export const sharedUrl = (path: string): string => sharedOrigins()[0] + path;
