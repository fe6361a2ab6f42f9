import type { Words } from "../../../messages/words.ts";
import { amountOf, decimalsOf } from "../../../trip/money/amounts.ts";
import type { Money } from "../../../trip/money/ledger.ts";

const formats = new Map<string, Intl.NumberFormat>();

export function moneyText({ locale }: Words, { minor, currency }: Money): string {
  const key = `${locale} ${currency}`;
  const digits = decimalsOf(currency);
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  const format = formats.get(key) ?? new Intl.NumberFormat(locale, { style: "currency", currency, ...options });
  formats.set(key, format);
  // Passing a string keeps every digit, which a number would not.
  return format.format(amountOf(minor, currency) as Intl.StringNumericLiteral);
}

const BY_REGION: Record<string, string> = {
  US: "USD",
  GB: "GBP",
  TW: "TWD",
  HK: "HKD",
  JP: "JPY",
  CN: "CNY",
  KR: "KRW",
  SG: "SGD",
  CA: "CAD",
  AU: "AUD",
  NZ: "NZD",
  IN: "INR",
  CH: "CHF",
};

/** Guesses a currency from the browser's region, for a trip that has none yet. */
export function likelyCurrency(): string {
  return BY_REGION[new Intl.Locale(navigator.language).maximize().region ?? ""] ?? "EUR";
}
