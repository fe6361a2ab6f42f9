// Reads the lines under a day's heading as its stops, its stay and its notes.
import type { ImportedEvent } from "../../review/items/items.ts";
import { modeOf } from "../../trip/records/kinds.ts";
import { roleOf } from "../sheet/headers.ts";
import { journeyMode } from "../sheet/journeys.ts";
import { isBlank } from "../sheet/words.ts";
import { fitBetweenTimes, timesOn } from "./day-times.ts";
import { type DayLine, type Entry, laterTimeOf, saysWhen } from "./entry.ts";
import { isAdvice, isChat, isNoLodging, type Label, labelOf, mealOf } from "./labels.ts";
import { BOLD_LEVEL, NO_LEVEL, type TextLine } from "./markdown.ts";
import { isProse, withSentences } from "./sentences.ts";
import { rowEntries } from "./tables.ts";
import { hasName, titleOf } from "./titles.ts";

export interface DayContent {
  events: ImportedEvent[];
  notes: string[];
  stay?: string;
  /** How long the stay lasts, if it says. */
  nights?: number;
  /** The lines that went into the notes or the stay. */
  lines: number[];
  /** Labels and rules, which belong to no one stop. */
  structure: number[];
}

/** What a label such as `Morning` or `Tips:` says about the lines under it. */
interface Section extends Pick<Entry, "time" | "part" | "meal" | "label"> {
  line: TextLine;
  /** Something has been read under it. */
  isUsed?: boolean;
}

/** `detail` goes to the stop before it, and `note` to the day. A `theme` is a section whose words are kept as a note. */
type Role = "stop" | "detail" | "note" | "stay" | "section" | "theme";

const TIME_FIELD = /^\p{L}+ ?[:：] ?./u;
const NIGHTS = /(?<![\d/])(\d\d?) ?(?:nights|nächte|nuits|noches|notti|noites|晚|泊|박)/i;
const LONGEST_STAY = 70;
const LONGEST_WITHOUT_NAME = 70;

const isTitle = ({ level, kind, text }: TextLine): boolean =>
  level < NO_LEVEL || (kind !== "row" && /[:：]$/.test(text));

/** Whether a line lies under another: indented further, under its heading, or in the list that it introduces. */
function isUnder(line: TextLine, above: TextLine): boolean {
  if (line.level < NO_LEVEL || above.level < NO_LEVEL) return line.level > above.level;
  if (line.kind === "quote" || line.indent > above.indent + 1) return true;
  return above.kind === "text" && (line.kind === "item" || line.kind === "row");
}

/** Whether a section goes on at this line. People do not always indent what they put under a label. */
function continues({ line: above, label, part, time, isUsed }: Section, line: DayLine): boolean {
  const isAside = label !== undefined && label !== "plan";
  const isLevel = line.indent <= above.indent;
  if (isAside && saysWhen(line) && above.level >= BOLD_LEVEL && isLevel && line.kind !== "item") return false;
  if (!line.entry.rest && line.entry.part && above.level >= line.level && isLevel) return false;
  if (isUnder(line, above)) return true;
  if (time && !part && line.entry.time) return false;
  if (isTitle(line) || (isAside && (above.kind === "item" || saysWhen(line)))) return false;
  if (above.kind === "item" && !part && !time) return false;
  return !isUsed || !line.followsGap || !isAside;
}

/** Whether a line only gives a theme to the stops under it, as `Morning: The old town` does. */
function isTheme(line: DayLine, next: DayLine): boolean {
  const { time, part, meal } = line.entry;
  const isNextTimed = Boolean(next.entry.time && next.entry.rest);
  if (time && !part) return time.end !== undefined && isNextTimed;
  if (isNextTimed || next.entry.part) return !meal && (isTitle(line) || next.indent > line.indent);
  return part !== undefined && isTitle(line) && next.kind === "item" && next.entry.label !== "remark";
}

/** An item that is a name in bold, and no label. */
const isBoldName = ({ kind, bold: [bold], text, entry }: DayLine): boolean =>
  kind === "item" && bold === text && !entry.label && !/[:：]/.test(text);

class DayReader {
  readonly content: DayContent = { events: [], notes: [], lines: [], structure: [] };
  readonly #date: string;
  /** The day's stops are in a list or say when they are, so its plain lines are remarks. */
  readonly #isListed: boolean;
  #sections: Section[] = [];
  #open?: { event: ImportedEvent; line: DayLine };
  #latest = 0;

  constructor(date: string, isListed: boolean) {
    this.#date = date;
    this.#isListed = isListed;
  }

  read(line: DayLine, next: DayLine | undefined): void {
    this.#sections = this.#sections.filter((section) => continues(section, line));
    const { entry } = line;
    const label = entry.label ?? (isTitle(line) && !saysWhen(line) ? this.#titleLabel(line) : undefined);
    const role = this.#roleOf(line, next, label);
    if (role === "section" || role === "theme") {
      this.#sections.push({ ...entry, label, line });
      this.#open = undefined;
    } else for (const section of this.#sections) section.isUsed ||= role !== "stop" && section.label !== undefined;

    if (role === "stop") this.#addStop(line);
    else if (role === "stay") this.#addStay(line);
    else if (role === "detail" && this.#open) this.#addDetail(this.#open.event, line);
    else if (role === "section" && label !== "remark") this.content.structure.push(line.index);
    else this.#addNote(line);
    if (role === "stay" || (role === "note" && label === "remark")) {
      this.#sections.push({
        line: { ...line, kind: role === "stay" ? "item" : line.kind, level: NO_LEVEL },
        label: "remark",
        isUsed: true,
      });
      if (line.kind !== "item" && !(next && isUnder(next, line) && next.indent > line.indent)) this.#sections.pop();
    }
  }

  /** After a timetable, a list under words and a colon is of suggestions, whatever the words. */
  #titleLabel({ text }: DayLine): Label | undefined {
    return labelOf(text) ?? (this.#latest > 0 && /[:：]$/.test(text) ? "remark" : undefined);
  }

  #roleOf(line: DayLine, next: DayLine | undefined, label: Label | undefined): Role {
    const { entry } = line;
    const section = this.#sections.at(-1);
    const above = this.#open?.line;
    const isInside = above !== undefined && isUnder(line, above);
    const hasBody = next !== undefined && isUnder(next, line);
    if (entry.label === "stay" && entry.rest && !entry.time) return "stay";
    if (section?.label === "stay" && !section.isUsed)
      return next?.kind === "item" && next.indent === line.indent ? "note" : "stay";
    if (section?.label === "remark" || section?.label === "stay") return "note";
    const isItsTime =
      TIME_FIELD.test(line.text) &&
      entry.time &&
      !entry.rest &&
      above &&
      this.#open?.event.start?.minutes === undefined;
    if (isItsTime) return "detail";
    if (isInside && !this.#standsAlone(line, above)) return "detail";
    if (label && isTitle(line) && (!entry.label || /[:：]$/.test(line.text))) return "section";
    if (!entry.rest) return entry.meal && !hasBody ? "stop" : "section";
    if (hasBody && isTheme(line, next)) return "theme";
    if (label === "remark" && !entry.time)
      return section && !line.followsGap && line.kind === above?.kind ? "detail" : "note";
    if (saysWhen(line)) return "stop";
    if (section?.meal && section.isUsed) return "detail";
    if ((label ?? section?.label) === "transport")
      return (journeyMode(titleOf(line.text).title) ?? laterTimeOf(line.text)) ? "stop" : "note";
    return this.#plainRoleOf(line, section);
  }

  /** Whether a line under a stop is a stop too. `Time: 9:00` is not, since it has nothing but the time. */
  #standsAlone(line: DayLine, above: DayLine): boolean {
    const { time, part, meal, rest } = line.entry;
    if (time ?? part) return rest !== "" || (!TIME_FIELD.test(line.text) && line.indent <= above.indent);
    return above.level < NO_LEVEL && (meal !== undefined || (!saysWhen(above) && isBoldName(line)));
  }

  /** The role of a line that has no time and no label. */
  #plainRoleOf(line: DayLine, section: Section | undefined): Role {
    const { kind, level, text, followsGap } = line;
    if (kind === "quote" || isAdvice(text) || isChat(text) || !/\p{L}/u.test(text)) return "note";
    if (section && !section.isUsed) return "stop";
    if (text.length > LONGEST_WITHOUT_NAME && !hasName(text) && line.bold.length === 0) return "note";
    const open = this.#open;
    const isAfterTime = open?.event.start?.minutes !== undefined && !open.event.guessed;
    // In a timetable, a picture before a line without a time marks an address or a price.
    if (line.hasEmojiBullet && isAfterTime) return "detail";
    if (kind !== "text" || level < NO_LEVEL) return "stop";
    const isListing = !this.#isListed || (!followsGap && open?.line.kind === "text");
    if (isListing && !isAfterTime && !isProse(line)) return "stop";
    return !followsGap || section || (isAfterTime && open.line.followsGap) ? "detail" : "note";
  }

  #addNote({ text, links, index }: DayLine): void {
    this.content.notes.push([text, ...links].join(" "));
    this.content.lines.push(index);
  }

  #addDetail(event: ImportedEvent, { text, links, index, entry }: DayLine): void {
    const words = [text, ...links].join("\n");
    event.details = event.details ? `${event.details}\n${words}` : words;
    if (event.lines?.at(-1) !== index) event.lines?.push(index);
    if (entry.time && event.start?.minutes === undefined) this.#setTime(event, entry);
    const [, label = "", name] = /^([^:：]{1,20})[:：] ?(.{1,80})$/.exec(text) ?? [];
    if (name && roleOf(label) === "place" && !event.mode) event.place ??= { name: titleOf(name).title };
  }

  #setTime(event: ImportedEvent, { time, part }: Pick<Entry, "time" | "part">): void {
    if (!time) return;
    Object.assign(event, timesOn(this.#date, time, part ?? event.partOfDay, this.#latest));
    this.#latest = event.start?.minutes ?? 0;
  }

  #addStay(line: DayLine): void {
    const { title, details } = titleOf(line.entry.rest, line.bold);
    const isNamed = !isBlank(title) && !isNoLodging(title) && title.length < LONGEST_STAY && !this.content.stay;
    if (isNamed) Object.assign(this.content, { stay: title, nights: Number(NIGHTS.exec(line.text)?.[1]) || undefined });
    if (isNamed && !details && line.links.length === 0) this.content.lines.push(line.index);
    else this.#addNote(line);
    this.#open = undefined;
  }

  #addStop(line: DayLine): void {
    const { entry } = line;
    const fresh = this.#sections.filter(({ isUsed }) => !isUsed);
    const part = entry.part ?? this.#sections.findLast((section) => section.part)?.part;
    const meal = entry.meal ?? fresh.findLast((section) => section.meal)?.meal;
    const timed = fresh.findLast((section) => section.time);
    // The hours of a whole morning start its first stop, and do not end it.
    const above = timed?.time && timed.part ? { ...timed.time, end: undefined, isGuess: true } : timed?.time;
    const later = entry.time ? undefined : laterTimeOf(entry.rest);
    const words = titleOf(later?.rest || entry.rest, line.bold);
    const title = [meal, words.title].filter(Boolean).join(/[\u3040-\ud7af]$/.test(meal ?? "") ? "：" : ": ");
    if (!title) {
      this.#addNote(line);
      return;
    }
    const journey = journeyMode(title) ?? (entry.label === "transport" ? modeOf(title) : undefined);
    // A walk to a sight is the visit.
    const mode = journey === "walk" ? undefined : journey;
    const eaten = mode ? undefined : mealOf(title);
    const event: ImportedEvent = {
      title,
      path: String(line.index + 1),
      kind: mode ? "travel" : eaten && "meal",
      mode,
      details: [words.details, ...(line.remarks ?? []), ...line.links].filter(Boolean).join("\n") || undefined,
      place: line.place && !mode ? { name: line.place } : undefined,
      start: { date: this.#date },
      partOfDay: meal ? eaten : (part ?? eaten),
      lines: [line.index],
    };
    this.#setTime(event, { time: entry.time ?? later?.time ?? above, part });
    for (const section of this.#sections) section.isUsed = true;
    this.content.events.push(event);
    this.#open = { event, line };
  }
}

export function readDay(body: readonly TextLine[], date: string): DayContent {
  const { lines: whole, headers } = rowEntries(body.filter(({ text }) => text));
  const lines = withSentences(whole);
  const isListed = lines.some(
    (line) => !line.entry.label && (line.kind === "item" || line.kind === "row" || line.entry.time),
  );
  const reader = new DayReader(date, isListed);
  for (const [i, line] of lines.entries()) reader.read(line, lines[i + 1]);
  fitBetweenTimes(reader.content.events);
  return { ...reader.content, structure: [...reader.content.structure, ...headers] };
}
