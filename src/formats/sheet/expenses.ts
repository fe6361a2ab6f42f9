// Reads the rows of a list of expenses, with their payers, shares and repayments.
import type { ImportedExpense } from "../../review/items/items.ts";
import { PARTS } from "../../trip/limits.ts";
import { amountOf, apportion, decimalsOf, minorOf, parseAmount } from "../../trip/money/amounts.ts";
import type { ExpenseCategory } from "../../trip/records/kinds.ts";
import { filledOf } from "./cells.ts";
import { isCross, isTick, personOf, withMinus } from "./expense-columns.ts";
import { isAmong } from "./headers.ts";
import { type RowsContext, SAMPLE_LENGTH } from "./itinerary.ts";
import type { Cells, DayRow } from "./lines.ts";
import { rowLabel, type SheetRow } from "./table.ts";
import { timesOf } from "./times.ts";
import { isYes, plain } from "./words.ts";

/** Minor units by person. */
type Amounts = Map<string, bigint>;
interface Payment {
  minor: bigint;
  paidBy?: string;
  shares: Amounts;
}

const CATEGORIES: [ExpenseCategory, RegExp][] = [
  ["food", /food|dining|grocer|liquor|drink|restaur|meal|comida|essen|repas|aliment|餐|食|식/],
  ["lodging", /hotel|lodging|accom|\brent\b|aloja|unterkunft|heberg|logement|宿|숙/],
  ["transport", /transp|taxi|\bbus|train|plane|flight|\bcar\b|fuel|parking|bicycle|交通|교통/],
  ["activities", /entertain|activi|movie|music|sport|games|ticket|sightsee|門票|娛樂|観光/],
  ["shopping", /shop|cloth|gift|souvenir|electronics|購物|购物|買い物|쇼핑/],
];
const isRepayment = isAmong(
  "payment,repayment,reimbursement,is reimbursement,transfer,money transfer,settlement,settle up,pago,pagamento,paiement,remboursement,zahlung,rückzahlung,betaling,płatność,платёж,還款,还款,精算",
);
const isEveryone = isAmong(
  "all,everyone,everybody,both,equal,equally,even,evenly,alle,tous,todos,tutti,wszyscy,все,全部,所有人,大家,全員,均分",
);
const isOfSplitAmounts = isAmong("split amounts,shares,amounts");
/** More payers than this are not one party that shares its costs. */
const LARGEST_PARTY = 50;
const CURRENCY = /(?<![A-Za-z])(?:[A-Z]{3}(?![A-Za-z])|[A-Z]{0,2}\p{Sc})|[円원]/u;
const NAME_SEPARATOR = /\s*(?:[,;/&+、，]|\band\b)\s*/;

const abs = (value: bigint): bigint => (value < 0n ? -value : value);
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
function sharersOf({ shares, minor, paidBy }: Payment, currency: string): ImportedExpense["sharedBy"] {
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
function splitOf(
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

function expensesOfRow(
  line: DayRow,
  isNegated: boolean,
  { cells, dating, problems, lineOf }: RowsContext,
): ImportedExpense[] {
  const { row, mark, time } = line;
  const written = cells.text(row, "amount") ?? "";
  const header = cells.columns("amount")[0]?.header ?? "";
  const [currency] = [
    cells.text(row, "currency")?.toUpperCase(),
    written,
    /\p{Ll}/u.test(header) ? header : header.replace(/^\w+/, ""),
  ].flatMap((text) => CURRENCY.exec(text ?? "")?.[0] ?? []);
  const unit = currency ?? "";
  const minorIn = (text: string): bigint | undefined => {
    const amount = parseAmount(withMinus(text), unit) ?? roundedAmount(text, unit);
    return amount === undefined ? undefined : minorOf(amount, unit);
  };
  const signed = minorIn(written);
  const location = { row: rowLabel(row), value: filledOf(row).join(" · ").slice(0, SAMPLE_LENGTH) };
  if (signed === undefined) {
    problems.warn("", "sheet.bad-amount", location);
    return [];
  }
  const isRefund = signed < 0n !== isNegated;
  const { payments, isSound } = splitOf(row, cells, abs(signed), (text) => {
    const minor = minorIn(text);
    return minor && isRefund ? -minor : minor;
  });
  if (!isSound) problems.warn("", "sheet.bad-shares", location);
  if (payments.length > 1) problems.warn("", "sheet.several-payers", location);
  const kind = cells.text(row, "kind") ?? "";
  const others = [...cells.all(row, "kind"), ...cells.all(row, "details"), ...(isSound ? [] : cells.all(row, "share"))];
  const saysRepayment = others.some(
    ({ column, text }) => isRepayment(text) || (isRepayment(column.header) && isYes(text)),
  );
  const category = CATEGORIES.find(([, words]) => words.test(plain(kind.slice(0, 60))))?.[0];
  const date = mark && dating.dates.get(mark);
  const undated = date ? undefined : (line.unread ?? cells.text(row, "date"));
  if (undated) problems.warn("", "sheet.bad-end", { ...location, value: undated });
  const notes = [
    ...cells.all(row, "notes").map(({ text }) => text),
    ...others.map(({ column, text }) => (column.header ? `${column.header}: ${text}` : text)),
    undated ?? [],
  ].flat();
  return payments.map((payment) => {
    const { paidBy, shares, minor } = payment;
    const repayment = saysRepayment && paidBy !== undefined && shares.size === 1 && !shares.has(paidBy);
    return {
      title: cells.text(row, "title") ?? "",
      amount: amountOf(isRefund && !repayment ? -minor : minor, unit),
      currency,
      category: repayment ? undefined : category,
      date,
      minutes: timesOf(time ?? "")?.start,
      paidBy,
      sharedBy: shares.size > 0 ? sharersOf(payment, unit) : undefined,
      repayment: repayment || undefined,
      isSharedByAll: (isSound && paidBy !== undefined && shares.size === 0) || undefined,
      notes: notes.join("\n") || undefined,
      lines: lineOf(row),
    };
  });
}

/** A share that a formula computed may have more decimals than its currency. */
function roundedAmount(text: string, currency: string): string | undefined {
  return /^-?\d{1,12}\.\d{1,17}$/.test(text) ? Number(text).toFixed(decimalsOf(currency)) : undefined;
}

export function readExpenses(lines: readonly DayRow[], context: RowsContext): ImportedExpense[] {
  const { cells, problems } = context;
  const rows = lines.filter(({ isBanner }) => !isBanner);
  const amounts = rows.flatMap(({ row }) => cells.text(row, "amount") ?? []);
  // Some exports write what was spent as negative, as a bank does.
  const isNegated = amounts.filter((text) => withMinus(text).startsWith("-")).length > amounts.length / 2;
  const expenses = rows.flatMap((line) => expensesOfRow(line, isNegated, context));
  const names = expenses.flatMap(({ paidBy, sharedBy = [] }) =>
    [paidBy ?? [], sharedBy.map(({ name }) => name)].flat(),
  );
  const everyone = [...new Map(names.toReversed().map((name) => [plain(name), name])).values()].sort();
  const unshared = everyone.length > LARGEST_PARTY ? [] : expenses.filter(({ isSharedByAll }) => isSharedByAll);
  for (const expense of unshared) expense.sharedBy = everyone.map((name) => ({ name }));
  if (names.length === 0) problems.warn("", "sheet.as-expenses");
  if (unshared.length > 0) problems.warn("", "sheet.shared-by-all");
  if (expenses.some(({ currency }) => !currency)) problems.warn("", "sheet.no-currency");
  return expenses;
}
