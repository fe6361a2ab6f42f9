// Reads the nights that an all-day event states in its description.

import type { ImportedDay, ImportedEvent } from "../../review/items/items.ts";
import { addDays, daysBetween } from "../../trip/time/dates.ts";
import { datesIn } from "../input/prose-dates.ts";

const CHECK_OUT = /(?:check[- ]?out|departure|abreise|départ|salida|partenza|saída|退房|チェックアウト)([^\n]{1,60})/i;
const NIGHTS = /(?<![\d.,])(\d{1,2}) ?(?:nights?\b|nächte|nuits?\b|noches?\b|nott[ei]\b|noites?\b|晚|泊|박)/i;
const LODGING =
  /^(?:lodging|accommodation|hotel|stay(?:ing at)?|sleep|overnight|unterkunft|hébergement|alojamiento|alloggio|住宿|宿泊) ?[:：] *(?!https?:|tb[acd]\b|none\b|n\/a\b)(\p{L}[^\n,;(]{1,80})/imu;
/** A longer event is a season or a term, and not a part of the trip. */
const MOST_DAYS = 31;

export const lodgingIn = (description: string): string | undefined => LODGING.exec(description)?.[1]?.trim();

const descriptionOf = ({ details, booking }: ImportedEvent): string => details ?? booking?.notes ?? "";

/** A hotel's event ends on the day of the check-out, unless its description puts that on the day after. */
export function checkOutOf(hotel: ImportedEvent, first: string, last: string): string {
  const description = descriptionOf(hotel);
  const next = addDays(last, 1);
  const [, month, day] = next.split("-").map(Number);
  const stated = datesIn(CHECK_OUT.exec(description)?.[1] ?? "")[0]?.date;
  const isNext = stated
    ? (stated.month === month && stated.day === day) ||
      (!stated.isOrderKnown && stated.month === day && stated.day === month)
    : Number(NIGHTS.exec(description)?.[1]) === daysBetween(first, next);
  return isNext || first === last ? next : last;
}

/** The days that an all-day event covers, if it names a lodging or they are for a new trip. It sleeps there on each. */
export function daysCoveredBy(event: ImportedEvent, isNewTrip: boolean): ImportedDay[] {
  const { allDay, isStay, start, end } = event;
  if (!allDay || isStay || !start || !end) return [];
  const name = lodgingIn(descriptionOf(event));
  const length = daysBetween(start.date, end.date) + 1;
  if (length > MOST_DAYS || !(name || (isNewTrip && length > 1))) return [];
  return Array.from({ length }, (_, i) => ({ date: addDays(start.date, i), stay: name ? { name } : undefined }));
}
