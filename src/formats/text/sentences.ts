// Finds the stops in running prose, one sentence at a time.
import { type DayLine, entryOf, hasOwnTime, laterTimeOf, saysWhen } from "./entry.ts";
import { goesSomewhere, hasPlaceWord } from "./evidence.ts";
import { isAdvice, isChat, labelOf } from "./labels.ts";
import { NO_LEVEL, type TextLine } from "./markdown.ts";
import { hasName, SENTENCE_END } from "./titles.ts";

const LONGEST_PLAIN_ENTRY = 90;
const BETWEEN_SENTENCES =
  /(?<=(?:[\p{L}\d]{4}|\s\p{Ll}{3}|\p{Lu}{3}|\p{L}{3} (?!Av|St|Mr|Mt)\p{Lu}\p{Ll}{2}|\))[.!]) (?=\p{Lu})|(?<=[。！])|[;,] (?=overnight (?:in|at) )|(?<=[.;→]) (?=\d\d?(?::\d\d| ?[AaPp][Mm]))|(?<=；)(?=\d\d?[:：]\d\d|[上中下]午|晚上)/u;

export function isProse({ text }: TextLine): boolean {
  return text.length > LONGEST_PLAIN_ENTRY || text.split(SENTENCE_END).filter(Boolean).length > 1;
}

function sentencesOf(line: DayLine): DayLine[] {
  return line.text.split(BETWEEN_SENTENCES).map((text, i) => {
    const bold = line.bold.filter((words) => text.includes(words));
    return {
      ...line,
      text,
      bold,
      entry: entryOf(text, bold),
      links: i > 0 ? [] : line.links,
      followsGap: i === 0 && line.followsGap,
    };
  });
}

/** A sentence is a stop if it says when, names something in bold, or goes to somewhere that has a name. */
function isStop(sentence: DayLine): boolean {
  const { text, bold } = sentence;
  if (isAdvice(text) || isChat(text)) return false;
  const goes = goesSomewhere(text) && (hasName(text) || hasPlaceWord(text));
  return goes || saysWhen(sentence) || hasOwnTime(text) || bold.some((words) => /^[\p{Lu}\p{Lo}]/u.test(words));
}

/** Keeps a line's later sentences as its remarks, except those that say when they are or name the night's stay. */
function splitEntry(line: DayLine): DayLine[] {
  if (!BETWEEN_SENTENCES.test(line.text)) return [line];
  const [first, ...later] = sentencesOf(line);
  const standsAlone = ({ entry, text }: DayLine): boolean =>
    entry.label === "stay" ||
    entry.time !== undefined ||
    ((entry.part ?? entry.meal) !== undefined && /^.{0,20}[:：]/.test(text)) ||
    (entry.part !== undefined && entry.rest !== text && goesSomewhere(entry.rest)) ||
    (!saysWhen(line) && !isAdvice(text) && laterTimeOf(text) !== undefined);
  if (!first || !later.some(standsAlone)) return [line];
  return [first, ...later.map((one): DayLine => ({ ...one, kind: standsAlone(one) ? "item" : "quote" }))];
}

/** Sets apart a stay or a time that follows another field in its line, as in `Meals: B, D Hotel: Casa Azul`. */
function withLaterField(line: DayLine): DayLine[] {
  const field = [...line.text.slice(0, 200).matchAll(/(?<=:.* )\p{Lu}\p{L}+(?=: )/gu)].find(
    ([word]) => labelOf(word) === "stay" || word === "Time",
  );
  if (!field || line.kind === "row") return [line];
  const texts = [line.text.slice(0, field.index).trim(), line.text.slice(field.index)];
  return texts.map((text) => ({ ...line, text, entry: entryOf(text) }));
}

/** Sets apart the fields that share a line, each after its label in bold. */
function withOwnFields(line: DayLine): DayLine[] {
  const labels = line.kind === "text" ? line.bold.filter((words) => /^[^:：]{2,20}[:：]$/.test(words)) : [];
  const starts = labels.map((label) => line.text.indexOf(label)).filter((start) => start > 0);
  if (starts.length === 0) return [line];
  return [0, ...starts.sort((a, b) => a - b)].flatMap((start, i) => {
    const text = line.text.slice(start, starts[i]).replace(/[ ·|]+$/, "");
    const bold = line.bold.filter((words) => text.includes(words));
    const later = i > 0 && { links: [], followsGap: false };
    return text ? { ...line, text, bold, entry: entryOf(text, bold), ...later } : [];
  });
}

/** Turns the paragraphs of a day that has no list into items, with the other sentences as quotes under them. */
export function withSentences(lines: readonly DayLine[]): DayLine[] {
  const hasList = lines.some(({ kind, entry }) => (kind === "item" || kind === "row") && !entry.label);
  const hasTimes = lines.some(({ entry }) => entry.time && entry.rest);
  let isUnderLabel = false;
  return lines.flatMap(withOwnFields).flatMap((line) => {
    const { kind, level, text, entry, bold } = line;
    const isFirstUnderLabel = isUnderLabel;
    isUnderLabel = !entry.rest && saysWhen(line);
    if (entry.label === "remark") return withLaterField(line);
    if (level < NO_LEVEL || entry.label || (kind !== "text" && kind !== "item")) return line;
    const isLabelled = saysWhen(line) && (entry.time !== undefined || /^.{0,40}(?:[:：]| [-–—] )/.test(text));
    if (kind === "item" || isLabelled) return line.indent < 2 ? splitEntry(line) : line;
    if (hasList && saysWhen(line)) return splitEntry(line);
    if (hasList || hasTimes || !(isProse(line) || (/[.。]$/.test(text) && bold.length > 0))) return line;
    const sentences = sentencesOf(line);
    if (isFirstUnderLabel && !sentences.some(isStop)) return line;
    return sentences.map((one): DayLine => ({ ...one, kind: isStop(one) ? "item" : "quote" }));
  });
}
