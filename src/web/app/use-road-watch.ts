import { useEffect } from "react";
import { completeWords, useWords } from "../data/settings/settings.tsx";
import { useSession, useSessionState } from "../data/sync/session-context.ts";

const ignore = (): undefined => undefined;

/** Keeps the open trip's tickets in this browser, and gives its reminders. A trip with neither fetches no code for it. */
export function useRoadWatch(): void {
  const session = useSession();
  const words = useWords();
  const bookings = useSessionState(({ trip }) => trip.plan.bookings);
  const hasReminders = useSessionState(({ trip }) => trip.plan.reminders.size > 0);

  useEffect(() => {
    if (![...bookings.values()].some(({ tickets }) => tickets)) return;
    navigator.serviceWorker?.ready
      .then(async () => (await import("../data/offline/files.ts")).keepTickets(session.slug, bookings))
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
