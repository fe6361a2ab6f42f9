import { createStore, del, promisifyRequest, set, values } from "idb-keyval";
import type { Queued, QueueStorage } from "./queue.ts";

export const QUEUE_DATABASE = "wendbook-queue";
const requests = createStore(QUEUE_DATABASE, "requests");

/** The unsent edits of all trips. */
export async function allQueued(): Promise<Queued[]> {
  return values(requests);
}

/** Opens the database early, because creating it is slow. A failure is reported when it is first used. */
export async function openQueueStorage(): Promise<void> {
  try {
    await requests("readonly", () => undefined);
  } catch {}
}

/** A trip's queue in IndexedDB. It is kept under the trip's permanent id, because a slug can pass to another trip. */
export function browserQueueStorage(tripId: string): QueueStorage {
  let channel: BroadcastChannel | undefined;
  return {
    read: async () =>
      requests("readonly", (store) => promisifyRequest(store.getAll(IDBKeyRange.bound([tripId], [tripId, []])))),
    write: async (requestId, entry) => {
      await (entry ? set([tripId, requestId], entry, requests) : del([tripId, requestId], requests));
      channel?.postMessage(null);
    },
    watch: (listener) => {
      channel = new BroadcastChannel(`wendbook-queue:${tripId}`);
      channel.onmessage = listener;
      return () => {
        channel?.close();
        channel = undefined;
      };
    },
  };
}
