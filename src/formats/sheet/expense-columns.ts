// Finds the columns of a list of expenses: the amount, who paid, and who shares it.
import type { ColumnRole } from "../../review/sheet-columns.ts";
import { decimalOf } from "../../trip/money/decimal.ts";
import { priceOf } from "../../trip/money/prices.ts";
import { mostly } from "./cells.ts";
import { isAmong, isOfSpending, isOtherBusiness, roleOf } from "./headers.ts";
import { columnWith, type SheetColumn } from "./roles.ts";
import type { SheetRow } from "./table.ts";
import { isBlank } from "./words.ts";

const LONGEST_AMOUNT = 30;

const isOfAmounts = isAmong(
  "amount,total,total cost,total amount,sum,spent,value,金額,金额,支出,금액,지출,betrag,montant,importe,monto,valor,importo,bedrag,kwota,сумма",
);
const isOfPayers = isAmong(
  "paid by,who paid,payer,payer name,paid,who,付款人,代墊,代墊人,支付人,誰付,支払者,立替,결제자,bezahlt von,zahler,payé par,payeur,pagado por,quién pagó,pagador,pago por,pagato da,betaald door,kto płacił,zapłacił,кто платил,плательщик",
);
const isOfSharers = isAmong(
  "for whom,for,paid for,split with,split between,split among,split,shared by,shared with,participants,owers,分攤,分摊,分攤人,分攤者,參與者,対象者,für,für wen,pour,pour qui,para,para quién,per chi,voor,voor wie,dla kogo,за кого",
);
const isOfPurpose = isAmong(
  "purpose,expense,what for,for what,用途,品項,zweck,ausgabe,dépense,objet,concepto,gasto,despesa,spesa",
);
/** Numbers that belong to no person. */
const NO_PERSON =
  /\b(?:rate|amount|total|cost|price|converted|original|balance|each|per|id|no|qty|tax|tip|people|repaid|repayment|settled|receipt)\b|reimburs|[#?]|匯率|汇率|人數/i;
const CURRENCIES = new Set(Intl.supportedValuesOf("currency"));
const PAID_PREFIX = /^(?:paid by|payé par|bezahlt von|pagado por|pagato da|betaald door) | paid$/i;
const SHARE_PREFIX =
  /^(?:paid for|impacted to|owed by|share of|imputé à|payé pour|bezahlt für) |(?:['’]s)? (?:share|owes)$/i;

export const isTick = (cell: string): boolean => /^(?:x|v|y|yes|true|[✓✔✅☑○◯]\ufe0f?)$/iu.test(cell);
export const isCross = (cell: string): boolean => /^(?:n|no|false)$/i.test(cell);
const numberOf = (cell: string): number =>
  cell.length > LONGEST_AMOUNT ? Number.NaN : Number(decimalOf(plainAmount(cell)));

/** Spells an amount one way, for `(12.00)`, `12-`, `$-12` and `1.2E+1`. */
export function plainAmount(cell: string): string {
  if (/^-?\d(?:\.\d+)?e[+-]?\d\d?$/i.test(cell)) return decimalOf(Number(cell)) ?? cell;
  return cell
    .normalize("NFKC")
    .replace(/^\((.*)\)$/, "-$1")
    .replace(/^(.*\d)-$/, "-$1")
    .replace(/^([^\d\-−–]{0,4})[-−–]/, "-$1");
}

/** The person whom a `share` column is about, and whether it holds what they paid rather than what they owe. */
export function personOf(header: string): { name: string; isPayment: boolean } {
  return {
    name: header.replace(PAID_PREFIX, "").replace(SHARE_PREFIX, "").trim(),
    isPayment: PAID_PREFIX.test(header),
  };
}

const holdsNumbers = ({ cells }: SheetColumn): boolean => mostly(cells, (cell) => !Number.isNaN(numberOf(cell)));

/** Columns headed by people's names. Without a payer's column, their numbers must add up to nothing or to the amount. */
function shareColumns(columns: readonly SheetColumn[], amount: SheetColumn, rows: readonly SheetRow[]): SheetColumn[] {
  const isShare = (cell: string): boolean => isTick(cell) || isCross(cell) || !Number.isNaN(numberOf(cell));
  const people = columns.filter(
    ({ role, header, cells }) =>
      (role === "details" || role === "kind") &&
      header &&
      !NO_PERSON.test(header.replaceAll("_", " ")) &&
      !CURRENCIES.has(header) &&
      !isOtherBusiness(header) &&
      mostly(cells, isShare, 0.5),
  );
  if (people.length < 2) return [];
  const payers = new Set(columnWith(columns, "paidBy")?.cells);
  if (people.some(({ header }) => payers.has(personOf(header).name) || personOf(header).name !== header)) return people;
  const addsUp = rows.filter(({ cells }) => {
    const numbers = people.map(({ index }) => numberOf(cells[index] ?? "") || 0);
    const sum = numbers.reduce((a, b) => a + b, 0);
    const size = numbers.reduce((a, b) => a + Math.abs(b), 0);
    return size > 0 && Math.min(Math.abs(sum), Math.abs(size - Math.abs(numberOf(cells[amount.index] ?? "")))) < 0.1;
  });
  return addsUp.length >= rows.length / 2 ? people : [];
}

const KEPT_ROLES: readonly ColumnRole[] = ["date", "day", "start", "kind", "notes"];

/** The columns with the roles that they would have in a list of expenses, or nothing if none holds amounts. */
export function withExpenseRoles(found: readonly SheetColumn[], rows: readonly SheetRow[]): SheetColumn[] | undefined {
  const columns = found.map((column): SheetColumn => {
    return { ...column, role: KEPT_ROLES.includes(column.role) ? column.role : "details" };
  });
  const assign = (role: ColumnRole, ...tests: ((column: SheetColumn, was: ColumnRole) => unknown)[]): void => {
    const isFree = ({ role, cells }: SheetColumn): boolean => ["details", "notes"].includes(role) && cells.length > 0;
    const [column] = tests.flatMap((test) =>
      columns.filter((one, i) => isFree(one) && test(one, found[i]?.role ?? role)),
    );
    if (column) column.role = role;
  };
  const isCodes = ({ cells }: SheetColumn): boolean =>
    mostly(cells, (cell) => /^(?:[A-Z]{3}|[A-Z]{0,2}\p{Sc})$/u.test(cell.normalize("NFKC")));
  assign(
    "currency",
    (column) => isCodes(column) && isOfSpending(column.header),
    (column) => isCodes(column) && !isOfPayers(column.header) && !isOfSharers(column.header),
  );
  assign(
    "amount",
    (column) => (isOfAmounts(column.header) || roleOf(column.header) === "cost") && holdsNumbers(column),
    (column, was) =>
      (was === "cost" || isOfSpending(column.header) || /amount/i.test(column.header)) && holdsNumbers(column),
    ({ cells }) => mostly(cells, (cell) => cell.length <= LONGEST_AMOUNT && priceOf(cell)?.unit),
    // An export in any language has its amount just before its currency.
    (column) => holdsNumbers(column) && columnWith(columns, "currency")?.index === column.index + 1,
  );
  const amount = columnWith(columns, "amount");
  if (!amount) return undefined;
  const holdsNames = (column: SheetColumn): boolean =>
    !holdsNumbers(column) && !mostly(column.cells, (cell) => isTick(cell) || isCross(cell));
  assign(
    "paidBy",
    (column) => isOfPayers(column.header) && !/^who$/i.test(column.header) && holdsNames(column),
    (column) => isOfPayers(column.header) && holdsNames(column) && isOfAmounts(amount.header),
  );
  const payers = columnWith(columns, "paidBy")?.cells.slice(0, 20) ?? [];
  const namesPayer = ({ cells }: SheetColumn): boolean =>
    cells.some((cell) => payers.some((name) => cell.includes(name)));
  assign(
    "sharedBy",
    (column) => isOfSharers(column.header) && namesPayer(column),
    (column) => payers.length > 0 && isOfSharers(column.header) && column.header.length > 5 && holdsNames(column),
  );
  const filled = rows.filter(({ cells }) => !isBlank(cells[amount.index] ?? ""));
  for (const column of shareColumns(columns, amount, filled)) column.role = "share";
  assign(
    "title",
    ({ header }) => isOfPurpose(header) || (isOfSharers(header) && /^for$/i.test(header)),
    (_, was) => was === "title",
    (_, was) => was === "notes",
    (_, was) => was === "place",
  );
  return columns;
}
