// Reads the rows of a list of expenses, with their payers, shares and repayments.
import type { ImportedExpense } from "../../review/items/items.ts";
import { amountOf, decimalsOf, minorOf, parseAmount } from "../../trip/money/amounts.ts";
import type { ExpenseCategory } from "../../trip/records/kinds.ts";
import { filledOf } from "./cells.ts";
import { plainAmount } from "./expense-columns.ts";
import { abs, sharersOf, splitOf } from "./expense-shares.ts";
import { isAmong } from "./headers.ts";
import { type RowsContext, SAMPLE_LENGTH } from "./itinerary.ts";
import type { DayRow } from "./lines.ts";
import { rowLabel } from "./table.ts";
import { timesOf } from "./times.ts";
import { isYes, plain } from "./words.ts";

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
/** More payers than this are not one party that shares its costs. */
const LARGEST_PARTY = 50;
const CURRENCY = /(?<![A-Za-z])(?:[A-Z]{3}(?![A-Za-z])|[A-Z]{0,2}\p{Sc})|[円원]/u;

function expensesOfRow(
  line: DayRow,
  isNegated: boolean,
  { cells, dating, problems, lineOf }: RowsContext,
): ImportedExpense[] {
  const { row, mark, time } = line;
  const written = cells.text(row, "amount") ?? "";
  const header = cells.columns("amount")[0]?.header ?? "";
  const [currency] = [
    cells.text(row, "currency")?.normalize("NFKC").toUpperCase(),
    written,
    /\p{Ll}/u.test(header) ? header : header.replace(/^\w+/, ""),
  ].flatMap((text) => CURRENCY.exec(text ?? "")?.[0] ?? []);
  const unit = currency ?? "";
  const minorIn = (text: string): bigint | undefined => {
    const amount = parseAmount(plainAmount(text), unit) ?? roundedAmount(text, unit);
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
  const others = [
    ...(currency ? [] : cells.all(row, "currency")),
    ...cells.all(row, "kind"),
    ...cells.all(row, "details"),
    ...(isSound ? [] : cells.all(row, "share")),
  ];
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
  const isNegated = amounts.filter((text) => plainAmount(text).startsWith("-")).length > amounts.length / 2;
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
