// Prices as guides and menus write them: `$8–15`, `NT$1,200`, `¥800~1200 per person`, `12,50 €`, `Free`.

export interface Price {
  /** The currency as it was written, or empty. */
  unit: string;
  low: number;
  high: number;
}

const NUMBER = String.raw`\d{1,3}(?:[,.]\d{3})+(?:[.,]\d\d?)?(?!\d)|\d+(?:[.,]\d\d?)?`;
const UNIT = String.raw`[A-Z]{0,3}\p{Sc}|(?<![A-Za-z])[A-Z]{3}(?![A-Za-z])|[元円]`;
const PRICE = new RegExp(
  String.raw`(${UNIT})?\s?(${NUMBER})(?:\s?(?:${UNIT})?\s?(?:[-–—~〜至]|to)\s?(?:${UNIT})?\s?(${NUMBER}))?\s?(${UNIT})?`,
  "gu",
);
const FREE = /^(?:free\b|免費|無料)/i;
const MAX_LENGTH = 200;

/** A separator before three digits groups thousands. Any other is the decimal point. */
const numberOf = (text: string): number => Number(text.replace(/[,.](?=\d{3})/g, "").replace(",", "."));

/** Parses the first amount that has a currency, or a text that is only a number. `$$$` is not a price. */
export function priceOf(written: string | undefined): Price | undefined {
  const text = (written ?? "").slice(0, MAX_LENGTH).normalize("NFKC").trim();
  if (FREE.test(text)) return { unit: "", low: 0, high: 0 };
  const found = [...text.matchAll(PRICE)].find((match) => match[1] || match[4] || match[0] === text);
  if (!found) return undefined;
  const [, before, first = "", second = first, after] = found;
  const a = numberOf(first);
  const b = numberOf(second);
  return { unit: before ?? after ?? "", low: Math.min(a, b), high: Math.max(a, b) };
}

/** One total for each currency, and how many amounts could not be read. */
export function sumOf(amounts: readonly string[]): { totals: Price[]; unread: number } {
  const totals = new Map<string, Price>();
  const prices = amounts.flatMap((amount) => priceOf(amount) ?? []);
  const plus = (a: number, b: number): number => Math.round((a + b) * 100) / 100;
  for (const { unit, low, high } of prices.filter((price) => price.high > 0)) {
    const sum = totals.get(unit) ?? { low: 0, high: 0 };
    totals.set(unit, { unit, low: plus(sum.low, low), high: plus(sum.high, high) });
  }
  return { totals: [...totals.values()], unread: amounts.length - prices.length };
}

/** `$8–15`, `1,200 元`. The unit stays as the traveller wrote it. */
export function formatPrice({ unit, low, high }: Price, locale: string): string {
  const minimumFractionDigits = Number.isInteger(low) && Number.isInteger(high) ? 0 : 2;
  const amounts = [...new Set([low, high])].map((one) => one.toLocaleString(locale, { minimumFractionDigits }));
  return /\p{Sc}$/u.test(unit) ? unit + amounts.join("–") : `${amounts.join("–")} ${unit}`.trim();
}
