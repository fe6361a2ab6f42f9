// Finds the name and address of a hotel, restaurant or venue.

import { type Found, fieldIn } from "./fields.ts";
import { REACH } from "./periods.ts";
import type { Line } from "./scan.ts";
import { BOOKED_AT, CONFIRMS, FIELDS, HOSTED, LODGING_NAME } from "./words.ts";

const AFTER_NAME =
  /\s(?:is|from|has|was|on|for \d|ist|wurde|am|est|está|è|-|–)\s.*| (?:You|Your|Hi|Dear|Thanks?)\b.*|[!,(\t].*|\.(?: .*)?$/;

/** The name in a sentence such as `Your booking at Casa Azul is confirmed`. */
export function nameInSentence(lines: Line[]): Found | undefined {
  for (const line of lines.slice(0, 60)) {
    const text = BOOKED_AT.exec(line.text)?.[1]?.replace(AFTER_NAME, "").replace(/^the /, "").trim();
    if (
      text &&
      /^[\p{Lu}\p{Lo}]/u.test(text) &&
      !line.dates.some(({ index }) => index <= line.text.indexOf(text) + 4 && index >= line.text.indexOf(text) - 1)
    )
      return { text, line };
  }
  return undefined;
}

export const STREET =
  /\d.*\b(?:street|st|road|rd|avenue|ave|lane|blvd|drive|way|square|plaza|boulevard|rue|chome)\b|(?:stra(?:ß|ss)e|str\.|weg|platz|gasse|straat|\b(?:rua|travessa|largo|praça|calle|avenida|via|piazza|carrer|lane))\s.*\d|, ?\d{4,5}(?:-\d{3})? \p{Lu}|[市区區].*\d[號号-]/iu;

export function addressNear(lines: Line[], name: Found | undefined): Found | undefined {
  const below = lines
    .filter(({ text }) => name && text.endsWith(name.text))
    .slice(0, 5)
    .flatMap(({ row }) => lines.filter((line) => line.row > row && line.row <= row + 2));
  const line = below.find(
    ({ text, dates, otherDates, isProse }) =>
      !isProse && dates.length + otherDates.length === 0 && STREET.test(text.slice(0, 120)),
  );
  if (line) return { line, text: line.text.replaceAll("\t", ", ").replace(FIELDS.address, "$1") };
  // An address that is far from the name may be the guest's own.
  return (
    fieldIn(below, FIELDS.address) ??
    (name &&
      fieldIn(
        lines.filter(({ row }) => row >= name.line.row && row <= name.line.row + 3 * REACH),
        FIELDS.address,
      ))
  );
}

export const isName = (text: string): boolean =>
  text.length <= 70 &&
  /^\S*\s?[\p{Lu}\p{Lo}]/u.test(text) &&
  !/[:@!?。]|\.$|\.com|\b(?:your|you|our|details|information|policy|policies|ihre?|votre)\b/i.test(text) &&
  !CONFIRMS.test(text);

/** A name is a guess if only its place above an address, or after a word such as `to`, suggests it. */
export function lodgingName(lines: Line[]): (Found & { isGuess?: boolean }) | undefined {
  const cells = lines.flatMap((line) =>
    line.isProse || line.isHeader ? [] : line.text.split("\t").map((text) => ({ text, line })),
  );
  const titled = cells.find(
    ({ text }) => LODGING_NAME.test(text) && isName(text) && text.replace(LODGING_NAME, "").trim().length > 1,
  );
  const labelled = fieldIn(lines, FIELDS.lodging);
  const streets = new Set(
    lines.flatMap(({ text, row }) => (text.length < 100 && !text.includes("\t") && STREET.test(text) ? row : [])),
  );
  const aboveAddress = cells.find(
    ({ text, line }) => streets.has(line.row + 1) && line.text.endsWith(text) && isName(text) && !/\d/.test(text),
  );
  const host = lines.find(({ text, isProse }) => !isProse && HOSTED.test(text));
  const hosted = cells.findLast(({ line, text }) => host && [1, 2].includes(host.row - line.row) && isName(text));
  const names = [labelled, hosted].filter((one) => one && isName(one.text));
  const others = [nameInSentence(lines), aboveAddress, titled];
  // A sentence may name the town or the agency, so a name that says what it is comes first.
  const [sentence] = others;
  if (sentence && / at $/.test(sentence.line.text.split(sentence.text)[0] ?? "")) names.push(sentence);
  const likely = aboveAddress ?? sentence;
  const isGuess =
    !aboveAddress || !lines.some((line) => line !== aboveAddress.line && line.text.includes(aboveAddress.text));
  return names[0] ?? others.find((one) => one && LODGING_NAME.test(one.text)) ?? (likely && { ...likely, isGuess });
}
