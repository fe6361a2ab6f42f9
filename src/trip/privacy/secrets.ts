// The confirmation numbers, phone numbers and email addresses of a trip's bookings, and where they are quoted in text.
import { pushTo } from "../groups.ts";
import type { Secret } from "../records/info.ts";
import type { AnyRecord, Booking, Detail, Info, Plan, Stop, Table } from "../trip.ts";

const SECRET_TABLES = ["bookings", "stops", "details", "info"] as const;

const SHORTEST_KEY = 4;
const SHORTEST_PHONE = 7;

/** Punctuation and spacing, also as a URL escapes them. */
const ESCAPE = "%(?:2[\\da-f]|3[a-f]|40)";
const SEPARATORS = new RegExp(`${ESCAPE}|[^\\p{L}\\p{N}]`, "giu");
const CHARACTERS = new RegExp(`${ESCAPE}|([\\p{L}\\p{N}])`, "giu");
const DATE = /^\d{4}-\d\d(-\d\d)?$/;

/** What people write in a confirmation field instead of a number, or in front of one. */
const PLACEHOLDERS = new Set(
  `a arrival at awaiting be book booked booking by call canceled cancelled check code coming confirm confirmation
  confirmed desk direct done door e email emailed free in inbox later list locator mail missing n needed no none not
  number on online open paid pay pending phone prepaid printed ref reference requested required reservation reserved see
  sent soon tba tbc tbd tentative the ticket tickets to todo unconfirmed unknown unpaid via voucher wait waiting waitlist
  waitlisted walk walkin yes yet`.split(/\s+/),
);

/** Normalises a text for comparison, ignoring case, width, spacing and punctuation. */
function keyOf(text: string): string {
  return text.replace(SEPARATORS, "").normalize("NFKC").toLowerCase();
}

function isCode(text: string): boolean {
  const key = keyOf(text);
  if (key.length < SHORTEST_KEY || DATE.test(text) || /^(19|20)\d\d$/.test(key)) return false;
  if (/\d/.test(key)) return /\d.*\d.*\d/.test(key) || !/\s/.test(text) || !/\p{Ll}{3}/u.test(text);
  const words = text.toLowerCase().split(/[^a-z]+/);
  if (!/^[a-z]{5,}$/.test(key) || words.every((word) => word === "" || PLACEHOLDERS.has(word))) return false;
  const isCapitalisedWord = /^[A-Z][a-z]+$/.test(text) && !/[^aeiouy]{4}|q[^u]/i.test(text);
  return !isCapitalisedWord && (!/\s/.test(text) || text === text.toUpperCase());
}

/** A field may hold several codes, or words around one: "Ref HX48213Q, PIN 4471". */
function codesIn(field = ""): Secret[] {
  const whole = field.normalize("NFKC").trim();
  const parts = whole.split(/[\s,;/:()#、]+/).filter((part) => /\d|^[A-Z]{6,}$|[^aeiouy]{5}/.test(part));
  return [...new Set([whole, ...parts])].filter(isCode).map((text) => ({ kind: "code", text }));
}

function contactsIn(field = ""): Secret[] {
  const plain = field.normalize("NFKC");
  const emails = plain.split(/[\s,;<>():]+/).filter((part) => /.@./.test(part));
  const phones = plain.match(/\d[\d\s().\p{Pd}]*\d/gu)?.filter((text) => keyOf(text).length >= 5) ?? [];
  return emails.length > 0
    ? emails.map((text) => ({ kind: "email", text }))
    : phones.map((text) => ({ kind: "phone", text }));
}

const EMAIL = /[\w.%+-]{1,64}@[\w-]+(?:\.[\w-]+)+/g;
const DIGIT_GROUPS = /\+?(?:\(\+?\d+\)|\d)(?:(?: ?\p{Pd} ?|[ .])?(?:\(\d+\)|\d))*/gu;
const NOT_PHONES = /https?:\S+|\b\d{4}-\d\d-\d\d\b|\b\d\d?[.-]\d\d?[.-](?:19|20)\d\d\b|\d\d?:\d\d/g;
const PHONE_LABEL = /(?:phone|tel|mobile|cell|call|ring|whatsapp|電話|电话|手機|携帯)\D{0,12}$/i;
const SHORTEST_UNLABELLED_PHONE = 9;

/** Free text also holds prices, dates and coordinates, so a short number counts only after a plus or a word for phone. */
function contactsInNotes(notes = ""): Secret[] {
  const plain = notes.normalize("NFKC");
  const rest = plain.replace(EMAIL, ";").replace(NOT_PHONES, ";");
  const phones = [...rest.matchAll(DIGIT_GROUPS)].filter(({ 0: text, index }) => {
    const isLabelled = text.includes("+") || PHONE_LABEL.test(rest.slice(Math.max(0, index - 20), index));
    if (isLabelled) return keyOf(text).length >= SHORTEST_PHONE;
    return keyOf(text).length >= SHORTEST_UNLABELLED_PHONE && !/^\d+\.\d+$/.test(text);
  });
  return [...(plain.match(EMAIL) ?? []), ...phones.map(([text]) => text)].flatMap((text) => contactsIn(text));
}

/** The secrets in one record. `info` holds those of deleted or corrected records. */
export function secretsIn(table: Table, record: AnyRecord | undefined): Secret[] {
  if (!record) return [];
  if (table === "info") return (record as Info).formerSecrets?.filter(({ kind }) => kind !== "address") ?? [];
  if (table === "stops") return (record as Stop).confirmation ? codesIn((record as Stop).confirmation) : [];
  if (table === "details") return (record as Detail).kind === "confirmation" ? codesIn((record as Detail).value) : [];
  if (table !== "bookings") return [];
  const { confirmation, phone, email, notes } = record as Booking;
  return [...codesIn(confirmation), ...contactsIn(phone), ...contactsIn(email), ...contactsInNotes(notes)];
}

export function secretsOf(plans: readonly (Plan | null)[], tables: readonly Table[] = SECRET_TABLES): Secret[] {
  return plans.flatMap((plan) =>
    SECRET_TABLES.filter((table) => tables.includes(table)).flatMap((table) =>
      [...((plan?.[table].values() ?? []) as Iterable<AnyRecord>)].flatMap((record) => secretsIn(table, record)),
    ),
  );
}

/** A phone number is also written without its country code, with or without a leading zero. */
function keysOf({ kind, text }: Secret): string[] {
  const key = keyOf(text);
  if (kind !== "phone") return [key];
  const national = [1, 2, 3, 4].map((cut) => key.slice(cut)).filter(({ length }) => length >= SHORTEST_PHONE);
  return [key, ...national.flatMap((digits) => [digits, `0${digits}`])];
}

/** Whether a match is really the secret, and not a date, a price or part of another word. */
function isQuote(kind: Secret["kind"], key: string, text: string, start: number, end: number): boolean {
  const quote = text.slice(start, end);
  const before = text.slice(Math.max(0, start - 3), start).replace(new RegExp(`${ESCAPE}$`, "i"), " ");
  const touches = (pattern: RegExp): boolean => pattern.test((before.slice(-1) + text.charAt(end)).normalize("NFKC"));
  if (kind === "email") return true;
  if (/^\d+$/.test(key)) {
    const otherNumber = key.length < SHORTEST_PHONE ? /[:,./]/ : /[:,]/;
    return !DATE.test(quote) && !otherNumber.test(quote) && (kind === "phone" || !touches(/\d/));
  }
  return (/\d/.test(key) && key.length >= 6) || !touches(/[a-z\d]/i);
}

/** Replaces each secret in a text with `mask(quote)`, where `quote` is the secret as it is written there. */
export type Masker = (text: string, mask: (quote: string) => string) => string;

/** Finds secrets in any case, width or spacing, in time that does not grow with their number. */
export function maskerFor(secrets: readonly Secret[]): Masker {
  const kinds = new Map(secrets.flatMap((secret) => keysOf(secret).map((key) => [key, secret.kind] as const)));
  const byPrefix = new Map<string, string[]>();
  for (const key of [...kinds.keys()].sort((a, b) => b.length - a.length)) {
    pushTo(byPrefix, key.slice(0, SHORTEST_KEY), key);
  }
  const keysAt = (letters: string, at: number): string[] | undefined =>
    byPrefix.get(letters.slice(at, at + SHORTEST_KEY))?.filter((key) => letters.startsWith(key, at));
  const hasKey = (letters: string): boolean => {
    for (let at = 0; at + SHORTEST_KEY <= letters.length; at++) if (keysAt(letters, at)?.length) return true;
    return false;
  };

  return (text, mask) => {
    if (kinds.size === 0 || !hasKey(keyOf(text))) return text;
    // For each character of `letters`, where in the text it starts and ends.
    const spans: [number, number][] = [];
    let letters = "";
    for (const { 1: character = "", index } of text.matchAll(CHARACTERS)) {
      letters += keyOf(character);
      while (spans.length < letters.length) spans.push([index, index + character.length]);
    }
    let masked = "";
    let copied = 0;
    for (const [at, [start]] of spans.entries()) {
      const endOf = (key: string): number => spans[at + key.length - 1]?.[1] ?? start;
      const key = keysAt(letters, at)?.find((one) => isQuote(kinds.get(one) ?? "code", one, text, start, endOf(one)));
      if (key === undefined || start < copied) continue;
      const lead =
        kinds.get(key) === "phone"
          ? (/[+＋(]+$/.exec(text.slice(Math.max(copied, start - 2), start))?.[0].length ?? 0)
          : 0;
      masked += text.slice(copied, start - lead) + mask(text.slice(start - lead, endOf(key)));
      copied = endOf(key);
    }
    return masked + text.slice(copied);
  };
}
