/**
 * An amount as an exact decimal, from a number or from text such as `¥1,200` or `39,99`. A lone comma before three
 * digits separates thousands.
 */
export function decimalOf(amount: string | number): string | undefined {
  if (typeof amount === "number")
    return amount.toLocaleString("en-US", { useGrouping: false, maximumFractionDigits: 20 });
  const [, sign = "", digits = ""] =
    /^(-?)[^\d.,-]{0,4}([\d.,]+)[^\d.,]{0,4}$/.exec(amount.normalize("NFKC").replace(/[\s']/g, "")) ?? [];
  if (/^\d+(\.\d+)?$/.test(digits)) return sign + digits;
  if (/^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(digits)) return sign + digits.replaceAll(",", "");
  if (/^(\d+|\d{1,3}(\.\d{3})+),\d+$/.test(digits)) return sign + digits.replaceAll(".", "").replace(",", ".");
  return undefined;
}
