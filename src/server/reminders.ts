import type { PushNotice } from "../api/push.ts";
import { alarmText } from "../messages/alarm.ts";
import { languageFor } from "../messages/catalogue.ts";
import { wordsFor } from "../messages/words.ts";
import type { Context } from "../service/context.ts";
import { type Compose, type KnownAlarms, sendDueReminders } from "../service/trips/reminders.ts";

const compose: Compose = async (alarm, trip, locale, now) => {
  const notice: PushNotice = {
    ...alarmText(await wordsFor(languageFor([locale]), locale), alarm, now),
    tag: `${trip.id}:${alarm.key}`,
    url: `/planner/?${new URLSearchParams({ trip: trip.slug, view: "today" })}`,
    urgent: alarm.urgent,
  };
  return JSON.stringify(notice);
};

/** One round of reminders, for a timer or a cron trigger. Any number of servers may run it at once. */
export function remind(context: Context, known?: KnownAlarms): Promise<void> {
  return sendDueReminders(context, compose, known);
}
