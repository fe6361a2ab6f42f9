import type { TripReply } from "../../../api/wire.ts";
import { api } from "../api/client.ts";
import { ApiError, isDamagedTrip } from "../api/errors.ts";
import { takeTrip } from "../api/preload.ts";
import { uploadFilesOf } from "../attachments/uploads.ts";
import type { KeptTrip } from "./kept-trips.ts";
import { browserQueueStorage } from "./queue-storage.ts";
import { isGone, openSession, type Remote } from "./session.ts";
import type { TripSession } from "./state.ts";

/** How long a poor connection gets before the trip opens from this browser's copy. */
const PATIENCE_MS = 3000;
/** The copy is written after the planner has been drawn. */
const HEAD_START_MS = 200;

/** The code for the copies is no part of the first load. Without it, there are none. */
const copies = (): Promise<typeof import("./kept-trips.ts") | undefined> =>
  import("./kept-trips.ts").catch(() => undefined);

function keepSoon(reply: TripReply): TripReply {
  const learntAt = Date.now();
  setTimeout(async () => (await copies())?.keepTrip(reply, learntAt), HEAD_START_MS);
  return reply;
}

/** Passes a failure on, after erasing the copy of a trip that the server says is gone. */
async function eraseIfGone(slug: string, error: unknown): Promise<never> {
  if (isGone(error)) {
    // A copy that is about to be written must not outlive the erasing.
    await new Promise((resolve) => setTimeout(resolve, HEAD_START_MS));
    await import("../offline/lost-trips.ts").then(({ eraseLostTrip }) => eraseLostTrip(slug)).catch(() => undefined);
  }
  throw error;
}

/** The server's trip or, if that is slow or fails to come, the copy. A refusal is never papered over. */
async function fetchOrRecall(slug: string): Promise<Partial<KeptTrip> & { reply: TripReply }> {
  const fetched = takeTrip(slug).then(keepSoon, (error) => eraseIfGone(slug, error));
  const slow = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const reply = await Promise.race([fetched, slow]).catch((error: unknown) => {
    if (isDamagedTrip(error) || (error instanceof ApiError && error.status < 500)) throw error;
  });
  return reply ? { reply } : ((await (await copies())?.keptTrip(slug)) ?? { reply: await fetched });
}

export async function connect(slug: string, watch: Remote["watch"]): Promise<TripSession> {
  const remote: Remote = {
    open: () => api.openTrip(slug).then(keepSoon),
    revisionsAfter: (revision) => api.revisionsAfter(slug, revision).catch((error) => eraseIfGone(slug, error)),
    send: (request) => uploadFilesOf(slug, request).then(() => api.edit(slug, request)),
    watch,
    keep: (epoch, revision) => void copies().then((kept) => kept?.keepRevision(slug, epoch, revision)),
  };
  const { reply, later } = await fetchOrRecall(slug);
  return openSession(reply, remote, browserQueueStorage(reply.trip.id), later);
}
