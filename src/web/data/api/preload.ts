import type { TripReply } from "../../../api/wire.ts";
import { api } from "./client.ts";

const preloaded = new Map<string, Promise<TripReply>>();

/** Starts fetching a trip before the code that shows it has arrived. */
export function preloadTrip(slug: string): void {
  const reply = api.openTrip(slug);
  // Whoever takes the reply handles its failure.
  reply.catch(() => undefined);
  preloaded.set(slug, reply);
}

/** The preloaded reply the first time, and a fresh one after that. */
export function takeTrip(slug: string): Promise<TripReply> {
  const reply = preloaded.get(slug) ?? api.openTrip(slug);
  preloaded.delete(slug);
  return reply;
}
