// Reads a list of names as places.
import { type ImportedItems, type ImportedPlace, withGuess } from "../../review/items/items.ts";
import { problem } from "../../trip/message.ts";
import { datesIn } from "../input/prose-dates.ts";
import { entryOf } from "./entry.ts";
import { hasPlaceWord, isAllName, isProper } from "./evidence.ts";
import { isAdvice, isChat, labelOf } from "./labels.ts";
import { NO_LEVEL, type ParsedText, type TextLine } from "./markdown.ts";
import { speaksOfTravel } from "./subject.ts";
import { hasName, titleLineOf, trimMarks } from "./titles.ts";

const MOST_WORDS = 8;
const REMARK = / [-–—|] |—|[:：](?!\/)| ?[(（](?=[^)）]*[)）]\.?$)|, (?=\p{Ll})|，|\s(?=https?:)/u;
const NOT_PLACES =
  /^(?:install\w*|usage|licen[sc]e|features|contributing|requirements|getting started|ingredients|shopping list|groceries|to-?do|packing\b.*|agenda|attendees|changelog|api|dear .*|hi|hello.*|(?:best|kind) regards|sincerely|thanks?(?: you)?)[,:!]?$/i;

function isName(text: string): boolean {
  const size = text.replace(/[\u3040-\ud7af]/g, "...").length;
  const isCode = /[{}<>=;_\\@$]|\w\(|\.[a-z]{2,4}\b|\/\//.test(text);
  const isSentence = /(?:\p{L}{4}\.|[!?。！？,])$/u.test(text) || isAdvice(text);
  return size < 70 && text.split(" ").length <= MOST_WORDS && /\p{L}{2}|\p{Lo}/u.test(text) && !isCode && !isSentence;
}

function placeOf({ text, bold, links, index, fileLinks }: TextLine): ImportedPlace | undefined {
  if (fileLinks?.includes(text) || /^\d+ ?\p{L}$/u.test(text)) return undefined;
  const lead = bold[0] && text.startsWith(bold[0]) ? bold[0].length : text.search(REMARK);
  const name = trimMarks(lead > 0 ? text.slice(0, lead) : text).replace(lead > 0 ? /\.$/ : /^$/, "");
  const notes = [lead > 0 && trimMarks(text.slice(lead)), ...links].filter(Boolean).join("\n") || undefined;
  if (!isName(name) || (notes && labelOf(name)) || isChat(name) || datesIn(name).length > 0) return undefined;
  const isSure = isAllName(name) || (isProper(name) && hasName(name)) || hasPlaceWord(name);
  return { name, notes, lines: [index], guessed: isSure ? undefined : ["kind"] };
}

/** In a list that mixes places with things to do or eat, a single word could be either. */
function withDoubts(places: ImportedPlace[]): ImportedPlace[] {
  const doubtful = places.filter(({ guessed }) => guessed).length;
  if (doubtful < 2 || doubtful * 8 < places.length) return places;
  return places.map((place) => (hasPlaceWord(place.name) || hasName(place.name) ? place : withGuess(place, "kind")));
}

/** One line such as `Louvre, Sainte-Chapelle, Panthéon`. */
function splitLine(line: TextLine): TextLine[] {
  const names = line.text.split(/[,;，、；] ?/);
  return names.length > 2 ? names.map((text) => ({ ...line, text })) : [line];
}

/** The headings that are the names: numbered ones, or in an article about travel, the lowest ones with prose under them. */
function namingHeadings(lines: readonly TextLine[], hasList: boolean): Set<TextLine> {
  const headings = lines.filter(({ level }) => level < NO_LEVEL);
  const numbered = headings.filter(({ text }) => /^\d+[.)] /.test(text));
  // A document numbers its sections too.
  const isOfSections = numbered.filter(({ text }) => labelOf(text)).length * 4 > numbered.length;
  if (numbered.length > 2) return new Set(isOfSections ? [] : numbered);
  const deepest = headings.reduce((most, { level }) => Math.max(most, level), 0);
  const lowest = headings.filter(({ level, text }) => level === deepest && !labelOf(text));
  const prose = lines.filter(({ level, text }) => level === NO_LEVEL && !isName(text));
  const isArticle = !hasList && lowest.length > 2 && prose.length * 2 > lines.length - headings.length;
  return new Set(isArticle && speaksOfTravel(lines) ? lowest : []);
}

/** Loose lines that give both a date and a time are a ticket or a notice, however many of them look like names. */
function isTimetable(lines: readonly TextLine[]): boolean {
  const texts = lines.map(({ text }) => text.slice(0, 200));
  return texts.some((text) => /\d[:h時]\d\d/.test(text)) && texts.some((text) => datesIn(text).length > 0);
}

/** Returns nothing unless most of the text is names. */
export function readNames({ source, lines: all }: ParsedText): ImportedItems | undefined {
  if (all.some(({ kind, text }) => kind === "code" || NOT_PLACES.test(text))) return undefined;
  const filled = all.filter(({ text }) => text);
  const lines = filled.length === 1 ? filled.flatMap(splitLine) : filled;
  const hasList = lines.filter(({ kind }) => kind === "item").length > 1;
  const named = namingHeadings(lines, hasList);
  if (!hasList && named.size === 0 && isTimetable(lines)) return undefined;
  if (lines.filter(({ text }) => entryOf(text).time).length > 1 && named.size === 0) return undefined;
  const places: ImportedPlace[] = [];
  const structure: number[] = [];
  let others = 0;
  let open: { place: ImportedPlace; line: TextLine } | undefined;
  let isAside = false;
  for (const [i, line] of lines.entries()) {
    const { kind, level, text, index } = line;
    const isUnder = open && (open.line.level < NO_LEVEL ? level > open.line.level : line.indent > open.line.indent + 1);
    const isFirstApart =
      i === 0 && lines.length > 2 && lines[1]?.followsGap && !lines[2]?.followsGap && kind === "text";
    const isHeading =
      level < NO_LEVEL ||
      /[:：]$/.test(text) ||
      isFirstApart ||
      (hasList && kind === "text" && isName(text) && lines[i + 1]?.kind !== "text");
    if (open && isUnder) {
      open.place.notes = [open.place.notes, text, ...line.links].filter(Boolean).join("\n");
      open.place.lines?.push(index);
    } else if (isHeading && !named.has(line)) {
      isAside = /tips?\b|notes?\b|budget|貼士|贴士|注意/i.test(text) && labelOf(text) === "remark";
      open = undefined;
      if (!isAside) structure.push(index);
    } else if (!isAside) {
      const isListed = named.size > 0 ? named.has(line) : kind === (hasList ? "item" : "text") || kind === "item";
      const place = isListed ? placeOf({ ...line, text: text.replace(/^\d+[.)] /, "") }) : undefined;
      open = place && { place, line };
      if (place) places.push(place);
      else others += isListed ? 1 : 0.5;
    }
  }
  const proper = places.filter(({ name }) => isProper(name)).length;
  const isOfPlaces =
    proper >= places.length * 0.7 || places.filter(({ name }) => hasPlaceWord(name)).length * 4 >= places.length;
  if (
    places.length < (filled.length === 1 && hasName(filled[0]?.text ?? "") ? 1 : 2) ||
    others * 2 > places.length ||
    !isOfPlaces
  )
    return undefined;
  const [top] = lines;
  const isTitled =
    top &&
    structure.includes(top.index) &&
    !lines.some((line) => line !== top && line.level === top.level && top.level < NO_LEVEL);
  const title = isTitled ? titleLineOf([top])?.text : undefined;
  const isDoubtful = places.every(({ name }) => !hasName(name) && !hasPlaceWord(name));
  const warnings = isDoubtful ? [problem("", "text.names")] : [];
  return { title, places: withDoubts(places), warnings, source: { lines: source, structure } };
}
