/** Only this many characters are searched for a number. */
const LONGEST = 200;
const KEYPAD = "22233344455566677778889999";
/** Digits and their punctuation, which may end in a word in capitals: `1-800-FLOWERS`. */
const NUMBER = /[*#+(]{0,2} ?\d[\d ().‐–-]*(?:(?<=-)[A-Z][A-Z\d-]*\b)?/;

/** The `tel:` link for a field that is known to hold a phone number. Of several, or one with remarks, it takes the first. */
export function dialLink(written: string | undefined): string | undefined {
  const text = (written ?? "")
    .slice(0, LONGEST)
    .normalize("NFKC")
    .replace(/\([^)]*\p{L}[^)]*\)/gu, "");
  const [found = ""] = NUMBER.exec(text) ?? [];
  // In `+44 (0)20…` the zero is dialled only from within the country.
  const keys = (found.includes("+") ? found.replace("(0)", "") : found)
    .replace(/[A-Z]/g, (letter) => KEYPAD.charAt(letter.charCodeAt(0) - 65))
    .replace(/[^\d+*#]/g, "");
  return /\d\d/.test(keys) ? `tel:${keys.replace("#", "%23")}` : undefined;
}
