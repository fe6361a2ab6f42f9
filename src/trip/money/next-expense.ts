import { dayDated, daysOf, infoOf } from "../queries.ts";
import { tidy } from "../records/values.ts";
import { formatInstant } from "../time/zone.ts";
import type { Expense, Plan, Trip } from "../trip.ts";
import { dateOfExpense, type LedgerEntry, noonOn } from "./ledger.ts";

/** The current time in the zone of today's day, formatted as an expense's `at`. */
export function localTimestamp(plan: Plan, now: number): string {
  const zone = dayDated(plan, now)?.zone ?? infoOf(plan).zone ?? "UTC";
  return formatInstant(now, zone);
}

/** During the trip, now. Otherwise the date of the last expense if that is in the trip, else the trip's nearest day. */
function likelyTime(plan: Plan, now: number, last: Expense | undefined): string {
  const days = daysOf(plan);
  const present = localTimestamp(plan, now);
  const start = days[0]?.date;
  const end = days.at(-1)?.date;
  const today = present.slice(0, 10);
  if (!start || !end || (start <= today && today <= end)) return present;
  const before = last && dateOfExpense(plan, last);
  if (before && start <= before && before <= end) return noonOn(plan, before);
  return noonOn(plan, today < start ? start : end);
}

/** A blank expense: paid, shared equally, with the currency, rate and payer of the last one. */
export function nextExpense({ plan, log }: Trip, home: string, id: string, now: number): Expense {
  const last = [...log.expenses.values()].findLast(({ repayment }) => !repayment);
  const { travelers = [] } = infoOf(plan);
  const rated = last?.rateCurrency === home && { rate: last.rate, rateCurrency: home };
  const shared = travelers.length > 1 && {
    paidBy: last?.paidBy ?? travelers[0],
    sharedBy: travelers.map((name) => ({ name })),
  };
  const blank = tidy({
    id,
    title: "",
    currency: last?.currency ?? home,
    at: likelyTime(plan, now, last),
    ...rated,
    ...shared,
  });
  return { ...blank, amount: "", status: "paid" };
}

/** Turns a price in the plan into a paid expense. */
export function paying({ expense, unread }: LedgerEntry, { paidBy, sharedBy }: Expense): Expense {
  return { ...tidy({ ...expense, paidBy, sharedBy }), amount: unread ? "" : expense.amount, status: "paid" };
}
