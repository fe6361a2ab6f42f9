import { daysOf, infoOf } from "../queries.ts";
import { tidy } from "../record.ts";
import type { Expense, Trip } from "../trip.ts";
import { dateAt, formatInstant } from "../zone.ts";
import type { Entry } from "./ledger.ts";

/** An expense to fill in: paid now, like the last one in its currency, rate and payer, and shared by all. */
export function nextExpense({ plan, log }: Trip, home: string, id: string, now: number): Expense {
  const last = [...log.expenses.values()].findLast(({ repayment }) => !repayment);
  const { travelers = [], zone: usual = "UTC" } = infoOf(plan);
  const zone = daysOf(plan).find((day) => dateAt(now, day.zone) === day.date)?.zone ?? usual;
  const rated = last?.rateCurrency === home && { rate: last.rate, rateCurrency: home };
  const shared = travelers.length > 1 && { paidBy: last?.paidBy ?? travelers[0], sharedBy: travelers };
  const blank = tidy({
    id,
    title: "",
    currency: last?.currency ?? home,
    at: formatInstant(now, zone),
    ...rated,
    ...shared,
  });
  return { ...blank, amount: "", status: "paid" };
}

/** A price in the plan, as the expense that pays it. */
export function paying({ expense, unread }: Entry, { paidBy, sharedBy }: Expense): Expense {
  return { ...tidy({ ...expense, paidBy, sharedBy }), amount: unread ? "" : expense.amount, status: "paid" };
}
