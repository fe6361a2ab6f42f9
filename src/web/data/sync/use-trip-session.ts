import { useEffect, useState } from "react";
import { watchTrip } from "./announcements.ts";
import { connect } from "./connect.ts";
import type { TripSession } from "./state.ts";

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
    connect(slug, (listener) => watchTrip(slug, listener)).then(
      keep,
      (error) => signal.aborted || setResult({ error }),
    );
    return () => mounted.abort();
  }, [slug]);
  return result;
}
