// The web app's own queue and replica, without a browser.
import { createInterface } from "node:readline";
import { ApiError, Unreachable } from "../src/web/data/api/errors.ts";
import type { Queued, QueueStorage } from "../src/web/data/sync/queue.ts";
import { openSession, type Remote } from "../src/web/data/sync/session.ts";
import type { TripSession } from "../src/web/data/sync/state.ts";
import type { Client } from "./running.ts";

/** `onSaved` is told how many milliseconds each edit took to be answered. */
export async function openTab(client: Client, trip: string, onSaved?: (ms: number) => void): Promise<TripSession> {
  const ask = async (method: string, path: string, body?: unknown) => {
    const reply = await client.send(method, trip + path, body).catch(() => Promise.reject(new Unreachable()));
    if (reply.status >= 300) throw new ApiError(reply.status, reply.body);
    return reply.body;
  };
  const events = await client.open("GET", `${trip}/events`);
  const remote: Remote = {
    open: () => ask("GET", ""),
    revisionsAfter: (revision) => ask("GET", `/revisions?after=${revision}`),
    send(request) {
      const start = performance.now();
      return ask("POST", "/edits", request).finally(() => onSaved?.(performance.now() - start));
    },
    watch(listener) {
      createInterface(events)
        .on("line", (line) => line.includes('"revision":') && listener(JSON.parse(line.slice("data:".length))))
        .on("error", () => listener());
      return () => events.destroy();
    },
  };
  const stored = new Map<string, Queued>();
  const storage: QueueStorage = {
    read: async () => [...stored.values()],
    write: async (id, entry) => void (entry ? stored.set(id, entry) : stored.delete(id)),
    watch: () => () => undefined,
  };
  return openSession(await remote.open(), remote, storage);
}
