// What the app does for the trips that are not open: sends their waiting edits, and keeps them and their tickets here.
import type { TripSummary } from "../../../api/wire.ts";
import { applyPatch } from "../../../trip/engine/patch.ts";
import { DATA_VERSION } from "../../../trip/engine/revision.ts";
import { fromData } from "../../../trip/records/data.ts";
import { DAY_MS, dateOfMs } from "../../../trip/time/dates.ts";
import { api } from "../api/client.ts";
import { renewPush } from "../push.ts";
import { connect } from "../sync/connect.ts";
import { type KeptHead, keepList, keepTrip, keptHeads, keptTrip } from "../sync/kept-trips.ts";
import { browserQueueStorage } from "../sync/queue-storage.ts";
import { Runner } from "../sync/runner.ts";
import { dropAbandonedFiles, dropFiles, keepTickets } from "./files.ts";
import { eraseLostTrip } from "./lost-trips.ts";

/** A trip that ended longer ago is kept only once it has been opened here. */
const RECENT_MS = 7 * DAY_MS;
/** Coming back to the app more often than this does not ask the server again. */
const REST_MS = 60_000;

async function sendWaitingEdits({ id, slug }: TripSummary): Promise<boolean> {
  if ((await browserQueueStorage(id).read()).every(({ obstacle }) => obstacle)) return false;
  const session = await connect(slug, () => () => undefined);
  await session.flush().finally(() => session.close());
  return true;
}

async function stockTrip(summary: TripSummary, head: KeptHead | undefined): Promise<void> {
  const { id, slug, revision, endDate } = summary;
  if (!head && endDate !== undefined && endDate < dateOfMs(Date.now() - RECENT_MS)) return;
  const isCurrent = head?.id === id && head.revision === revision && head.version === DATA_VERSION;
  const isStale = (await sendWaitingEdits(summary)) || !isCurrent;
  if (isStale) await keepTrip(await api.openTrip(slug));
  const kept = await keptTrip(slug);
  if (!kept) return;
  const patch = kept.later.flatMap((later) => later.patch);
  const trip = applyPatch(fromData(kept.reply.trip), patch);
  await keepTickets(slug, trip.plan.bookings);
  if (isStale) await dropFiles(slug, trip);
}

async function stock(): Promise<void> {
  // The copies are read first, so that one made while the list is on its way is not taken for a deleted trip's.
  const heads = new Map((await keptHeads()).map((head) => [head.slug, head]));
  const list = await api.listTrips();
  await keepList(list);
  for (const slug of heads.keys()) {
    if (!list.trips.some((trip) => trip.slug === slug)) await eraseLostTrip(slug);
  }
  const failures: unknown[] = [];
  for (const trip of list.trips) await stockTrip(trip, heads.get(trip.slug)).catch((error) => failures.push(error));
  if (failures.length > 0) throw failures[0];
  await dropAbandonedFiles();
  await renewPush().catch(() => undefined);
}

/** Now, on reconnecting, and on coming back to the app. A round that fails is tried again. */
export function keepStocked(): void {
  let rested = Date.now();
  const runner = new Runner(stock, () => {
    rested = Date.now();
  });
  addEventListener("online", () => runner.run());
  addEventListener("visibilitychange", async () => {
    if (document.hidden || Date.now() - rested < REST_MS) return;
    runner.run();
    // An installed app can stay open for weeks, and would never look for a new release.
    (await navigator.serviceWorker.ready).update().catch(() => undefined);
  });
  runner.run();
  // Some browsers ask the person, which only an installed app has reason to do.
  if (matchMedia("(display-mode: standalone)").matches) navigator.storage.persist?.();
}
