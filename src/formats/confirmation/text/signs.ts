// Tells a booking that could not be read from a plan or a list.

import { datesIn } from "../../input/prose-dates.ts";
import { hasPrice, priceIn } from "./fields.ts";
import { isSubject, type Line, linesOf, mentions } from "./scan.ts";
import { CODE_LABELS, CONFIRMS } from "./words.ts";

/** A ticket or a receipt shows what it is within this many lines. */
const HEAD = 60;
/** Its title and its number are within this many. */
const TOP = 4;
const LONG_NUMBER = /(?<![\d+/=])\d{8}/;

const isNumbered = (lines: Line[]): boolean =>
  CODE_LABELS.slice(0, 2).some((label) => mentions(lines, label)) || mentions(lines.slice(0, 1), LONG_NUMBER);

/**
 * `some` is a date with a booking's number and a price, or with two of a number, a total and a word such as
 * `confirmed`, or a mail that opens with such a word. `announced` has that word at the top too.
 */
export function bookingSignsIn(source: readonly string[]): "some" | "announced" | undefined {
  const lines = linesOf(source.slice(0, HEAD));
  const hasNumber = isNumbered(lines);
  const signs = [hasNumber, priceIn(lines), mentions(lines, CONFIRMS)].filter(Boolean);
  const isBooking = signs.length > 1 || (hasNumber && lines.some(({ text }) => hasPrice(text)));
  const top = lines.filter(({ isHeader }) => !isHeader).slice(0, TOP);
  if (!isBooking && lines.some(isSubject) && mentions(top, CONFIRMS)) return "some";
  if (!isBooking || !lines.some(({ text }) => datesIn(text).length > 0)) return undefined;
  return mentions(lines.slice(0, TOP), CONFIRMS) ? "announced" : "some";
}
