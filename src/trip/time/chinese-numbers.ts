const DIGITS = "零一二三四五六七八九";

/** Writes Chinese numbers below 100 in digits: `十二點零五分` becomes `12點05分`. */
export function withDigits(text: string): string {
  return text
    .replace(/[兩两]/g, "二")
    .replace(/(?<![一二三四五六七八九])十/g, "一十")
    .replace(/十([一二三四五六七八九])?/g, (_, units = "零") => units)
    .replace(/[零一二三四五六七八九]/g, (digit) => String(DIGITS.indexOf(digit)));
}
