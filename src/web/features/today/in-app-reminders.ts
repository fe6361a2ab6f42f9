// Shows the open trip's reminders in the page, for a browser without push notifications.
import { alarmText } from "../../../messages/alarm.ts";
import type { Words } from "../../../messages/words.ts";
import { type Alarm, alarmsOf, isDue } from "../../../schedule/today/alarms.ts";
import { DAY_MS } from "../../../trip/time/dates.ts";
import { currentSubscription } from "../../data/push.ts";
import { showInPlanner } from "../../data/router.tsx";
import type { TripSession } from "../../data/sync/state.ts";
import { showToast } from "../../ui/toast.tsx";

const EVERY_MS = 5000;
const TOLD = "wendbook.reminders-told";

/** The start time last announced for each reminder. Shared between tabs through storage, if available. */
let told: Record<string, number> = {};

function readTold(): Record<string, number> {
  try {
    return { ...told, ...JSON.parse(localStorage.getItem(TOLD) ?? "{}") };
  } catch {
    return told;
  }
}

/** Returns the reminders that are due and not yet shown, and marks them as shown. */
function claim(tripId: string, alarms: Alarm[], now: number): Alarm[] {
  told = readTold();
  const due = alarms.filter((alarm) => isDue(alarm, now, told[`${tripId}:${alarm.key}`]));
  for (const { key, start } of due) told[`${tripId}:${key}`] = start;
  told = Object.fromEntries(Object.entries(told).filter(([, start]) => start > now - DAY_MS));
  try {
    localStorage.setItem(TOLD, JSON.stringify(told));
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
    const due = claim(trip.id, ringing, now);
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
