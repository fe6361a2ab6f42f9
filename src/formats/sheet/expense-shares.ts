// Works out who paid a row of expenses, and each person's share of it.
import type { ImportedExpense } from "../../review/items/items.ts";
import { PARTS } from "../../trip/limits.ts";
import { amountOf, apportion } from "../../trip/money/amounts.ts";
import { isCross, isTick, personOf } from "./expense-columns.ts";
import { isAmong } from "./headers.ts";
import type { Cells } from "./lines.ts";
import type { SheetRow } from "./table.ts";

/** Minor units by person. */
type Amounts = Map<string, bigint>;
interface Payment {
  minor: bigint;
  paidBy?: string;
  shares: Amounts;
}

const isEveryone = isAmong(
  "all,everyone,everybody,both,equal,equally,even,evenly,alle,tous,todos,tutti,wszyscy,все,全部,所有人,大家,全員,均分",
);
const isOfSplitAmounts = isAmong("split amounts,shares,amounts");
const NAME_SEPARATOR = /\s*(?:[,;/&+、，]|\band\b)\s*/;

export const abs = (value: bigint): bigint => (value < 0n ? -value : value);
const sumOf = (amounts: Amounts): bigint => [...amounts.values()].reduce((a, b) => a + b, 0n);
const sizesOf = (amounts: Amounts, keeps: (value: bigint) => boolean = Boolean): Amounts =>
  new Map([...amounts].flatMap(([name, value]) => (keeps(value) ? [[name, abs(value)]] : [])));

/** One payment for each payer, since an expense has only one. Together they leave everyone the same balance. */
function paymentsOf(paid: Amounts, owed: Amounts): Payment[] {
  const left = new Map(owed);
  return [...paid].map(([paidBy, minor]) => {
    const parts = sumOf(left) > 0n ? apportion(minor, [...left.values()]) : [];
    const shares: Amounts = new Map([...left.keys()].map((name, i) => [name, parts[i] ?? 0n]));
    for (const [name, share] of shares) left.set(name, (left.get(name) ?? 0n) - share);
    return { minor, paidBy, shares: sizesOf(shares) };
  });
}

/** From what each person gained or lost by a row. Those who gained paid, and the rest of the total is their own share. */
function paymentsOfBalances(total: bigint, balances: Amounts): Payment[] | undefined {
  const gains = sizesOf(balances, (value) => value > 0n);
  const owed = sizesOf(balances, (value) => value < 0n);
  const own = total - sumOf(owed);
  const [payer] = gains.keys();
  if (payer === undefined || own < 0n) return undefined;
  // Some exports give the payer's own share in place of their gain.
  if (gains.size === 1 && gains.get(payer) === own) return paymentsOf(new Map([[payer, total]]), sizesOf(balances));
  if (abs(sumOf(balances)) > BigInt(balances.size)) return undefined;
  const ownShares = apportion(
    own,
    [...gains.keys()].map(() => 1n),
  );
  const lent = apportion(sumOf(owed), [...gains.values()]);
  const paid: Amounts = new Map();
  for (const [i, name] of [...gains.keys()].entries()) {
    paid.set(name, (lent[i] ?? 0n) + (ownShares[i] ?? 0n));
    owed.set(name, ownShares[i] ?? 0n);
  }
  return paymentsOf(paid, new Map([...balances.keys()].map((name) => [name, owed.get(name) ?? 0n])));
}

/** Equal shares need no parts. Unequal ones are the amounts themselves. */
export function sharersOf({ shares, minor, paidBy }: Payment, currency: string): ImportedExpense["sharedBy"] {
  const values = [...shares.values()];
  const [first = 0n] = values;
  const holdsAmounts = sumOf(shares) === minor;
  // The payer takes an equal split's leftover unit. If another person took it, only the amounts keep the balances exact.
  const payerFirst = [...shares].sort(([a], [b]) => Number(b === paidBy) - Number(a === paidBy));
  const equal = apportion(
    minor,
    values.map(() => 1n),
  );
  const isEqual = holdsAmounts
    ? payerFirst.every(([, share], i) => share === equal[i])
    : values.every((share) => share === first);
  return [...shares].map(([name, share]) =>
    isEqual ? { name } : { name, parts: Math.min(Number(amountOf(share, currency)), PARTS.most) },
  );
}

/** Reads who paid a row's `total` and who shares it. `isSound` is false if its numbers contradict each other. */
export function splitOf(
  row: SheetRow,
  cells: Cells,
  total: bigint,
  minorIn: (text: string) => bigint | undefined,
): { payments: Payment[]; isSound: boolean } {
  const paid: Amounts = new Map();
  const owed: Amounts = new Map();
  let isSound = true;
  let isWeighted = false;
  for (const { column, text } of cells.all(row, "share").filter(({ text }) => !isCross(text))) {
    const { name, isPayment } = personOf(column.header);
    const minor = isTick(text) ? 1n : minorIn(text);
    isWeighted ||= isTick(text) || /^\d$|%$/.test(text);
    if (minor === undefined) isSound = false;
    else if (minor !== 0n) (isPayment ? paid : owed).set(name, minor);
  }
  const listed = cells.text(row, "sharedBy") ?? "";
  const amounts = cells
    .all(row, "details")
    .find(({ column }) => isOfSplitAmounts(column.header))
    ?.text.split(";");
  for (const [i, name] of (isEveryone(listed) ? [] : listed.split(NAME_SEPARATOR).filter(Boolean)).entries()) {
    isWeighted ||= !amounts;
    owed.set(name, (amounts && minorIn(amounts[i] ?? "")) ?? 1n);
  }
  const paidBy = cells.text(row, "paidBy");
  const whole = { minor: total, paidBy, shares: sizesOf(owed) };
  const isMixed = [...owed.values()].some((value) => value > 0n) && [...owed.values()].some((value) => value < 0n);
  if (isMixed) {
    const payments = paymentsOfBalances(total, owed);
    return { payments: payments ?? [{ ...whole, shares: new Map() }], isSound: isSound && payments !== undefined };
  }
  const addsUp = abs(sumOf(whole.shares) - total) <= BigInt(owed.size);
  isSound &&= owed.size === 0 || isWeighted || addsUp;
  if (paid.size > 1 && sumOf(sizesOf(paid)) === total) {
    const parts = whole.shares.size > 0 ? apportion(total, [...whole.shares.values()]) : [];
    const shares: Amounts = new Map([...whole.shares.keys()].map((name, i) => [name, parts[i] ?? 0n]));
    return { payments: paymentsOf(sizesOf(paid), shares), isSound };
  }
  const [payer = paidBy] = paid.keys();
  const hasOnePayer = paid.size < 2 && (payer === undefined ? owed.size === 0 : !payer.includes(";"));
  return { payments: [{ ...whole, paidBy: payer }], isSound: isSound && hasOnePayer };
}
