import type { Alarm } from "../schedule/today/alarms.ts";
import { dateAt } from "../trip/time/zone.ts";
import { joinWithDots } from "./formatting.ts";
import type { Words } from "./words.ts";

/** Truncates text, because a push message is limited to 4 kB. */
const truncate = (text: string): string => [...text].slice(0, 150).join("");

/** A reminder's text. It gives the stop's time rather than a countdown, because it may be read late. */
export function alarmText(words: Words, alarm: Alarm, now: number): { title: string; body: string } {
  const { title, place, date, clock, zone } = alarm;
  const day = clock === undefined || dateAt(now, zone) !== date ? words.day(date) : undefined;
  const time = clock === undefined ? undefined : words.t("reminders.starts", { clock });
  return {
    title: truncate(title) || words.t("label.untitled"),
    body: joinWithDots(day, time, place !== title && place && truncate(place)),
  };
}
