// New text can erase the old as surely as a blank does.
import { isObject } from "../trip/json.ts";
import { quotesIn } from "../trip/privacy/masking.ts";
import { type Masker, maskerFor, secretsOf } from "../trip/privacy/secrets.ts";
import type { Trip } from "../trip/trip.ts";

const PROSE_FIELDS = new Set(
  `description details body notes narrative thesis document constraints openDecisions uncertainties assumptions
  needsReview reservations preferences coverage crashProtocol checklist`.split(/\s+/),
);
/** These may be replaced by something much shorter. */
const NAME_FIELDS = new Set(["title", "subtitle", "name", "label", "stay", "location", "address", "hours", "value"]);

/** Matched against a text's words, joined by spaces. Text that is only punctuation has none. */
const PLACEHOLDER =
  /^(|n ?a|none|null|nil|undefined|empty|unknown|tb[acd]|todo|x+|same|unchanged|no changes?|(same )?as (before|above)|see above|omitted|redacted|placeholder|[無无略]|同 [上前]|不 變|待 [定補]|省 略)$/;

/** Shorter texts are too short to tell a rewording from a loss: by their length, and by the words that they share. */
const FEWEST_WORDS_TO_SHORTEN = 5;
const FEWEST_WORDS_TO_COMPARE = 12;

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return Array.isArray(value) || isObject(value) ? Object.values(value).flatMap(textsIn) : [];
}

/** Each Chinese or Japanese character counts as a word. */
function wordsIn(value: unknown): string[] {
  const text = textsIn(value).join(" ").normalize("NFKC").toLowerCase();
  return text.replace(/[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]/gu, " $& ").match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** Whether under half as many words are left, or under a quarter of the same words. */
function dropsMost(before: string[], after: string[]): boolean {
  if (before.length >= FEWEST_WORDS_TO_SHORTEN && after.length * 2 < before.length) return true;
  const distinct = new Set(before);
  const kept = [...new Set(after)].filter((word) => distinct.has(word));
  return distinct.size >= FEWEST_WORDS_TO_COMPARE && kept.length * 4 < distinct.size;
}

const maskers = new WeakMap<Trip, Masker>();

function dropsSecret(trip: Trip, before: unknown, after: unknown): boolean {
  const masker = maskers.get(trip) ?? maskerFor(secretsOf([trip.plan, trip.published]));
  maskers.set(trip, masker);
  const kept = quotesIn(after, masker);
  return [...quotesIn(before, masker)].some((quote) => !kept.has(quote));
}

/** Whether a field's new text is a placeholder, drops most of the old text, or drops a number that agents see masked. */
export function erasesText(trip: Trip, field: string, before: unknown, after: unknown): boolean {
  if (!PROSE_FIELDS.has(field) && !NAME_FIELDS.has(field)) return false;
  const oldWords = wordsIn(before);
  const newWords = wordsIn(after);
  if (PLACEHOLDER.test(newWords.join(" ")) && !PLACEHOLDER.test(oldWords.join(" "))) return true;
  return (PROSE_FIELDS.has(field) && dropsMost(oldWords, newWords)) || dropsSecret(trip, before, after);
}
