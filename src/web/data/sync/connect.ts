import type { TripReply } from "../../../api/wire.ts";
import { api } from "../api/client.ts";
import { ApiError, isDamagedTrip } from "../api/errors.ts";
import { takePreloadedTrip } from "../api/preload.ts";
import { uploadFilesOf } from "../attachments/uploads.ts";
import { browserQueueStorage } from "./queue-storage.ts";
import { isGone, openSession, type Remote } from "./session.ts";
import type { TripSession } from "./state.ts";
import type { CachedTrip } from "./trip-cache.ts";

/** After this long without a reply, the trip opens from the cache. */
const CACHE_FALLBACK_MS = 3000;
/** The cache is written after a delay, so that the planner is drawn first. */
const CACHE_DELAY_MS = 200;

/** Loaded on demand, to keep it out of the first screen. If loading fails, the trip is not cached. */
const loadCache = (): Promise<typeof import("./trip-cache.ts") | undefined> =>
  import("./trip-cache.ts").catch(() => undefined);

function cacheSoon(reply: TripReply): TripReply {
  const learntAt = Date.now();
  setTimeout(async () => (await loadCache())?.cacheTrip(reply, learntAt), CACHE_DELAY_MS);
  return reply;
}

/** Rethrows the error, after erasing the cached trip if the server says that it is gone. */
async function eraseIfGone(slug: string, error: unknown): Promise<never> {
  if (isGone(error)) {
    // Wait for any scheduled cache write, which would otherwise bring the trip back.
    await new Promise((resolve) => setTimeout(resolve, CACHE_DELAY_MS));
    await import("../offline/lost-trips.ts").then(({ eraseLostTrip }) => eraseLostTrip(slug)).catch(() => undefined);
  }
  throw error;
}

/**
 * Fetches the trip, or reads the cache if the server is slow or failing. A 4xx reply or a damaged trip always rejects.
 */
async function fetchOrReadCache(slug: string): Promise<Partial<CachedTrip> & { reply: TripReply }> {
  const fetched = takePreloadedTrip(slug).then(cacheSoon, (error) => eraseIfGone(slug, error));
  const slow = new Promise<undefined>((resolve) => setTimeout(resolve, CACHE_FALLBACK_MS));
  const reply = await Promise.race([fetched, slow]).catch((error: unknown) => {
    if (isDamagedTrip(error) || (error instanceof ApiError && error.status < 500)) throw error;
  });
  if (reply) return { reply };
  const cached = await (await loadCache())?.cachedTrip(slug);
  return cached ?? { reply: await fetched };
}

export async function connect(slug: string, watch: Remote["watch"]): Promise<TripSession> {
  const remote: Remote = {
    open: () => api.openTrip(slug).then(cacheSoon),
    revisionsAfter: (revision) => api.revisionsAfter(slug, revision).catch((error) => eraseIfGone(slug, error)),
    send: (request) => uploadFilesOf(slug, request).then(() => api.edit(slug, request)),
    watch,
    keep: (epoch, revision) => void loadCache().then((cache) => cache?.cacheRevision(slug, epoch, revision)),
  };
  const { reply, later } = await fetchOrReadCache(slug);
  return openSession(reply, remote, browserQueueStorage(reply.trip.id), later);
}
