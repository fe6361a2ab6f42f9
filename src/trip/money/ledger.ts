// A trip's costs: recorded expenses, and prices in the plan that have no expense yet.
import { derivedId } from "../ids.ts";
import { compareText, dayDated, daysOf, infoOf } from "../queries.ts";
import type { ExpenseCategory, Kind } from "../records/kinds.ts";
import { lookUp } from "../records/references.ts";
import { tidy } from "../records/values.ts";
import { dateAt, formatInstant, instantOf, parseInstant } from "../time/zone.ts";
import { type Expense, ONLY, type Plan, type Stop, type Trip } from "../trip.ts";
import { isCurrency, minorOf, parsePrice } from "./amounts.ts";

export interface Money {
  minor: bigint;
  currency: string;
}

export interface LedgerEntry {
  expense: Expense;
  /** The entry comes from a price in the plan. Saving its expense replaces it. */
  fromPlan?: true;
  /** The price as written, if it could not be parsed as one amount. It counts as zero. */
  unread?: string;
  date?: string;
  category: ExpenseCategory;
  own: Money;
  /** Converted at the rate stored with the expense, if it has one. */
  value: Money;
}

const CATEGORIES: Record<Kind, ExpenseCategory> = {
  activity: "activities",
  meal: "food",
  stay: "lodging",
  flex: "other",
  travel: "transport",
  shopping: "shopping",
};

const codeOf = (text: string | undefined): string | undefined => [text?.trim().toUpperCase() ?? ""].find(isCurrency);

const pricesOf = (plan: Plan): string[] =>
  [...plan.stops.values(), ...plan.legs.values()].flatMap(({ costs = [] }) => costs.map(({ amount }) => amount));

/** The currency that totals are in: the budget's, else the first that the trip uses. */
export function homeCurrency({ plan, log }: Trip): string | undefined {
  const spent = [...log.expenses.values()].map(({ rateCurrency, currency }) => codeOf(rateCurrency ?? currency));
  return (
    log.budget.get(ONLY)?.currency ??
    spent.find(Boolean) ??
    pricesOf(plan)
      .map((price) => parsePrice(price, "")?.currency)
      .find(Boolean)
  );
}

/** The expense's local date. UTC times, which come from imports, are converted to the zone of their day. */
export function dateOfExpense(plan: Plan, { at, stopId }: Expense): string | undefined {
  if (at === undefined) return plan.days.get(plan.stops.get(stopId ?? "")?.dayId ?? "")?.date;
  if (!/Z$/i.test(at)) return at.slice(0, 10);
  const instant = parseInstant(at) ?? 0;
  return dayDated(plan, instant)?.date ?? dateAt(instant, infoOf(plan).zone ?? "UTC");
}

/** Local noon on a date: the `at` of an expense whose time is unknown. */
export function noonOn(plan: Plan, date: string): string {
  const zone = daysOf(plan).find((day) => day.date === date)?.zone ?? infoOf(plan).zone ?? "UTC";
  return formatInstant(instantOf(date, 12 * 60, zone), zone);
}

function ledgerEntryOf(plan: Plan, expense: Expense, home: string): LedgerEntry {
  const { amount, rate, rateCurrency, stopId } = expense;
  const currency = codeOf(expense.currency) ?? home;
  const own = { minor: minorOf(amount, currency), currency };
  const isConverted = rate !== undefined && rateCurrency !== undefined && rateCurrency !== currency;
  return {
    expense,
    date: dateOfExpense(plan, expense),
    category: expense.category ?? CATEGORIES[plan.stops.get(stopId ?? "")?.kind ?? "flex"],
    own,
    value: isConverted ? { minor: minorOf(amount, rateCurrency, rate), currency: rateCurrency } : own,
  };
}

function pricedEntries({ plan, log }: Trip, home: string): LedgerEntry[] {
  const priced = (
    stop: Stop,
    key: unknown[],
    title: string,
    price: string,
    category?: ExpenseCategory,
  ): LedgerEntry[] => {
    const id = derivedId("price", ...key);
    const read = parsePrice(price, home);
    if (log.expenses.has(id) || stop.dayId === undefined) return [];
    const about = { id, title, stopId: stop.id, stopLabel: stop.title, category, status: "planned" as const };
    const entry = ledgerEntryOf(plan, tidy({ ...about, amount: "0", currency: home, ...read }), home);
    return [{ ...entry, fromPlan: true, ...(!read && { unread: price }) }];
  };
  return [...plan.stops.values()].flatMap((stop) => {
    const ways = [...lookUp(plan.legs, "toId", stop.id), stop];
    const isPaid = lookUp(log.expenses, "stopId", stop.id).some(
      ({ category }) => category !== "transport" || stop.kind === "travel",
    );
    return [
      ...ways.flatMap(({ id, costs = [] }) =>
        costs.flatMap(({ item, amount }, i) => {
          const repeats = costs.slice(0, i).filter((cost) => cost.item === item).length;
          return priced(stop, [id, item, repeats], item || stop.title, amount, "transport");
        }),
      ),
      ...(stop.price && !isPaid ? priced(stop, [stop.id], stop.title, stop.price) : []),
    ];
  });
}

/** All entries by date, with the undated last. `home` is the default currency. */
export function ledgerOf(trip: Trip, home: string): LedgerEntry[] {
  const recorded = [...trip.log.expenses.values()].map((expense) => ledgerEntryOf(trip.plan, expense, home));
  return [...recorded, ...pricedEntries(trip, home)].sort((a, b) => compareText(a.date ?? "~", b.date ?? "~"));
}

export const isSpent = ({ status }: Expense): boolean => status === "paid" || status === "disputed";

export interface Total {
  spent: bigint;
  planned: bigint;
}

/** The totals in one currency, leaving out refunds and repayments. */
export function totalOf(entries: readonly LedgerEntry[], currency: string): Total {
  const total = { spent: 0n, planned: 0n };
  for (const entry of entries) {
    const { expense } = entry;
    if (expense.repayment || expense.status === "refunded") continue;
    total[isSpent(expense) ? "spent" : "planned"] += valueIn(entry, currency) ?? 0n;
  }
  return total;
}

/** The entry's amount in a currency, or `undefined` if it has no rate to that currency. */
export function valueIn({ own, value }: LedgerEntry, currency: string): bigint | undefined {
  return [own, value].find((money) => money.currency === currency)?.minor;
}
