// What the timeline says about the way to a stop.

import { joinWithDots } from "../../../../messages/formatting.ts";
import type { Words } from "../../../../messages/words.ts";
import type { LocalTime, TimedStop } from "../../../../schedule/timing/day-schedule.ts";
import type { Travel } from "../../../../schedule/timing/travel.ts";
import { journeyMode } from "../../../../trip/margins.ts";
import { costsText, effortName, wayTime } from "../../../ui/trip/travel-words.ts";

/** `about 20 min by train`, or why the way adds no time. The editor that it opens gives the time's source. */
export function wayText(words: Words, travel: Travel): string {
  const { t, distance } = words;
  const { minutes, source, meters, effort = 0, leg } = travel;
  const costs = costsText(leg);
  if (source === "same-place") return joinWithDots(t("planner.travel.same-place"), costs);
  if (source === "on-the-way" || source === "included") return joinWithDots(t(`day.way.${source}`), costs);
  if (minutes === null) return joinWithDots(t("planner.travel.not-considered"), t(`planner.travel.${source}`), costs);
  const length = source === "routed" ? meters : leg?.meters;
  return joinWithDots(
    wayTime(words, minutes, travel),
    length && distance(length),
    (effort > 1 || leg?.effort) && effortName(words, effort),
    costs,
  );
}

/** `Out by about 13:45`, which explains the wait after a landing. */
export function readyText({ t }: Words, readyAt: LocalTime | undefined): string | undefined {
  return readyAt && t("day.out-by", { time: readyAt.clock });
}

/** `be there by 14:55`, for a departure that needs a margin. A connection has its layover instead. */
export function beThereText({ t }: Words, { beThereBy, layover }: TimedStop): string | undefined {
  return beThereBy && layover === undefined ? t("day.be-there-by", { time: beThereBy.clock }) : undefined;
}

/** The way to a stop, when to set out for a fixed time and when to be there; or the wait for a connection. */
export function approachText(words: Words, timed: TimedStop): string {
  const { t } = words;
  const { stop, way, leaveBy, beThereBy, layover } = timed;
  const isFlight = journeyMode(stop) === "flight";
  const waits = layover !== undefined;
  // After an overnight arrival, the first stop may wait for the day to start.
  const hasSetTime = stop.pin !== undefined || beThereBy || timed.buffer > 0 || !timed.from;
  if (!way) return beThereBy && !waits ? t("day.be-there-first", { time: beThereBy.clock }) : "";
  return joinWithDots(
    waits && t(isFlight ? "day.layover" : "day.change", { minutes: layover }),
    readyText(words, timed.readyAt),
    (!waits || way.minutes) && wayText(words, way),
    leaveBy && hasSetTime && t("planner.leave-by", { leave: leaveBy.clock }),
    beThereText(words, timed),
  );
}
