const GROUPED = /^[1-9]\d{0,2}(?:,\d{3}){1,2}(?:\.\d+)?$/;
const PLAIN = /^(?:\d{1,9}[.,]?\d*|[.,]\d+)$/;

/** Reads a number that is not negative, as people type it: `2.5`, `2,5`, `1,200`, `１２`. */
export function parseNumber(text: string): number | undefined {
  const plain = text.normalize("NFKC").trim();
  if (GROUPED.test(plain)) return Number(plain.replaceAll(",", ""));
  const value = PLAIN.test(plain) ? Number(plain.replace(",", ".")) : Number.NaN;
  return value < 1e9 ? value : undefined;
}
