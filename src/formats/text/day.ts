// Reads the lines under a day's heading as its stops, its stay and its notes.
import type { ImportedEvent, PartOfDay } from "../../review/items/items.ts";
import { DEFAULT_DURATION } from "../../trip/queries.ts";
import { modeOf } from "../../trip/records/kinds.ts";
import { DAY_MINUTES } from "../../trip/time/dates.ts";
import { journeyMode } from "../sheet/journeys.ts";
import { isBlank } from "../sheet/words.ts";
import { type Entry, type EntryTime, entryOf, laterTimeOf } from "./entry.ts";
import { isAdvice, isChat, isMealLabel, type Label, labelOf, mealOf } from "./labels.ts";
import { NO_LEVEL, type TextLine } from "./markdown.ts";
import { rowEntries } from "./tables.ts";
import { SENTENCE_END, titleOf } from "./titles.ts";

export interface DayContent {
  events: ImportedEvent[];
  notes: string[];
  stay?: { name: string; lines: number[] };
  /** The lines that went into the notes or the stay. */
  lines: number[];
  /** Labels and rules, which belong to no one stop. */
  structure: number[];
}

/** A line with what it says. A table's row carries its other cells as `remarks`. */
export interface DayLine extends TextLine {
  entry: Entry;
  remarks?: string[];
}

/** What a label such as `Morning` or `Tips:` says about the lines under it. */
interface Section extends Pick<Entry, "time" | "part" | "meal"> {
  line: TextLine;
  label?: Label;
  isUsed?: boolean;
}

const NOON = DAY_MINUTES / 2;
const LONGEST_PLAIN_ENTRY = 90;
const NO_LODGING =
  /^(?:n\/?a|none|no\b|tb[adc]|home|on ?board|(?:on |in )?(?:the )?(?:overnight |night )?(?:flight|plane|train|bus|ferry)\b|無|无|なし|[機机]上|溫暖的家)|\bor\b|或/i;

const isPlaced = ({ entry }: DayLine): boolean => Boolean(entry.time ?? entry.part ?? entry.meal);
const isTitle = (line: TextLine): boolean =>
  line.level < NO_LEVEL || (line.kind === "text" && /[:：]$/.test(line.text));
const isProse = ({ text }: TextLine): boolean =>
  text.length > LONGEST_PLAIN_ENTRY || text.split(SENTENCE_END).filter(Boolean).length > 1;

/** Whether a line lies under another: indented further, under its heading, or in the list that it introduces. */
function isUnder(line: TextLine, above: TextLine): boolean {
  if (line.level < NO_LEVEL || above.level < NO_LEVEL) return line.level > above.level;
  if (line.kind === "quote" || line.indent > above.indent + 1) return true;
  return above.kind === "text" && (line.kind === "item" || line.kind === "row");
}

/** Splits a paragraph into the sentences that name a stop, by bold words or by saying when. Others follow as remarks. */
function sentencesOf(line: DayLine): DayLine[] {
  const parts: DayLine[] = [];
  for (const sentence of line.text.split(/(?<=[\p{L}\d)]{4}[.!]) (?=\p{Lu})|(?<=[。！])/u)) {
    const bold = line.bold.filter((words) => sentence.includes(words));
    const entry = entryOf(sentence, bold);
    const isStop =
      entry.time ?? entry.part ?? laterTimeOf(sentence) ?? bold.find((words) => /^[\p{Lu}\p{Lo}]/u.test(words));
    parts.push({
      ...line,
      kind: isStop ? "item" : "quote",
      text: sentence,
      bold,
      entry,
      links: parts.length > 0 ? [] : line.links,
    });
  }
  return parts;
}

class DayReader {
  readonly content: DayContent = { events: [], notes: [], lines: [], structure: [] };
  readonly #date: string;
  #sections: Section[] = [];
  #open?: { event: ImportedEvent; line: DayLine };
  #latest = 0;

  constructor(date: string) {
    this.#date = date;
  }

  /** `isListed` says that the day's stops are in a list or have times, so that its plain lines are remarks. */
  read(line: DayLine, next: DayLine | undefined, isListed: boolean): void {
    const { entry } = line;
    if (line.kind === "rule" || !line.text) {
      this.content.structure.push(line.index);
      return;
    }
    this.#closeSections(line);
    const section = this.#sections.at(-1);
    const isInside = this.#open !== undefined && isUnder(line, this.#open.line);
    const isAside = section?.label === "remark" || section?.label === "stay";
    const titled = isTitle(line) && !isPlaced(line) ? labelOf(line.text) : undefined;
    const hasBody = next !== undefined && isUnder(next, line);
    if (entry.label === "stay" && entry.rest && !entry.time) this.#stay(line, entry.rest);
    else if (section?.label === "stay" && !section.isUsed) {
      section.isUsed = true;
      if (next?.kind === "item" && next.indent === line.indent) this.#note(line);
      else this.#stay(line, line.text);
    } else if (isAside) this.#remark(line, isInside);
    else if (isInside && !entry.time && !entry.part && !(entry.meal && this.#open?.line.level !== NO_LEVEL))
      this.#remark(line, true);
    else if (titled || (!entry.rest && (!entry.meal || hasBody))) this.#openSection(line, titled ?? entry.label);
    else if (hasBody && this.#groups(line, next)) {
      this.#openSection(line);
      this.#note(line);
    } else if (entry.label === "remark" && !entry.time) {
      this.#remark(line, section?.time !== undefined);
      if (hasBody) this.#sections.push({ line, label: "remark" });
    } else if (isPlaced(line)) this.#stop(line);
    else if (entry.label === "transport" || section?.label === "transport") {
      if (journeyMode(titleOf(line.text).title) ?? laterTimeOf(line.text)) this.#stop(line);
      else this.#note(line);
    } else if (line.kind === "quote" || isAdvice(line.text) || isChat(line.text) || !/\p{L}/u.test(line.text))
      this.#remark(line, false);
    else if (
      line.kind !== "text" ||
      line.level < NO_LEVEL ||
      (section && !section.isUsed) ||
      (!isListed && !isProse(line))
    )
      this.#stop(line);
    else if (section?.part && !line.followsGap && !isProse(line) && this.#open?.line.kind === "text") this.#stop(line);
    else this.#remark(line, this.#open !== undefined && (!line.followsGap || section !== undefined));
  }

  /** Whether a line only gives a theme to the stops under it, as `Morning: The old town` does. */
  #groups(line: DayLine, next: DayLine): boolean {
    if (line.entry.time && !line.entry.part) return line.entry.time.end !== undefined && next.entry.time !== undefined;
    if (next.entry.time || next.entry.part) return !line.entry.meal && (isTitle(line) || next.indent > line.indent);
    return line.entry.part !== undefined && isTitle(line) && next.kind === "item" && next.entry.label !== "remark";
  }

  #closeSections(line: DayLine): void {
    this.#sections = this.#sections.filter((section) => {
      const { line: above, label, isUsed } = section;
      if (
        label &&
        label !== "plan" &&
        (line.entry.time ?? line.entry.part) &&
        above.level >= 7 &&
        line.indent <= above.indent &&
        line.kind !== "item"
      )
        return false;
      if (!line.entry.rest && line.entry.part && above.level >= line.level && line.indent <= above.indent) return false;
      if (isUnder(line, above)) return true;
      const isSibling =
        line.level === NO_LEVEL && !isTitle(line) && (above.kind !== "item" || (!label && section.part !== undefined));
      return isSibling && (!isUsed || !line.followsGap || !label) && !(label && isPlaced(line));
    });
  }

  #openSection(line: DayLine, label?: Label): void {
    const { time, part, meal } = line.entry;
    this.#sections.push({ line, time, part, meal, label });
    this.#open = undefined;
    if (label === "remark") this.#note(line);
    else this.content.structure.push(line.index);
  }

  #note({ text, links, index }: DayLine): void {
    this.content.notes.push([text, ...links].join(" "));
    this.content.lines.push(index);
  }

  #remark(line: DayLine, isOfStop: boolean): void {
    const event = isOfStop ? this.#open?.event : undefined;
    if (!event) {
      this.#note(line);
      return;
    }
    event.details = [event.details, line.text, ...line.links].filter(Boolean).join("\n");
    event.lines?.push(line.index);
    const time =
      /^(?:time|時間|时间) ?[:：]/i.test(line.text) &&
      !event.start?.minutes &&
      entryOf(line.text.replace(/^[^:：]+[:：] ?/, "")).time;
    if (time) Object.assign(event, this.#times(time, event.partOfDay));
  }

  #stay(line: DayLine, words: string): void {
    const { title, details } = titleOf(words, line.bold);
    const isNamed = !isBlank(title) && !NO_LODGING.test(title) && title.length < 70 && !this.content.stay;
    if (isNamed) this.content.stay = { name: title, lines: [line.index] };
    if (isNamed && !details && line.links.length === 0) this.content.lines.push(line.index);
    else this.#note(line);
    this.#open = undefined;
    this.#sections.push({ line: { ...line, kind: "item" }, label: "remark", isUsed: true });
  }

  /** Moves a time past noon or midnight where the day's order, or its part, calls for that. */
  #times(time: EntryTime, part?: PartOfDay): Pick<ImportedEvent, "start" | "end" | "guessed"> {
    const isLate = part
      ? part !== "morning" && (part !== "midday" || time.start < 240)
      : time.start + 60 < this.#latest && time.start + NOON >= this.#latest;
    let shift = time.isAmbiguous && isLate ? NOON : 0;
    if (time.start + shift < 300 && this.#latest >= 1080) shift = DAY_MINUTES;
    const minutes = time.start + shift;
    const ends = time.end === undefined ? undefined : time.end + shift;
    this.#latest = minutes;
    return {
      start: { date: this.#date, minutes },
      end: ends === undefined ? undefined : { date: this.#date, minutes: ends < minutes ? ends + DAY_MINUTES : ends },
      guessed: shift > 0 || time.isGuess ? ["time"] : undefined,
    };
  }

  #stop(line: DayLine): void {
    const { entry } = line;
    const inherited = <Key extends "time" | "part" | "meal">(key: Key): Section[Key] | undefined =>
      this.#sections.findLast((section) => section[key] && (key === "part" || !section.isUsed))?.[key];
    const later = entry.time ? undefined : laterTimeOf(entry.rest);
    const above = inherited("time");
    const isShared = above && inherited("part") !== undefined;
    const time = entry.time ?? later?.time ?? (isShared ? { ...above, end: undefined, isGuess: true } : above);
    const meal = entry.meal ?? inherited("meal");
    const words = titleOf(later?.rest || entry.rest, line.bold);
    const title = [meal, words.title].filter(Boolean).join(/[\u3040-\ud7af]$/.test(meal ?? "") ? "：" : ": ");
    if (!title) {
      this.#note(line);
      return;
    }
    const mode = journeyMode(title) ?? (entry.label === "transport" ? modeOf(title) : undefined);
    const eaten = mode ? undefined : mealOf(title);
    const part = entry.part ?? inherited("part");
    const event: ImportedEvent = {
      title,
      path: String(line.index + 1),
      kind: mode ? "travel" : eaten && "meal",
      mode,
      details: [words.details, ...(line.remarks ?? []), ...line.links].filter(Boolean).join("\n") || undefined,
      lines: [line.index],
      ...(time
        ? this.#times(time, part ?? eaten)
        : { start: { date: this.#date }, partOfDay: (isMealLabel(meal ?? title) && eaten) || (part ?? eaten) }),
    };
    for (const section of this.#sections) section.isUsed = true;
    this.content.events.push(event);
    this.#open = { event, line };
  }
}

/** Shares the time until the next stated time among the stops before it, if their usual lengths would overrun it. */
function fitBetweenTimes(events: readonly ImportedEvent[]): void {
  let first = -1;
  for (const [i, { start }] of events.entries()) {
    if (start?.minutes === undefined) continue;
    const { start: from, end } = events[first] ?? {};
    const open = events.slice(end ? first + 1 : first, i);
    const share = Math.floor((start.minutes - ((end ?? from)?.minutes ?? Number.NaN)) / open.length);
    if (share >= 0 && share < DEFAULT_DURATION) for (const event of open) event.duration = share;
    first = i;
  }
}

export function readDay(body: readonly TextLine[], date: string): DayContent {
  const reader = new DayReader(date);
  const { lines, headers } = rowEntries(body);
  const isListed = lines.some((line) => !line.entry.label && (line.kind === "item" || isPlaced(line)));
  const isTold =
    !lines.some((line) => line.kind === "item" && !line.entry.label) &&
    !lines.some((line) => !line.entry.rest && isPlaced(line));
  const split = lines.flatMap((line) => {
    const isLabelled = line.entry.label ?? (isPlaced(line) && /^.{0,40}(?:[:：]| [-–—] )/.test(line.text));
    return isTold &&
      line.kind === "text" &&
      line.level === NO_LEVEL &&
      !isLabelled &&
      (isProse(line) || (/[.。]$/.test(line.text) && line.bold.length > 0)) &&
      !line.entry.time
      ? sentencesOf(line)
      : line;
  });
  for (const [i, line] of split.entries()) reader.read(line, split[i + 1], isListed || split.length > lines.length);
  fitBetweenTimes(reader.content.events);
  return { ...reader.content, structure: [...reader.content.structure, ...headers] };
}
