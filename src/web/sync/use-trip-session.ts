import { useEffect, useState } from "react";
import { api } from "../api/client.ts";
import { takeTrip } from "../api/preload.ts";
import { watchTrip } from "./announcements.ts";
import { browserQueueStorage } from "./queue-storage.ts";
import { openSession, type Remote } from "./session.ts";
import type { TripSession } from "./state.ts";

async function connect(slug: string): Promise<TripSession> {
  const remote: Remote = {
    open: () => api.openTrip(slug),
    revisionsAfter: (revision) => api.revisionsAfter(slug, revision),
    send: (request) => api.edit(slug, request),
    watch: (listener) => watchTrip(slug, listener),
  };
  const reply = await takeTrip(slug);
  return openSession(reply, remote, browserQueueStorage(reply.trip.id));
}

/** Keeps a session open for as long as the component lives. It has neither a session nor an error while loading. */
export function useTripSession(slug: string): { session?: TripSession; error?: unknown } {
  const [result, setResult] = useState<ReturnType<typeof useTripSession>>({});
  useEffect(() => {
    const mounted = new AbortController();
    const { signal } = mounted;
    const keep = (session: TripSession): void => {
      if (signal.aborted) {
        session.close();
        return;
      }
      signal.addEventListener("abort", () => session.close());
      addEventListener("beforeunload", (event) => session.atRisk && event.preventDefault(), { signal });
      setResult({ session });
    };
    connect(slug).then(keep, (error) => signal.aborted || setResult({ error }));
    return () => mounted.abort();
  }, [slug]);
  return result;
}
