// Ways to spoil an example. Each takes its chances from a seeded `Dice`, so a seed gives the same damage every time.
import { zipSync } from "fflate";

export const LONG_RUNS = Number(process.env.FUZZ_RUNS) || undefined;

/** A whole number below `count`. */
export type Dice = (count: number) => number;
export type Damage<T> = (example: T, roll: Dice) => T;

export const pick = <T>(roll: Dice, options: readonly T[]): T => options[roll(options.length)] as T;

const NUMBERS = [
  ..."0 00 1 -1 -0 1.5 12 13 24 25 29 31 32 59 60 61 90 91 180 181 366 999 1000 1440 1899 8999 9999".split(" "),
  ..."0001 99999 1440001 99999999 4294967296 9007199254740993 1e21 1e308 1e999 1e-7 NaN".split(" "),
];
const TIMES = [
  ..."1000-01-01 8999-12-31 2027-02-30 2028-02-29 1000-01-01T00:00:00+14:00 8999-12-31T23:59:00-12:00".split(" "),
  ..."2027-10-31T01:30:20Z 2027-03-28T02:30 10000101T000000Z 89991231T235900Z 24:00 00:30+999 23:59-999".split(" "),
  ..."UTC +18:00 -18:00 Asia/Tokyo Pacific/Apia Europe/Lisbon Etc/GMT+12 Nowhere/Land".split(" "),
];
const WORDS = ["__proto__", "constructor", "toString", "null", "true", "a|b", "清水寺", "１２", "İ", "😀", "\ud83d"];
const MARKS = [
  ...`"'\\,;:|/<>&=%#+-.()[]{} \t\n\r\0\u00a0\u202e\ufeff`,
  ...["", "\r\n ", "```", "/*", "<!--", "<![CDATA[", "&#0;", "%E0", "$&"],
];
const TEXTS = [...NUMBERS, ...TIMES, ...WORDS, ...MARKS];
const VALUES = [undefined, null, true, false, [], {}, [[]], [null], [{}], ["x"], { toString: 1 }, "x".repeat(600)];

/** Replaces one match of a pattern, which may be with another of its matches. */
function replaceOne(text: string, pattern: RegExp, roll: Dice, by: (found: string, other: string) => string): string {
  const matches = [...text.matchAll(pattern)];
  if (matches.length === 0) return text + pick(roll, TEXTS);
  const { index, 0: found } = pick(roll, matches);
  return text.slice(0, index) + by(found, pick(roll, matches)[0]) + text.slice(index + found.length);
}

function replaceSpan(text: string, roll: Dice, by: (span: string) => string): string {
  const start = roll(text.length + 1);
  const end = start + roll(pick(roll, [2, 4, 40]));
  return text.slice(0, start) + by(text.slice(start, end)) + text.slice(end);
}

const [DIGITS, WORD, LINE] = [/\d+/g, /[\p{L}\d_]+/gu, /^.*\r?\n/gm];
const TIME = /\d{4}-?\d\d-?\d\d(?:T[\d:]+(?:Z|[+-][\d:]+)?)?|\d\d?:\d\d|[A-Z][a-z]+\/[A-Z]\w+/g;

const TEXT_BLOWS: Damage<string>[] = [
  (text, roll) => replaceOne(text, DIGITS, roll, () => pick(roll, NUMBERS)),
  (text, roll) => replaceOne(text, /\d/g, roll, () => String(roll(10))),
  (text, roll) => replaceOne(text, /\d{4}/g, roll, () => pick(roll, ["1000", "1899", "2030", "8999"])),
  (text, roll) => replaceOne(text, TIME, roll, (_, other) => pick(roll, [other, pick(roll, TIMES)])),
  (text, roll) => replaceOne(text, WORD, roll, () => pick(roll, TEXTS)),
  (text, roll) => replaceOne(text, WORD, roll, (found, other) => pick(roll, [other, "", found.toUpperCase()])),
  (text, roll) => replaceOne(text, LINE, roll, (line, other) => pick(roll, ["", other, line + other])),
  (text, roll) => replaceSpan(text, roll, (span) => pick(roll, ["", span + span, pick(roll, MARKS)])),
  (text, roll) => (roll(3) === 0 ? text.slice(0, roll(text.length)) : replaceSpan(text, roll, () => "")),
  // A long run is what makes a pattern backtrack, or a recursion run out of stack.
  (text, roll) =>
    replaceSpan(text, roll, (span) => {
      const piece = span || pick(roll, MARKS) || " ";
      return piece.repeat((LONG_RUNS && roll(8) === 0 ? 60_000 : 200) / piece.length);
    }),
];

export const damageText: Damage<string> = (text, roll) => pick(roll, TEXT_BLOWS)(text, roll);

export const damageBytes: Damage<Uint8Array> = (bytes, roll) => {
  if (roll(3) === 0) return Buffer.from(damageText(Buffer.from(bytes).toString("latin1"), roll), "latin1");
  const start = roll(bytes.length);
  return Buffer.from(bytes).fill(
    pick(roll, [0, 1, 0x7f, 0xff, roll(256)]),
    start,
    Math.min(bytes.length, start + 1 + roll(4)),
  );
};

type Slot = [parent: Record<string, unknown>, key: string];

function slotsIn(value: unknown): Slot[] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [[value, key] as Slot, ...slotsIn(inner)]);
}

/** Changes one value, mostly to another of its own kind, which gets past a schema to the logic behind it. */
export function damageJson<T>(example: T, roll: Dice): T {
  const copy = structuredClone(example);
  const slots = slotsIn(copy);
  if (slots.length === 0) return copy;
  const [parent, key] = pick(roll, slots);
  const value = parent[key];
  const borrowed = (isAlike: (slot: Slot) => boolean): unknown => {
    const [from, name] = pick(roll, slots.filter(isAlike));
    return structuredClone(from[name]);
  };
  const put = (next: unknown, name = key): void =>
    void Object.defineProperty(parent, name, { value: next, enumerable: true, writable: true, configurable: true });
  pick(roll, [
    () => put(pick(roll, VALUES)),
    () => put(typeof value === "number" ? Number(pick(roll, NUMBERS)) : pick(roll, TEXTS)),
    () => put(typeof value === "string" ? damageText(value, roll) : [value]),
    () => put(typeof value === "string" ? damageText(value, roll) : pick(roll, VALUES)),
    () => put(borrowed(([, name]) => name === key)),
    () => put(borrowed(([from, name]) => typeof from[name] === typeof value)),
    () => (Array.isArray(parent) ? parent.splice(Number(key), 1) : put(undefined)),
    () => (Array.isArray(parent) ? parent.push(value) : put(value, pick(roll, [...WORDS, pick(roll, slots)[1]]))),
  ])();
  return JSON.parse(JSON.stringify(copy));
}

/** JSON is mostly damaged by its structure, and anything else as text. */
export const damageFile: Damage<string> = (text, roll) => {
  try {
    if (roll(8) > 0) return JSON.stringify(damageJson(JSON.parse(text), roll), null, 1);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
  }
  return damageText(text, roll);
};

export type Files = Record<string, string>;

export const damageFiles: Damage<Files> = (files, roll) => {
  const paths = Object.keys(files);
  if (paths.length === 0) return files;
  const path = pick(roll, paths);
  const { [path]: text = "", ...others } = files;
  if (roll(6) > 0) return { ...files, [path]: damageFile(text, roll) };
  return {
    ...others,
    ...pick(roll, [{}, { [damageText(path, roll).slice(0, 200)]: text }, { [pick(roll, paths)]: text }]),
  };
};

export function zipOf(files: Files): Uint8Array {
  const entries = Object.entries(files).map(([path, text]) => [path, Buffer.from(text)]);
  return zipSync(Object.fromEntries(entries), { mtime: "2027-01-01" });
}
