// Reads a text that may hold several confirmations, pasted one after another.

import type { ImportedItems } from "../../../review/items/items.ts";
import { joinItems } from "../../../review/items/several-files.ts";
import { Refusal } from "../../../trip/message.ts";
import type { ReadOptions } from "../../format.ts";
import { datesIn } from "../../input/prose-dates.ts";
import { sureCodesIn } from "./fields.ts";
import { readConfirmationText } from "./read.ts";
import { type Line, linesOf } from "./scan.ts";
import { CONFIRMS, GREETING } from "./words.ts";

/** Later mails are left unread. */
const MOST_MAILS = 50;
/** A mail gives its code within this many lines of its opening. */
const HEAD = 15;

const hasDate = ({ text, isHeader }: Line): boolean => !isHeader && datesIn(text).length > 0;

/** The line that opens the mail whose code is in the last of these lines. A text message is all in that line. */
function openingOf(head: Line[]): Line | undefined {
  const last = head.at(-1);
  const header = head.findLast(({ isHeader }, i) => isHeader && !head[i - 1]?.isHeader);
  if (header || !last || hasDate(last)) return header ?? last;
  const undated = head.slice(head.findLastIndex(hasDate) + 1, -1);
  return undated.find(({ text }) => CONFIRMS.test(text) || GREETING.test(text));
}

/** Where each later mail starts: it has an opening and a code of its own, and the one before it has a date. */
function laterStarts(lines: Line[]): number[] {
  const starts: number[] = [];
  let from = 0;
  for (const { line } of sureCodesIn(lines)) {
    const opening = from > 0 && openingOf(lines.slice(Math.max(from, line.row - HEAD), line.row + 1));
    if (opening && lines.slice(Math.max(0, from - HEAD), opening.row).some(hasDate)) starts.push(opening.source);
    from = line.row + 1;
  }
  return starts;
}

async function readPart(lines: string[], options: ReadOptions): Promise<ImportedItems | undefined> {
  try {
    return await readConfirmationText(lines, { ...options, mayAsk: true });
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** Returns nothing if the text holds no confirmation. Of several, one that cannot be read is left unread. */
export async function readConfirmations(source: string[], options: ReadOptions): Promise<ImportedItems | undefined> {
  const starts = [0, ...laterStarts(linesOf(source)).slice(0, MOST_MAILS)];
  if (starts.length === 1) return readConfirmationText(source, options);
  const parts = starts.map((start, i) => source.slice(start, starts[i + 1]));
  const read = await Promise.all(parts.slice(0, MOST_MAILS).map((lines) => readPart(lines, options)));
  if (!read.some(Boolean)) return readConfirmationText(source, options);
  const asking = parts[read.findIndex((items) => items?.sheet?.asks)];
  if (asking) return readConfirmationText(asking, options);
  return joinItems(parts.map((lines, i) => ({ items: read[i] ?? { source: { lines } } })));
}
