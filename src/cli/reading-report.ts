// Prints what an import guessed, and the lines that it did not use.

import { joinWithDots } from "../messages/formatting.ts";
import type { Words } from "../messages/words.ts";
import type { ReadItem, SourceReading } from "../review/items/reading.ts";
import { section } from "./reports.ts";
import { type Line, type Span, styled } from "./terminal.ts";

const guessesIn = ({ items }: SourceReading): ReadItem[] => items.filter(({ guessed }) => guessed.length > 0);

/** Lines are numbered from 1, as in an editor. */
export function readingJson(reading: SourceReading): object {
  return {
    guesses: guessesIn(reading).map(({ title, start, end, kind, lines, guessed }) => ({
      ...{ title, start, end, kind, guessed },
      lines: lines.map((index) => index + 1),
    })),
    unread: reading.unread.map((index) => ({ line: index + 1, text: reading.lines[index] })),
  };
}

export function readingLines({ t, date, clock }: Words, reading: SourceReading): Line[] {
  const width = String(reading.lines.length).length;
  const numbered = (index: number | undefined): Span =>
    styled("dim", `  ${String(index === undefined ? "" : index + 1).padStart(width)}  `);
  const guesses = guessesIn(reading).map(
    ({ title, start, lines, guessed }): Line => [
      numbered(lines[0]),
      joinWithDots(title, start && date(start.date), start?.minutes !== undefined && clock(start.minutes)),
      styled("yellow", `  ${joinWithDots(...guessed.map((field) => t(`reading.guessed.${field}`)))}`),
    ],
  );
  const unread = reading.unread.map((index): Line => [numbered(index), reading.lines[index]?.trim() ?? ""]);
  return [...section(t("cli.reading.guesses"), guesses), ...section(t("cli.reading.unread"), unread)];
}
