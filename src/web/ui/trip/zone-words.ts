import type { Words } from "../../../messages/words.ts";
import { formatInstant } from "../../../trip/time/zone.ts";
import { zoneName } from "../fields/zone/zone-name.ts";

// A zone's city is known only in English, so other languages use the zone's own name or its offset.

/** `Tokyo time` */
export function zoneTitle({ t, language, locale }: Words, zone: string): string {
  const named = zone === "UTC" ? zone : language !== "en" && zoneName(zone, locale);
  return named || t("planner.zone-time", { zone });
}

/** `Tokyo` or `UTC+9`, short enough to stand under a time. */
export function zoneTag(words: Words, zone: string, instant: number): string {
  if (words.language === "en") return words.zone(zone);
  const [, sign = "", hours = "", minutes] = /([+-])0?(\d+):(\d\d)$/.exec(formatInstant(instant, zone)) ?? [];
  return `UTC${sign.replace("-", "−")}${hours}${Number(minutes) > 0 ? `:${minutes}` : ""}`;
}
