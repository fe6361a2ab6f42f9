import { joinWithDots } from "../../../messages/formatting.ts";
import type { Words } from "../../../messages/words.ts";
import type { LocalTime } from "../../../schedule/timing/day-schedule.ts";
import type { CarHandover } from "../../../schedule/timing/hired-cars.ts";
import type { Travel } from "../../../schedule/timing/travel.ts";
import { isTimetabled, journeyMode } from "../../../trip/margins.ts";
import type { Stop } from "../../../trip/trip.ts";
import { wayTime } from "../../ui/trip/travel-words.ts";
import { zoneTag } from "../../ui/trip/zone-words.ts";

export const titleOf = ({ t }: Words, { title }: Stop): string => title || t("label.untitled");

/** A time, with its zone if the traveller is in another. */
export function clockText(words: Words, { clock, zone, instant }: LocalTime, travellerZone: string): string {
  return zone === travellerZone ? words.clock(clock) : `${words.clock(clock)} ${zoneTag(words, zone, instant)}`;
}

/** "about 20 min walk". Undefined for a way that takes no known time. */
export function wayText(words: Words, way: Travel | undefined): string | undefined {
  return way?.minutes ? wayTime(words, way.minutes, way) : undefined;
}

export function handoverText(words: Words, { kind, stop, place }: CarHandover): string {
  return joinWithDots(words.t(`today.car.${kind}`, { label: titleOf(words, stop) }), place?.name);
}

export function departureKind(stop: Stop): "flight" | "train" | "ferry" | "other" {
  const mode = journeyMode(stop);
  return mode === "flight" || mode === "train" || mode === "ferry" ? mode : "other";
}

/** `minutes` includes the margin, so only what exceeds it is lateness. A departure does not wait, so it is missed. */
export function latenessText({ t }: Words, stop: Stop, minutes: number, margin: number): string {
  if (minutes <= margin) return t("late.short", { minutes });
  return isTimetabled(stop) ? t(`late.misses.${departureKind(stop)}`) : t("late.by", { minutes: minutes - margin });
}
