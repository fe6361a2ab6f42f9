// Splits the words of an entry into a short title and its remarks.
import { journeyMode } from "../sheet/journeys.ts";
import { labelOf, mealOf } from "./labels.ts";
import { NO_LEVEL, type TextLine } from "./markdown.ts";

const SHORT = 48;
const LONGEST = 80;

/** Removes the separators that a label leaves behind, and brackets that enclose everything or have lost their partner. */
export function trimMarks(text: string): string {
  const start = text.replace(/^[\s.,;:：，、。·・|｜)）\]】\-–—~〜@>]+/, "");
  let end = start.length;
  while (end > 0 && /[\s,;:：，、·|｜(（[【\-–—@→]/.test(start.charAt(end - 1))) end--;
  return start.slice(0, end).replace(/^[(（]([^()（）]*)[)）]?$|^[[【]([^[\]【】]*)[\]】]?$/, "$1$2");
}

/** A full stop after a word too long to be an abbreviation, such as `St.` or `Mt.`. */
export const SENTENCE_END =
  /(?<!Bros|Blvd|[Aa]pprox)(?<=[\p{L}\d)]{4}|\d:\d\d|\s\p{Ll}{3}|\p{Lu}\p{Ll}+ (?!Av|St|Mr|Mt)\p{Lu}\p{Ll}{2}|\))[.!](?:\s+(?!\p{Ll}|\d)|$)|[。！]/u;
const LEAD_IN =
  /^(?:(?:after(?:wards?)?|then|next|later|finally|first|upon|once|in the (?:morning|afternoon|evening))\b[^,.]{0,30}, |(?:then|and) |(?:start|begin|end|finish|kick off|spend) (?:your|the) (?:\w+ )?(?:day|morning|afternoon|evening|trip|journey) (?:off )?(?:with|at|by|in) (?:an? (?:visit|trip) to (?:the )?|an? )?)/i;
const ASIDE =
  / ?[(（](?=[^)）]*(?:[)）][.。]?$|[)）] ?[-–—:：,，]))|https?:\/\/| \/\/ |[;；]| \+?\(?\d[\d .()-]{8,20}$/;
const DASH = / [-–—|] |—|：|(?<!\d): /;
const UNCLOSED_OR_PRICE = / ?[(（][^)）]*$| \d{1,6} ?[元円€]$| \p{Sc}\d{1,6}$/u;
const CLAUSE = /(?<!e\.g\.|i\.e\.), (?!then|and\b)(?=\p{Ll})|，/u;
const PURPOSE =
  / (?:for (?:an?|the|some|its|stunning|panoramic)|to (?:see|enjoy|learn|explore|get)|is|are|offers|which|where|with its|known for|one of|and (?:enjoy|take|explore|learn)) /;

/** Drops words that only lead into a stop, such as `After breakfast,`. */
export const withoutLeadIn = (text: string): string => text.replace(LEAD_IN, "");

/** Whether a capital after the first word shows a name. A script without capitals may always hold one. */
export const hasName = (text: string): boolean => /[\s'’]\p{Lu}|\p{Lo}{3}/u.test(text);
/** Characters of scripts without spaces say about as much as three letters. */
const sizeOf = (text: string): number => text.replace(/[\u3040-\ud7af]/g, "...").length;

function before(text: string, pattern: RegExp, accept: (head: string, tail: string) => boolean = () => true): string {
  const index = text.search(pattern);
  const head = text.slice(0, index);
  return index > 1 && accept(head, text.slice(index)) ? head : text;
}

export interface TitledText {
  title: string;
  details?: string;
}

/** Nothing is lost: what the title leaves out is in the details. `bold` is what the line emphasised. */
export function titleOf(text: string, bold: readonly string[] = []): TitledText {
  const sentence = withoutLeadIn(before(text.slice(0, 400), SENTENCE_END));
  const names = bold
    .map((words) => trimMarks(words).replace(/[.。]$/, ""))
    .filter((name) => name.length > 1 && !/[:：]/.test(name) && sentence.includes(name));
  let title = sentence;
  const isRoute = (head: string, tail: string): boolean =>
    /^ [-–] \p{Lu}\S+$/u.test(tail) || (journeyMode(title) !== undefined && journeyMode(head) === undefined);
  title = before(title, ASIDE);
  title = before(
    title,
    DASH,
    (head, tail) =>
      !isRoute(head, tail) &&
      !(mealOf(head) && !hasName(head) && sizeOf(title) <= SHORT) &&
      (sizeOf(title) > SHORT || sizeOf(head) > 9 || !/^[:：]/.test(tail) || /^: \S+ \p{Ll}{4,}.* /u.test(tail)),
  );
  title = before(title, UNCLOSED_OR_PRICE);
  title = before(title, CLAUSE, (head) => hasName(head) || (sizeOf(title) > SHORT && sizeOf(head) > 20));
  if (sizeOf(title) > SHORT) title = before(title, PURPOSE, hasName);
  const [name] = names;
  // Bold words after another name, as in `Reach Himeji to meet **Nikki**`, are not where the stop is.
  if (sizeOf(title) > SHORT && name && !/^\S+ \S{1,3} \p{Lu}/u.test(sentence.slice(0, sentence.indexOf(name)))) {
    const throughName = title.slice(0, title.indexOf(name) + name.length);
    title = title.includes(name) && mealOf(throughName) ? throughName : names.slice(0, 3).join(", ");
  }
  if (title.length > LONGEST) title = before(title, /, | \(/, (head) => head.length > 15);
  title = trimMarks(title).replace(/[.。]$/, "");
  if (title.length > LONGEST) title = `${[...title].slice(0, LONGEST).join("").replace(/ \S*$/, "")}…`;
  const details = text.startsWith(title) ? trimMarks(text.slice(title.length).replace(/^[!！]/, "")) : text;
  // A name such as teamLab keeps its spelling.
  return {
    title: text.startsWith(title)
      ? title
      : title.replace(/^\p{Ll}(?=\p{Ll}*(?:\s|$))/u, (letter) => letter.toUpperCase()),
    details: details || undefined,
  };
}

/** The whole text's title: a heading, or a short first line that is no sentence. */
export function titleLineOf(preamble: readonly TextLine[]): TextLine | undefined {
  const [first] = preamble;
  const heading = preamble.find(
    ({ level, text }) =>
      level < NO_LEVEL && (!labelOf(text) || (level === 1 && text.split(" ").length > 3)) && !/at a glance/i.test(text),
  );
  const isShort =
    (first?.kind === "text" || first?.hasEmojiBullet) && first.text.length < 60 && !/[.!?:,。！？：]$/.test(first.text);
  return heading ?? (isShort ? first : undefined);
}

const NAMED_PLAN =
  /\b\d+[- ](?:day|week|night)s? [^.!:,]{0,40}?(?:itinerary|trip|plan|tour)\b|(?<=的)[^的，。！：]{2,12}(?:[日天][遊游]|之旅|行程)/i;

/** The name that an opening sentence gives the plan, as in `Here is a 5-day Rome itinerary`. */
export function planNameIn(preamble: readonly TextLine[]): string | undefined {
  return preamble.map(({ text }) => NAMED_PLAN.exec(text)?.[0]).find(Boolean);
}
