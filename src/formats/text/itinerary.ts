// Reads an itinerary: divides the text into days, dates them, and reads each day.
import type { ImportedDay, ImportedEvent, ImportedItems } from "../../review/items/items.ts";
import { type SheetPreview, sheetRefusal } from "../../review/sheet-columns.ts";
import { message, type Problem, problem, Refusal } from "../../trip/message.ts";
import { checkCounts } from "../../trip/problems.ts";
import { addDays, daysBetween, isDate, weekdayOf } from "../../trip/time/dates.ts";
import type { ReadOptions } from "../format.ts";
import { datesIn } from "../input/prose-dates.ts";
import { dateOf, datingOf } from "../sheet/days.ts";
import { readDay } from "./day.ts";
import { type DayHeading, dayHeadingsOf, isRangeHeading } from "./day-headings.ts";
import { withDoubts } from "./doubts.ts";
import { entryOf, laterTimeOf } from "./entry.ts";
import { isChat, labelOf, nightsIn, SAME_STAY } from "./labels.ts";
import { BOLD_LEVEL, NO_LEVEL, type ParsedText, ruleLinesOf, type TextLine } from "./markdown.ts";
import { planNameIn, titleLineOf, titleOf } from "./titles.ts";

export interface TextDay extends Omit<DayHeading, "line"> {
  /** A timetable for one day may have no heading. */
  line?: TextLine;
  body: TextLine[];
}

const LONGEST_RANGE = 60;
const LONGEST_TITLE = 80;
const PROGRAM = /^\s*```(?:python|py|js|javascript|ts|typescript|java|c|cpp|go|rust|ruby|sql|sh|bash|shell)\s*$/;

/** A line such as `Leave for the park 06:00`. With a colon, it is a form's field. */
function endsWithTime({ kind, text }: TextLine): boolean {
  const isEntry = kind === "item" || (kind === "text" && /^(?:\p{L}+ ){3}/u.test(text));
  return isEntry && !/\D[:：]/.test(text) && laterTimeOf(text)?.time.isGuess === false;
}

export const isTimed = (line: TextLine): boolean => {
  const { text, bold, cells } = line;
  const { time, part, rest } = entryOf(cells?.join(" ") ?? text, bold);
  if (!time && endsWithTime(line)) return true;
  return time
    ? !/^\W*\d\d?:\d\d:\d\d/.test(text)
    : part !== undefined && rest !== text && /^.{0,20}(?:[:：]|$)/.test(text);
};

/** Whether a line starts something other than this day, such as the trip's budget or the writer's farewell. */
function endsDay(line: TextLine, heading: TextLine, previous: TextLine, isLast: boolean): boolean {
  if (isRangeHeading(line)) return true;
  if (line.kind === "item" && !isLast) return false;
  const { time, part, meal } = entryOf(line.text, line.bold);
  if (time ?? part ?? meal) return false;
  const label = labelOf(line.text);
  if (line.level <= Math.min(heading.level, BOLD_LEVEL - 1)) return !(line.level === heading.level && label === "plan");
  if (
    heading.kind === "item" &&
    line.kind !== "quote" &&
    line.indent <= heading.indent &&
    line.followsGap &&
    line.kind !== "item"
  )
    return true;
  if (!isLast) return false;
  const isFarewell = line.kind === "text" && line.followsGap && previous.kind === "item" && /[!！]$/.test(line.text);
  if (isFarewell) return true;
  if (previous.kind === "rule" && previous.index > heading.index + 2) return true;
  const isTitle = line.level < NO_LEVEL || ((line.kind === "text" || line.hasEmojiBullet === true) && line.followsGap);
  return (
    (line.kind !== "quote" && line.indent === 0 && (line.followsGap || line.kind === "text") && isChat(line.text)) ||
    (isTitle && heading.level >= BOLD_LEVEL && line.followsGap && label === "remark")
  );
}

/** The days of a text, in its order. Times without any day's heading make one day. */
export function daysOf(lines: readonly TextLine[]): TextDay[] {
  const headings = dayHeadingsOf(lines);
  const byLine = new Map(headings.map((heading) => [heading.line, heading]));
  const days: TextDay[] = [];
  let open: TextDay | undefined;
  if (headings.length === 0) {
    const timed = lines.filter(isTimed);
    const first = lines.findIndex(isTimed);
    if (timed.length < 2 || timed.length * 8 < lines.length) return [];
    const body = lines.slice(lines[first]?.cells && lines[first - 1]?.cells ? first - 1 : first);
    const heading = {
      ...(body[0] as TextLine),
      kind: "text",
      level: Math.min(body[0]?.level ?? NO_LEVEL, NO_LEVEL),
    } as const;
    const end = body.findIndex(
      (line, i) => line.index > (timed.at(-1)?.index ?? 0) && endsDay(line, heading, body[i - 1] ?? line, true),
    );
    return [{ mark: { number: 1, rest: "" }, body: end < 0 ? body : body.slice(0, end) }];
  }
  const lastTimed = lines.findLastIndex(({ kind, indent, text }) => kind !== "row" && !indent && entryOf(text).time);
  for (const [i, line] of lines.entries()) {
    const heading = byLine.get(line);
    if (heading) {
      open = { ...heading, body: [] };
      days.push(open);
    } else if (
      open?.line &&
      endsDay(line, open.line, lines[i - 1] ?? line, days.length === headings.length && i > lastTimed)
    )
      open = undefined;
    else if (line.kind !== "code") open?.body.push(line);
  }
  return days;
}

/** Where the numbers start again, as in an overview or a second plan, only the fullest run of days is read. */
function fullestRun(days: readonly TextDay[]): { run: TextDay[]; others: TextDay[] } {
  const runs: TextDay[][] = [];
  for (const day of days) {
    const run = runs.at(-1);
    const { number = Infinity, date } = day.mark;
    const { number: first = -1, date: firstDate } = run?.[0]?.mark ?? {};
    const isAgain =
      number <= first &&
      number < (run?.at(-1)?.mark.number ?? 0) &&
      (!date || !firstDate || date.day === firstDate.day);
    if (run && !isAgain) run.push(day);
    else runs.push([day]);
  }
  const size = (run: TextDay[]): number => run.reduce((sum, { body }) => sum + body.length + 1, 0);
  const [run = [], ...others] = runs.sort((a, b) => size(b) - size(a));
  return { run, others: others.flatMap(([first]) => first ?? []) };
}

/** The trip's first date, if the lines above its days give it with a year. A date alone could be about anything else. */
function statedStart(
  preamble: readonly TextLine[],
  count: number,
  options: ReadOptions,
): { date: string; isSure: boolean } | undefined {
  const dated = preamble.filter(
    ({ text }) => !/updated|posted|published|created|generated|written|更新|作成/i.test(text),
  );
  const found = dated.flatMap(({ text }) => datesIn(text)).filter(({ date }) => date.year);
  const { date, end } = found.find(({ end }) => end) ?? found[0] ?? {};
  if (!date) return undefined;
  const [dmy, mdy] = [dateOf(date, "dmy", ""), dateOf(date, "mdy", "")];
  const isAmbiguous = dmy && mdy && dmy !== mdy && !date.isDotted;
  const first = options.dateOrder ? { dmy, mdy }[options.dateOrder] : isAmbiguous ? undefined : (dmy ?? mdy);
  if (!first) return undefined;
  const last = end && dateOf(end, first === dmy ? "dmy" : "mdy", first);
  return { date: first, isSure: last === addDays(first, count - 1) };
}

/** The words after a day's mark are its title, unless they are all that the day has, or start with a time. */
function bodyOf({ line, mark: { rest }, body }: TextDay): { title?: string; body: TextLine[] } {
  if (!line || !rest) return { body };
  const hasStops = body.some((one) => {
    const isRemark = one.kind === "quote" || (one.kind === "text" && one.indent > line.indent && !isTimed(one));
    return one.text && !isRemark && !entryOf(one.text).label;
  });
  const entry = entryOf(rest);
  if (entry.part && !entry.rest) return { body: [{ ...line, kind: "text", level: NO_LEVEL, text: rest }, ...body] };
  const isEntry =
    entry.time ??
    (line.level === NO_LEVEL &&
      (!hasStops || (rest.length > LONGEST_TITLE && body.every(({ kind }) => kind === "text"))));
  if (isEntry) return { body: [{ ...line, kind: "item", level: NO_LEVEL, text: rest }, ...body] };
  if (rest.length <= LONGEST_TITLE) return { title: rest, body };
  const { title, details = "" } = titleOf(rest);
  return { title, body: [{ ...line, kind: "quote", level: NO_LEVEL, text: details }, ...body] };
}

/** A heading such as `Itinerary` says nothing that could be lost. */
const announcesDays = ({ kind, text }: TextLine): boolean => kind === "heading" && labelOf(text) === "plan";

/** A log or a list of releases has dates too, but they run backwards or over years. */
function isHistory(dates: readonly string[]): boolean {
  const steps = dates.slice(1).map((date, i) => daysBetween(dates[i] ?? date, date));
  return steps.filter((step) => step < 0 || step > LONGEST_RANGE).length * 2 > steps.length;
}

/** Returns nothing if the days turn out to hold no plan. */
export function readItinerary(
  { source, lines }: ParsedText,
  all: readonly TextDay[],
  options: ReadOptions,
): ImportedItems | undefined {
  if (options.startDate !== undefined && !isDate(options.startDate)) {
    throw new Refusal(message("error.invalid-request"), [
      problem("startDate", "problem.start-date", { value: options.startDate }),
    ]);
  }
  const { run, others } = fullestRun(all);
  const [first] = all;
  const isLetter =
    run.length === 1 &&
    first?.mark.number === undefined &&
    !first?.body.some((line) => line.kind === "item" || isTimed(line));
  const isAboutCode = source.some((line) => PROGRAM.test(line)) && !lines.some(isTimed);
  if (!first || isLetter || isAboutCode) return undefined;
  const top = (first.line ?? first.body[0])?.index ?? 0;
  const preamble = lines.filter(({ index, text }) => index < top && text).slice(0, 30);
  const marks = run.map(({ mark }) => mark);
  const stated =
    options.startDate || marks.some(({ date }) => date)
      ? undefined
      : statedStart(preamble, marks.at(-1)?.number ?? marks.length, options);
  const dating = datingOf(marks, {
    ...options,
    startDate: options.startDate ?? stated?.date,
    year: Number(/(?<![\d$€£¥,.])20[2-9]\d(?!\d)/.exec(preamble.map(({ text }) => text).join(" "))?.[0]) || undefined,
    isEastAsian: run.some(({ line }) => /[\u3040-\ud7af]/.test(line?.text ?? "")),
  });
  if (isHistory([...dating.dates.values()]) && marks.every(({ number, date }) => number === undefined && date))
    return undefined;
  const { usesStartDate, ambiguous, asks } = dating;
  const sheet: SheetPreview = { columns: [], usesStartDate, ambiguous, asks };
  if (asks && !options.mayAsk) throw sheetRefusal(sheet);
  const titleLine = titleLineOf(preamble);
  const title = titleLine?.text.slice(0, 200).replace(/[:：]$/, "") ?? planNameIn(preamble);
  if (asks) return { title, sheet };

  const warnings: Problem[] = others.map(({ line }) =>
    problem("", "text.days-again", { line: (line?.index ?? 0) + 1 }),
  );
  const structure = lines
    .filter((line) => line.kind === "rule" || line === titleLine || announcesDays(line))
    .map(({ index }) => index)
    .concat(ruleLinesOf(source));
  const events: ImportedEvent[] = [];
  const days = new Map<string, ImportedDay>();
  let stay: { name?: string; until: string } | undefined;
  for (const day of run) {
    const { mark, last, line } = day;
    const date = dating.dates.get(mark);
    const where = { line: (line?.index ?? 0) + 1, text: line?.text.slice(0, 80) ?? "" };
    if (!date) {
      warnings.push(problem("", "text.bad-date", where));
      continue;
    }
    const isWrongWeekday = mark.weekday !== undefined && mark.weekday !== weekdayOf(date);
    if (isWrongWeekday && !warnings.some(({ code }) => code === "text.weekday"))
      warnings.push(problem("", "text.weekday", { ...where, date }));
    const { title: dayTitle, body } = bodyOf(day);
    const content = readDay(body, date);
    const notes = content.notes.join("\n");
    const until = last?.date && dateOf(last.date, dating.order, date);
    const span = until ? daysBetween(date, until) : (last?.number ?? 0) - (mark.number ?? 0);
    const more = span > 0 && span <= LONGEST_RANGE ? span : 0;
    for (const event of content.events)
      events.push(more > 0 ? { ...event, guessed: [...(event.guessed ?? []), "date"] } : event);
    for (const index of content.structure) structure.push(index);
    if (content.stay !== undefined) {
      const isSame = SAME_STAY.test(content.stay);
      stay = {
        name: isSame ? stay?.name : content.stay,
        until: addDays(date, (more > 0 && nightsIn(mark.rest)) || Math.max(content.nights ?? 1, more + 1)),
      };
    }
    for (let i = 0; i <= more; i++) {
      const on = addDays(date, i);
      const known = days.get(on) ?? { date: on, lines: [] };
      days.set(on, known);
      known.title ??= dayTitle;
      if (stay?.name && on < stay.until) known.stay = { name: stay.name };
      if ((stated && !stated.isSure && mark.weekday === undefined) || isWrongWeekday) known.guessed = ["date"];
      if (content.isStayGuessed) known.guessed = [...(known.guessed ?? []), "kind"];
      if (notes && i === 0) known.description = known.description ? `${known.description}\n${notes}` : notes;
      for (const index of line ? [line.index, ...content.lines] : content.lines) known.lines?.push(index);
    }
    checkCounts(events.length, days.size);
  }
  return {
    title,
    events: withDoubts(events, lines),
    days: [...days.values()],
    sheet,
    warnings,
    source: { lines: source, structure },
  };
}
