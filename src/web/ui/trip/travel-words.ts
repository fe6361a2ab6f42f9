// Labels for travel modes, effort and confidence. Unknown values from imported files are shown unchanged.

import type { Words } from "../../../messages/words.ts";
import type { Travel } from "../../../schedule/timing/travel.ts";
import { MODES } from "../../../trip/records/kinds.ts";
import type { Leg } from "../../../trip/trip.ts";

const EFFORTS = ["easy", "moderate", "tiring", "hard"] as const;
export const CONFIDENCES = ["rough", "checked"] as const;

export function modeName({ t }: Words, mode: string): string {
  const known = MODES.find((name) => name === mode);
  return known ? t(`mode.${known}`) : mode;
}

const RIDDEN = new Set(["transit", "train", "ferry"]);

/** `about 20 min by train` */
export function wayTime(words: Words, minutes: number, { mode, confidence }: Travel): string {
  const { t, duration } = words;
  const time = confidence === "rough" ? t("day.about", { minutes }) : duration(minutes);
  return mode ? t(RIDDEN.has(mode) ? "day.way.ridden" : "day.way", { time, mode: modeName(words, mode) }) : time;
}

export function confidenceName({ t }: Words, confidence: string): string {
  const known = CONFIDENCES.find((name) => name === confidence);
  return known ? t(`day.confidence.${known}`) : confidence;
}

/** `effort` is from 1 to 4. */
export function effortName({ t }: Words, effort: number | string): string {
  const known = EFFORTS[Number(effort) - 1];
  return known ? t(`day.effort.${known}`) : String(effort);
}

/** `Fuel $35, Toll $6` */
export function costsText(way: Pick<Leg, "costs"> | undefined): string | undefined {
  return way?.costs?.map(({ item, amount }) => `${item} ${amount}`.trim()).join(", ");
}
