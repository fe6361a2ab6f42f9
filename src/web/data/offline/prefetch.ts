// Background work for all trips, open or not: sends their queued edits, and caches them and their tickets for offline
// use.
import type { TripSummary } from "../../../api/wire.ts";
import { DATA_VERSION } from "../../../trip/engine/revision.ts";
import { DAY_MS, dateOfMs } from "../../../trip/time/dates.ts";
import { api } from "../api/client.ts";
import { renewPush } from "../push.ts";
import { connect } from "../sync/connect.ts";
import { browserQueueStorage } from "../sync/queue-storage.ts";
import { Runner } from "../sync/runner.ts";
import { type CachedHead, cachedHeads, cacheList, cacheTrip } from "../sync/trip-cache.ts";
import { cacheTickets, dropAbandonedFiles, dropFiles } from "./files.ts";
import { eraseLostTrip } from "./lost-trips.ts";
import { readCachedTrip } from "./read-cached-trip.ts";

/** A trip that ended longer ago than this is cached only after it has been opened in this browser. */
const RECENT_MS = 7 * DAY_MS;
/** Returning to the app starts another prefetch only if the last one ended at least this long ago. */
const MIN_INTERVAL_MS = 60_000;

async function sendWaitingEdits({ id, slug }: TripSummary): Promise<boolean> {
  if ((await browserQueueStorage(id).read()).every(({ obstacle }) => obstacle)) return false;
  const session = await connect(slug, () => () => undefined);
  await session.flush().finally(() => session.close());
  return true;
}

async function prefetchTrip(summary: TripSummary, head: CachedHead | undefined): Promise<void> {
  const { id, slug, revision, endDate } = summary;
  if (!head && endDate !== undefined && endDate < dateOfMs(Date.now() - RECENT_MS)) return;
  const isUpToDate = head?.id === id && head.revision === revision && head.version === DATA_VERSION;
  const isStale = (await sendWaitingEdits(summary)) || !isUpToDate;
  if (isStale) await cacheTrip(await api.openTrip(slug));
  const trip = await readCachedTrip(slug);
  if (!trip) return;
  await cacheTickets(slug, trip.plan.bookings);
  if (isStale) await dropFiles(slug, trip);
}

async function prefetchAll(): Promise<void> {
  // Read the cache first, or a trip that is created while the list is loading would look deleted.
  const heads = new Map((await cachedHeads()).map((head) => [head.slug, head]));
  const list = await api.listTrips();
  await cacheList(list);
  for (const slug of heads.keys()) {
    if (!list.trips.some((trip) => trip.slug === slug)) await eraseLostTrip(slug);
  }
  const failures: unknown[] = [];
  for (const trip of list.trips) await prefetchTrip(trip, heads.get(trip.slug)).catch((error) => failures.push(error));
  if (failures.length > 0) throw failures[0];
  await dropAbandonedFiles();
  await renewPush().catch(() => undefined);
}

/** Prefetches now, on reconnecting, and on returning to the app. A failed run is retried. */
export function startPrefetching(): void {
  let lastRunAt = Date.now();
  const runner = new Runner(prefetchAll, () => {
    lastRunAt = Date.now();
  });
  addEventListener("online", () => runner.run());
  addEventListener("visibilitychange", async () => {
    if (document.hidden || Date.now() - lastRunAt < MIN_INTERVAL_MS) return;
    runner.run();
    // An installed app can stay open for weeks, and would never look for a new release.
    (await navigator.serviceWorker.ready).update().catch(() => undefined);
  });
  runner.run();
  // Some browsers prompt for persistent storage, so only an installed app requests it.
  if (matchMedia("(display-mode: standalone)").matches) navigator.storage.persist?.();
}
