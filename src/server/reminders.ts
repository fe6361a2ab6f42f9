import type { PushNotice } from "../api/push.ts";
import { alarmText } from "../messages/alarm.ts";
import { languageFor } from "../messages/catalogue.ts";
import { wordsFor } from "../messages/words.ts";
import type { Context } from "../service/context.ts";
import { type AlarmCache, type ComposeNotice, sendDueReminders } from "../service/trips/reminders.ts";

const compose: ComposeNotice = async (alarm, trip, locale, now) => {
  const notice: PushNotice = {
    ...alarmText(await wordsFor(languageFor([locale]), locale), alarm, now),
    tag: `${trip.id}:${alarm.key}`,
    url: `/planner/?${new URLSearchParams({ trip: trip.slug, view: "today" })}`,
    urgent: alarm.urgent,
  };
  return JSON.stringify(notice);
};

/** Sends the due reminders. Called by a timer or cron trigger, and safe on several servers at once. */
export function remind(context: Context, known?: AlarmCache): Promise<void> {
  return sendDueReminders(context, compose, known);
}
