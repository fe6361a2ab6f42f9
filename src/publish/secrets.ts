// Private facts that have found their way into text that is otherwise public.
import { literalOf } from "../trip/names.ts";
import type { Plan } from "../trip/trip.ts";

/** Stands where a secret stood. */
export const HIDDEN = "•••";

const SIGNS = [
  /\p{Sc}|@|\d{3}|\d[\s.-]\d\d[\s.-]\d/u,
  /\d\s*(円|元|塊|圓|萬|万|원|(yen|euros?|dollars?|pounds?|baht|won|kr|usd|eur|gbp|jpy|twd|ntd|chf)\b)/i,
  /\b(usd|eur|gbp|jpy|twd|ntd|chf|aud|cad)\s*\d/i,
  /\b(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{5,}\b/i,
  /\b[A-Z]{6}\b/,
  /\b(confirmation|conf|pnr|ref|reference|code|pin|password|phone|tel|contact|paid|deposit|price)\b|#/i,
  /編號|號碼|代號|代碼|確認碼|密碼|電話|聯絡|訂金|番号|連絡/,
];

/** Whether a reservation's note may hold a confirmation number, a contact or an amount. It errs towards yes. */
export function looksPrivate(note: string): boolean {
  const text = note.normalize("NFKC");
  return SIGNS.some((sign) => sign.test(text));
}

/** The trip's own confirmation numbers and contacts. A word such as "pending" in their place is no secret. */
function secretsOf({ bookings, stops, details }: Plan): string[] {
  const given = [
    ...[...bookings.values()].flatMap(({ confirmation, phone, email }) => [confirmation, phone, email]),
    ...[...stops.values()].map(({ confirmation }) => confirmation),
    ...[...details.values()].map(({ kind, value }) => (kind === "confirmation" ? value : undefined)),
  ];
  return given
    .map((text = "") => text.trim())
    .filter((text) => text.length >= 5 && /[\d@]|^[A-Z]{6}$/.test(text) && !/^\d{4}-\d\d(-\d\d)?$/.test(text));
}

/** The value with each of the plan's secrets hidden, in whichever of its texts they appear. */
export function withoutSecrets<T>(plan: Plan, value: T): T {
  const secrets = [...new Set(secretsOf(plan))].sort((a, b) => b.length - a.length);
  if (secrets.length === 0) return value;
  const literals = secrets.map((secret) => literalOf(secret).replace("@", "(?:@|%40)"));
  const pattern = new RegExp(literals.join("|"), "g");
  const hide = (inner: unknown): unknown => {
    if (typeof inner === "string") return inner.replace(pattern, HIDDEN);
    if (Array.isArray(inner)) return inner.map(hide);
    if (typeof inner !== "object" || inner === null) return inner;
    return Object.fromEntries(Object.entries(inner).map(([key, item]) => [key, hide(item)]));
  };
  return hide(value) as T;
}
