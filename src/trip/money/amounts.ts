// Money is whole minor units in a bigint, so that no sum is ever off by a fraction.
import { decimalOf } from "./decimal.ts";

/** From ISO 4217. Every other currency has two decimals. It is listed here because `Intl` differs between machines. */
const DECIMALS: [number, string][] = [
  [0, "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX VND VUV XAF XOF XPF"],
  [3, "BHD IQD JOD KWD LYD OMR TND"],
];

export const isCurrency = (code: string): boolean => /^[A-Z]{3}$/.test(code);

export function decimalsOf(currency: string): number {
  return DECIMALS.find(([, codes]) => isCurrency(currency) && codes.includes(currency))?.[0] ?? 2;
}

/** A decimal as a numerator and a denominator that is a power of ten. */
function fractionOf(decimal: string): [bigint, bigint] {
  const [whole = "", part = ""] = decimal.split(".");
  return [BigInt(whole + part), 10n ** BigInt(part.length)];
}

/** Halves round away from zero. */
function divided(top: bigint, bottom: bigint): bigint {
  return (2n * top + (top < 0n ? -bottom : bottom)) / (2n * bottom);
}

/** An amount, times a rate if it is in another currency, in this currency's minor units. */
export function minorOf(amount: string, currency: string, rate = "1"): bigint {
  const [a, aUnder] = fractionOf(amount);
  const [r, rUnder] = fractionOf(rate);
  return divided(a * r * 10n ** BigInt(decimalsOf(currency)), aUnder * rUnder);
}

export function amountOf(minor: bigint, currency: string): string {
  const decimals = decimalsOf(currency);
  const digits = String(minor < 0n ? -minor : minor).padStart(decimals + 1, "0");
  const text = decimals > 0 ? `${digits.slice(0, -decimals)}.${digits.slice(-decimals)}` : digits;
  return minor < 0n ? `-${text}` : text;
}

const MAX_LENGTH = 30;

/** Parses a typed amount: `39,99`, `1,200`, `¥1.200`. Undefined if it has more decimals than the currency. */
export function parseAmount(text: string, currency: string): string | undefined {
  const read = text.length > MAX_LENGTH ? undefined : decimalOf(text.replace(/(?<!\d)(?=[.,]\d+\s*$)/, "0"));
  const decimals = decimalsOf(currency);
  // A dot before three digits separates thousands, unless the currency has three decimals.
  const amount = decimals < 3 && /^\D*[1-9]\d{0,2}\.\d{3}\D*$/.test(text) ? read?.replace(".", "") : read;
  const finest = amount?.split(".")[1]?.replace(/0+$/, "").length ?? 0;
  return amount && finest <= decimals ? amountOf(minorOf(amount, currency), currency) : undefined;
}

export function parseRate(text: string): string | undefined {
  const rate = text.length > MAX_LENGTH ? undefined : decimalOf(text);
  return rate && Number(rate) > 0 ? rate : undefined;
}

const SIGNS: [RegExp, string[]][] = [
  [/US\$/, ["USD"]],
  [/NT\$/, ["TWD"]],
  [/HK\$/, ["HKD"]],
  [/R\$/, ["BRL"]],
  [/CA?\$/, ["CAD"]],
  [/AU?\$/, ["AUD"]],
  [/NZ\$/, ["NZD"]],
  [/S\$/, ["SGD"]],
  [/\$/, ["USD", "CAD", "AUD", "NZD", "SGD", "HKD", "TWD", "MXN"]],
  [/€/, ["EUR"]],
  [/£/, ["GBP"]],
  [/円|日圓/, ["JPY"]],
  [/¥/, ["JPY", "CNY"]],
  [/₩|원/, ["KRW"]],
  [/₹/, ["INR"]],
  [/฿/, ["THB"]],
];

/** Parses a price such as `$35` or `1.200 EUR`. An ambiguous sign means `usual`, if that currency uses the sign. */
export function parsePrice(given: string, usual: string): { amount: string; currency: string } | undefined {
  const text = given.normalize("NFKC");
  const signed = SIGNS.find(([sign]) => sign.test(text))?.[1];
  const code = /(?<![A-Za-z])[A-Z]{3}(?![A-Za-z])/.exec(text)?.[0];
  const currency = code ?? (!signed || signed.includes(usual) ? usual : (signed[0] as string));
  const amount = parseAmount(text, currency);
  return amount === undefined ? undefined : { amount, currency };
}

/** Splits a total by weight so that the shares add up exactly. Leftover units go to the largest remainders. */
export function apportion(total: bigint, weights: readonly bigint[]): bigint[] {
  const sum = weights.reduce((a, b) => a + b, 0n);
  const unit = total < 0n ? -1n : 1n;
  const shares = weights.map((weight) => ({ minor: (total * weight) / sum, left: (total * unit * weight) % sum }));
  const odd = (total - shares.reduce((given, { minor }) => given + minor, 0n)) * unit;
  for (const share of shares.toSorted((a, b) => Number(b.left - a.left)).slice(0, Number(odd))) share.minor += unit;
  return shares.map(({ minor }) => minor);
}
