import { useEffect, useState } from "react";
import { useSession, useSessionState } from "../sync/session-context.ts";
import { keepTickets } from "./files.ts";

/** Whether the app and all of the open trip's tickets would open without a network. Unknown until the app is kept. */
export function useAllHere(): boolean | undefined {
  const { slug } = useSession();
  const bookings = useSessionState(({ trip }) => trip.plan.bookings);
  const isOffline = useSessionState(({ save }) => save === "offline");
  const [allHere, setAllHere] = useState<boolean>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: what is missing is fetched on reconnecting
  useEffect(() => {
    let isCurrent = true;
    navigator.serviceWorker?.ready
      .then(() => keepTickets(slug, bookings))
      .then((hasAll) => isCurrent && setAllHere(hasAll));
    return () => {
      isCurrent = false;
    };
  }, [slug, bookings, isOffline]);
  return allHere;
}
