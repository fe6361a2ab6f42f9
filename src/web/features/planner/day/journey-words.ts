// What the timeline and the board say about journeys and stays that outlast a day.

import { joinWithDots } from "../../../../messages/formatting.ts";
import type { Words } from "../../../../messages/words.ts";
import type { Arrival, TimedStop } from "../../../../schedule/timing/day-schedule.ts";
import { journeyMode } from "../../../../trip/margins.ts";
import type { Stay } from "../../../../trip/stays.ts";
import { clockOf, daysBetween } from "../../../../trip/time/dates.ts";
import { dateAt } from "../../../../trip/time/zone.ts";
import { zoneTitle } from "../../../ui/trip/zone-words.ts";

/** `Land at Kansai Airport` */
export function arrivalTitle({ t }: Words, { journey, place }: Arrival): string {
  const verb = journeyMode(journey.stop) === "flight" ? "land" : "arrive";
  return place ? t(`day.${verb}-at`, { place: place.name }) : t(`day.${verb}`);
}

export function onBoardTitle({ t }: Words, { stop }: TimedStop): string {
  return t(journeyMode(stop) === "flight" ? "day.in-the-air" : "day.on-board");
}

/** `Flight to Kansai · arrives Tue 6 Apr at 13:55, Tokyo time` */
export function onBoardFacts(words: Words, { stop, end, zone, endZone, endClock }: TimedStop): string {
  const arrives = words.t("day.arrives-on", { date: dateAt(end, endZone), time: clockOf(endClock) });
  return joinWithDots(stop.title, zone === endZone ? arrives : inZone(words, arrives, endZone));
}

export function inZone(words: Words, text: string, zone: string): string {
  return words.t("day.in-zone", { text, place: zoneTitle(words, zone) });
}

/** `4 nights` on a stay's first night, and `Night 2 of 4` after it. */
export function nightsText({ t }: Words, { checkIn, nights }: Stay, date: string): string {
  if (date === checkIn) return t("day.nights", { count: nights });
  return t("day.night-of", { night: daysBetween(checkIn, date) + 1, nights });
}
