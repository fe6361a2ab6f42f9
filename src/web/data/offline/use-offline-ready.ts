import { ticketIdsOf } from "../../../trip/records/attachments.ts";
import { useFetched } from "../api/use-fetched.ts";
import { useSession, useSessionState } from "../sync/session-context.ts";
import { cacheTickets } from "./files.ts";

/** True if the app and all of the open trip's tickets are cached. Undefined until the service worker is active. */
export function useOfflineReady(): boolean | undefined {
  const { slug } = useSession();
  const bookings = useSessionState(({ trip }) => trip.plan.bookings);
  const isOffline = useSessionState(({ save }) => save === "offline");
  const check = async (): Promise<boolean | undefined> => {
    if (!navigator.serviceWorker) return undefined;
    await navigator.serviceWorker.ready;
    return cacheTickets(slug, bookings);
  };
  // `isOffline` is in the key so that missing tickets are fetched on reconnecting.
  return useFetched([isOffline, ...ticketIdsOf(bookings)].join(), check, { keepPreviousData: true }).value;
}
