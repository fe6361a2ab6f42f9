import type { TripSummary } from "../../../api/wire.ts";
import type { Words } from "../../../messages/words.ts";
import { daysBetween } from "../../../trip/time/dates.ts";

type Dates = Pick<TripSummary, "startDate" | "endDate">;

export function tripDates({ t, span }: Words, { startDate, endDate }: Dates): string {
  return startDate ? span(startDate, endDate && endDate > startDate ? endDate : startDate) : t("home.no-dates");
}

/** "In 12 days", or "Day 2 of 4". Undefined for a trip that has no dates, or is over. */
export function countdown({ t }: Words, { startDate, endDate = startDate }: Dates, today: string): string | undefined {
  if (!startDate || !endDate || endDate < today) return undefined;
  const count = daysBetween(today, startDate);
  if (count > 0) return count === 1 ? t("overview.tomorrow") : t("overview.in-days", { count });
  return t("overview.under-way", { number: 1 - count, total: daysBetween(startDate, endDate) + 1 });
}
