import { useEffect } from "react";
import { completeWords, useWords } from "../data/settings/settings.tsx";
import { useSession, useSessionState } from "../data/sync/session-context.ts";

const ignore = (): undefined => undefined;

/** Caches the open trip's tickets and shows its reminders. The code for each is loaded only if the trip has any. */
export function useTicketsAndReminders(): void {
  const session = useSession();
  const words = useWords();
  const bookings = useSessionState(({ trip }) => trip.plan.bookings);
  const hasReminders = useSessionState(({ trip }) => trip.plan.reminders.size > 0);

  useEffect(() => {
    if (![...bookings.values()].some(({ tickets }) => tickets)) return;
    navigator.serviceWorker?.ready
      .then(async () => (await import("../data/offline/files.ts")).cacheTickets(session.slug, bookings))
      .catch(ignore);
  }, [session, bookings]);

  useEffect(() => {
    if (!hasReminders) return undefined;
    const watching = new AbortController();
    Promise.all([import("../features/today/in-app-reminders.ts"), completeWords()])
      .then(([{ watchAlarms }]) => watchAlarms(session, words, watching.signal))
      .catch(ignore);
    return () => watching.abort();
  }, [session, words, hasReminders]);
}
