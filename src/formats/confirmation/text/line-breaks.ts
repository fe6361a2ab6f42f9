// Restores the line breaks of a mail that was pasted as one line.

import { CODE_LABELS, DIRECTION, LABELS, TOTAL } from "./words.ts";

/** A text message is shorter than this, and is read as it stands. */
const SHORTEST = 200;

const STARTS = [...CODE_LABELS.slice(0, 2), DIRECTION, TOTAL, ...LABELS.map(([, words]) => words)];
const START = new RegExp(
  String.raw`(?<= )(?:${STARTS.map(({ source }) => source).join("|")}|(?:flight|train|seat)\b|[\p{L}-]{2,20}:(?= ))`,
  "giu",
);

/** Breaks after each sentence, and before each label that starts with a capital. */
function breakAtLabels(line: string): string[] {
  let end = -2;
  const marked = line.replace(START, (label: string, index: number) => {
    const continues = index === end + 1 && !/[:.]/.test(line.charAt(end - 1));
    end = index + label.length;
    return /^\p{Ll}/u.test(label) || continues ? label : `\n${label}`;
  });
  return marked.split(/ ?\n|(?<=\p{Ll}{4}[.!]) (?=\p{Lu})/u);
}

/** The lines of a text of which one line holds most, broken at wide gaps or other separators if it has them. Nothing for any other text. */
export function withLineBreaks(source: string[]): string[] | undefined {
  const size = source.reduce((sum, line) => sum + line.length, 0);
  const index = source.findIndex(({ length }) => length > SHORTEST && length > size / 2);
  const line = source[index];
  if (!line) return undefined;
  const cells = line.split(/\s{3,}| , |[■│]|[-=]{5,}|[『』。]|[(（]\d[)）]/);
  const broken = (cells.length > 5 ? cells : [line]).flatMap((cell) =>
    cell.length > SHORTEST ? breakAtLabels(cell) : cell,
  );
  return [source.slice(0, index), broken, source.slice(index + 1)].flat();
}
