// Who owes whom. A debt stays in the currency that its expense was valued in, so a later rate cannot change it.
import { PARTS } from "../limits.ts";
import { compareText, infoOf } from "../queries.ts";
import type { Expense, Trip } from "../trip.ts";
import { amountOf, apportion } from "./amounts.ts";
import { isSpent, type LedgerEntry, type Money } from "./ledger.ts";

export interface Debt extends Money {
  from: string;
  to: string;
}

export function peopleOf({ plan, log }: Trip): string[] {
  const named = [...log.expenses.values()].flatMap(({ paidBy, sharedBy = [] }) =>
    [paidBy ?? [], sharedBy.map(({ name }) => name)].flat(),
  );
  return [...new Set([...(infoOf(plan).travelers ?? []), ...named])];
}

/** Each person's share of an amount. On a tie, the payer takes the leftover unit. */
export function sharesOf({ paidBy, sharedBy = [] }: Expense, minor: bigint): Map<string, bigint> {
  const payerFirst = sharedBy.toSorted((a, b) => Number(b.name === paidBy) - Number(a.name === paidBy));
  const weights = new Map(payerFirst.map(({ name, parts = 1 }) => [name, BigInt(Math.round(parts / PARTS.least))]));
  const shares = apportion(minor, [...weights.values()]);
  return new Map([...weights.keys()].map((name, i) => [name, shares[i] ?? 0n]));
}

/** Whether there is a repayment in this currency. Converting its expenses now would make the debt reappear. */
export function isRepaidIn({ log }: Trip, currency: string): boolean {
  return [...log.expenses.values()].some((one) => one.repayment && (one.rateCurrency ?? one.currency) === currency);
}

/** By currency, what each person has paid beyond their share. */
function balancesOf(entries: readonly LedgerEntry[]): Map<string, Map<string, bigint>> {
  const balances = new Map<string, Map<string, bigint>>();
  for (const { expense, value } of entries) {
    const { paidBy, sharedBy = [] } = expense;
    if (!isSpent(expense) || paidBy === undefined || sharedBy.length === 0) continue;
    const people = balances.get(value.currency) ?? new Map<string, bigint>();
    const credit = (name: string, minor: bigint): unknown => people.set(name, (people.get(name) ?? 0n) + minor);
    credit(paidBy, value.minor);
    for (const [name, share] of sharesOf(expense, value.minor)) credit(name, -share);
    balances.set(value.currency, people);
  }
  return balances;
}

/** Payments that would settle all balances. In each currency there are fewer payments than people. */
export function debtsOf(entries: readonly LedgerEntry[]): Debt[] {
  return [...balancesOf(entries)].flatMap(([currency, people]) => {
    const side = (sign: bigint): { name: string; left: bigint }[] =>
      [...people]
        .map(([name, balance]) => ({ name, left: balance * sign }))
        .filter(({ left }) => left > 0n)
        .sort((a, b) => Number(b.left - a.left) || compareText(a.name, b.name));
    const creditors = side(1n);
    return side(-1n).flatMap((debtor) =>
      creditors.flatMap((creditor) => {
        // biome-ignore lint/complexity/useMathMinMax: Math takes no bigint
        const minor = debtor.left < creditor.left ? debtor.left : creditor.left;
        debtor.left -= minor;
        creditor.left -= minor;
        return minor > 0n ? [{ from: debtor.name, to: creditor.name, minor, currency }] : [];
      }),
    );
  });
}

export function repaymentOf({ from, to, minor, currency }: Debt, { id, at }: Pick<Expense, "id" | "at">): Expense {
  const amount = amountOf(minor, currency);
  return {
    id,
    title: "",
    amount,
    currency,
    status: "paid",
    at,
    paidBy: from,
    sharedBy: [{ name: to }],
    repayment: true,
  };
}
