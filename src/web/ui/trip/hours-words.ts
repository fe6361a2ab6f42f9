import type { Words } from "../../../messages/words.ts";
import { keepsHolidayHours, openingsOn } from "../../../schedule/hours/openings.ts";
import { readHours } from "../../../schedule/hours/read.ts";
import { hoursOf } from "../../../trip/place-facts.ts";
import type { Day, Place } from "../../../trip/trip.ts";

/** A place's opening hours on a day, or a note that they cannot be parsed. Undefined if they are unknown. */
export function hoursOn(
  { t, time }: Words,
  place: Place,
  { date, zone }: Pick<Day, "date" | "zone">,
): string | undefined {
  const text = hoursOf(place);
  if (text === undefined) return undefined;
  if (!readHours(text)) return t("hours.unknown", { text });
  const openings = openingsOn(place, date, zone);
  if (!openings) return undefined;
  const spans = openings.map(({ open, close, last }) => {
    const span = close - open >= 24 * 60 ? t("hours.always") : `${time(open)}–${time(close)}`;
    return last === undefined ? span : t("hours.last", { span, last });
  });
  if (spans.length > 0) return t("hours.open", { spans });
  return keepsHolidayHours(place, date, zone) ? t("hours.closed-holiday") : t("hours.closed", { date });
}
