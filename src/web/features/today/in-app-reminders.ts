// Shows the open trip's reminders in the page, for a browser without push notifications.
import { alarmText } from "../../../messages/alarm.ts";
import type { Words } from "../../../messages/words.ts";
import { type Alarm, alarmsOf, isDue } from "../../../schedule/today/alarms.ts";
import { DAY_MS } from "../../../trip/time/dates.ts";
import { currentSubscription } from "../../data/push.ts";
import { showInPlanner } from "../../data/router.tsx";
import type { TripSession } from "../../data/sync/state.ts";
import { showToast } from "../../ui/status/toast.tsx";

const EVERY_MS = 5000;
const SHOWN_KEY = "wendbook.reminders-told";

/** The start time last announced for each reminder. Shared between tabs through storage, if available. */
let shownReminders: Record<string, number> = {};

function readShownReminders(): Record<string, number> {
  try {
    return { ...shownReminders, ...JSON.parse(localStorage.getItem(SHOWN_KEY) ?? "{}") };
  } catch {
    return shownReminders;
  }
}

/** Returns the reminders that are due and not yet shown, and marks them as shown. */
function takeDueReminders(tripId: string, alarms: Alarm[], now: number): Alarm[] {
  shownReminders = readShownReminders();
  const due = alarms.filter((alarm) => isDue(alarm, now, shownReminders[`${tripId}:${alarm.key}`]));
  for (const { key, start } of due) shownReminders[`${tripId}:${key}`] = start;
  shownReminders = Object.fromEntries(Object.entries(shownReminders).filter(([, start]) => start > now - DAY_MS));
  try {
    localStorage.setItem(SHOWN_KEY, JSON.stringify(shownReminders));
  } catch {}
  return due;
}

/** A reminder that falls due while the page is hidden is shown on return, unless it has expired. */
export function watchAlarms(session: TripSession, words: Words, signal: AbortSignal): void {
  if (signal.aborted) return;
  const look = async (): Promise<void> => {
    const { trip, save } = session.getState();
    const now = Date.now();
    const ringing = alarmsOf(trip.plan).filter((alarm) => isDue(alarm, now));
    if (ringing.length === 0) return;
    const isPushed = save !== "offline" && (await currentSubscription()) !== undefined;
    if (signal.aborted || (document.hidden && !isPushed)) return;
    const due = takeDueReminders(trip.id, ringing, now);
    if (due.length === 0 || isPushed) return;
    const texts = new Set(due.map((alarm) => words.t("reminders.now", alarmText(words, alarm, now))));
    const action = { label: words.t("section.today"), run: () => showInPlanner({ view: "today" }) };
    showToast({ text: [...texts].join(" "), lasting: true, action });
    navigator.vibrate?.(200);
  };
  const timer = setInterval(look, EVERY_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  addEventListener("visibilitychange", look, { signal });
  look();
}
