import { useSyncExternalStore } from "react";
import { MINUTE_MS } from "../../../trip/time/dates.ts";

/** Phones pause timers while asleep, so also update when the page becomes visible. */
function subscribe(listener: () => void): () => void {
  const timer = setInterval(listener, 1000);
  addEventListener("visibilitychange", listener);
  return () => {
    clearInterval(timer);
    removeEventListener("visibilitychange", listener);
  };
}

/** The present instant, to the minute. */
export function useNow(): number {
  return useSyncExternalStore(subscribe, () => Math.floor(Date.now() / MINUTE_MS) * MINUTE_MS);
}
