import type { TripReply } from "../../../api/wire.ts";
import { api } from "./client.ts";

const preloaded = new Map<string, Promise<TripReply>>();

/** Starts fetching a trip before the code that shows it has arrived. */
export function preloadTrip(slug: string): void {
  const reply = api.openTrip(slug);
  // The caller of `takePreloadedTrip` handles a failure.
  reply.catch(() => undefined);
  preloaded.set(slug, reply);
}

/** The preloaded reply the first time, and a fresh one after that. */
export function takePreloadedTrip(slug: string): Promise<TripReply> {
  const reply = preloaded.get(slug) ?? api.openTrip(slug);
  preloaded.delete(slug);
  return reply;
}
