// Reads the lines under a day's heading as its stops, its stay and its notes.
import { type ImportedEvent, withGuess } from "../../review/items/items.ts";
import type { ColumnRole } from "../../review/sheet-columns.ts";
import { modeOf } from "../../trip/records/kinds.ts";
import { DAY_MINUTES } from "../../trip/time/dates.ts";
import { roleOf } from "../sheet/headers.ts";
import { journeyMode } from "../sheet/journeys.ts";
import { isBlank } from "../sheet/words.ts";
import { type Layout, layoutOf } from "./day-layout.ts";
import { fitBetweenTimes, NOON, timesOn } from "./day-times.ts";
import { type DayLine, type Entry, hintsWhen, laterTimeOf, onlyTimeOf, saysWhen } from "./entry.ts";
import {
  hasPlaceWord,
  isAction,
  isChoice,
  isField,
  isLodgingName,
  isMealSummary,
  isProper,
  isReference,
  isRemark,
  namesStop,
} from "./evidence.ts";
import {
  checkInOf,
  isAdvice,
  isChat,
  isNoLodging,
  type Label,
  labelOf,
  mealOf,
  nightsIn,
  SAME_STAY,
} from "./labels.ts";
import { takeStatedLength } from "./lengths.ts";
import { NO_LEVEL, type TextLine } from "./markdown.ts";
import { continues, isName, isTheme, isTitle, isUnder, type Section } from "./sections.ts";
import { isProse, withSentences } from "./sentences.ts";
import { rowEntries } from "./tables.ts";
import { hasName, titleOf } from "./titles.ts";

export interface DayContent {
  events: ImportedEvent[];
  notes: string[];
  /** Empty if the day has a stay that it does not name. */
  stay?: string;
  /** The stay is only a hotel's name at the end of the day, which could be a sight. */
  isStayGuessed?: boolean;
  /** How long the stay lasts, if it says. */
  nights?: number;
  /** The lines that went into the notes or the stay. */
  lines: number[];
  /** Labels and rules, which belong to no one stop. */
  structure: number[];
}

/** `detail` goes to the stop before it, and `note` to the day. A `theme` is a section whose words are kept as a note. */
type Role = "stop" | "detail" | "note" | "stay" | "section" | "theme";

const TIME_FIELD = /^\p{L}+ ?[:：] ?./u;
const LONGEST_STAY = 70;
const LONGEST_VISIT = 12 * 60;
const LONGEST_WITHOUT_NAME = 70;

/** An item that is a name in bold, and no label. */
const isBoldName = ({ kind, bold: [bold], text, entry }: DayLine): boolean =>
  kind === "item" && bold === text && !entry.label && !/[:：]/.test(text);

class DayReader {
  readonly content: DayContent = { events: [], notes: [], lines: [], structure: [] };
  readonly #date: string;
  readonly #layout: Layout;
  #sections: Section[] = [];
  #open?: { event: ImportedEvent; line: DayLine };
  #latest = 0;
  #checkIn?: string;

  constructor(date: string, layout: Layout) {
    this.#date = date;
    this.#layout = layout;
  }

  read(line: DayLine, next: DayLine | undefined): void {
    this.#sections = this.#sections.filter((section) => continues(section, line));
    const { entry } = line;
    const label = entry.label ?? (isTitle(line) && !saysWhen(line) ? this.#titleLabel(line, next) : undefined);
    const isOption = isTitle(line) && isChoice(line.text) && /[:：]./.test(line.text);
    const role = isOption ? "theme" : this.#roleOf(line, next, label);
    if (role === "section" || role === "theme") {
      this.#sections.push({ ...entry, label: isOption ? undefined : label, line });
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

  /** A hotel that the day checks in to is its stay, unless another is named. An area, as in `Stay: Shinjuku`, is not one. */
  finish(): DayContent {
    const { stay, events } = this.content;
    for (const event of events) takeStatedLength(event);
    fitBetweenTimes(events);
    const isBetter = !stay || (!isLodgingName(stay) && isLodgingName(this.#checkIn ?? ""));
    return { ...this.content, stay: (isBetter && this.#checkIn) || stay };
  }

  /** After a timetable, a list under words and a colon is of suggestions, unless its times go on from there. */
  #titleLabel({ text, level }: DayLine, next: DayLine | undefined): Label | undefined {
    if (/[:：]./.test(text)) return undefined;
    // Where one heading announces the stops, those beside it are about something else.
    if (level === this.#layout.planLevel && !hasPlaceWord(text) && !isAction(text)) return labelOf(text) ?? "remark";
    const goesOn = (next?.entry.time?.start ?? 0) > this.#latest;
    return (
      labelOf(text) ?? (this.#latest > 0 && /[:：]$/.test(text) && !goesOn && !isAction(text) ? "remark" : undefined)
    );
  }

  #roleOf(line: DayLine, next: DayLine | undefined, label: Label | undefined): Role {
    const { entry } = line;
    const section = this.#sections.at(-1);
    const above = this.#open?.line;
    const isInside = above !== undefined && isUnder(line, above);
    const hasBody = next !== undefined && isUnder(next, line);
    if (entry.label === "stay" && entry.rest && !entry.time) return "stay";
    if (isMealSummary(line.text)) return "note";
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
    if (line.hasBedEmoji && !entry.time && !isAction(line.text) && hasName(line.text) && !isRemark(line.text))
      return "stay";
    if (isInside && !this.#standsAlone(line, above)) return "detail";
    if (label && isTitle(line) && (!entry.label || /[:：]$/.test(line.text))) return "section";
    if (!entry.rest)
      return entry.meal && !hasBody && !(isTitle(line) && next?.kind === "text" && !saysWhen(next))
        ? "stop"
        : "section";
    const leadsOn = hasBody || (next !== undefined && entry.part && !entry.time && isTitle(line) && next.entry.time);
    if (leadsOn && label !== "remark" && isTheme(line, next)) return "theme";
    if (line === this.#layout.night) return hintsWhen(line) ? "note" : "stay";
    if (!saysWhen(line) && (line.fileLinks?.includes(line.text) || isReference(line.text))) return "detail";
    if (!saysWhen(line) && isField(line.text) && this.#isBelowTimetable(line)) return "note";
    if (label === "remark" && !entry.time)
      return section && !line.followsGap && line.kind === above?.kind ? "detail" : "note";
    if (entry.meal && this.#isAboveTimetable(line) && mealOf(entry.meal) !== "morning") return "note";
    if (saysWhen(line) && !(hintsWhen(line) && isRemark(line.text))) return "stop";
    if (section?.meal && section.isUsed) return "detail";
    if ((label ?? section?.label) === "transport")
      return (journeyMode(titleOf(line.text).title) ?? laterTimeOf(line.text)) ? "stop" : "note";
    return this.#plainRoleOf(line, next, section);
  }

  /** Whether a line comes before a timetable that starts in the morning, where a day is summed up. */
  #isAboveTimetable({ index }: DayLine): boolean {
    const { isTimetable, firstTimed } = this.#layout;
    return isTimetable && index < (firstTimed?.index ?? 0) && (firstTimed?.entry.time?.start ?? 0) < NOON;
  }

  /** Whether a line is outside a day's table of times, or heads a part after its last time. Such a line elaborates. */
  #isBelowTimetable({ kind, level, index }: DayLine): boolean {
    const { isTimetable, lastTimed } = this.#layout;
    if (!lastTimed || index < lastTimed.index) return false;
    return lastTimed.kind === "row" ? kind !== "row" : isTimetable && level < lastTimed.level;
  }

  /** Whether anything but its place in the text shows that a line is a stop. */
  #isSure(line: DayLine, hasTime: boolean, isUnderLabel: boolean): boolean {
    const { rest } = line.entry;
    if (this.#sections.some((section) => isChoice(section.line.entry.rest))) return false;
    if (hasTime) return !/^(?:or|或) ?[:：]/i.test(rest);
    if (this.#isBelowTimetable(line)) return false;
    if (line.fileLinks || (!isUnderLabel && line.index < (this.#layout.firstAnnounced?.index ?? 0))) return false;
    if (line.entry.meal) return !isChoice(rest);
    if (saysWhen(line)) return !rest || (!isRemark(rest) && !isChoice(rest));
    if ((line.kind !== "item" || line.hasEmojiBullet) && this.#isAboveTimetable(line)) return false;
    return (
      namesStop(line) || (isUnderLabel && (line.bold.length > 0 || /^\p{Lu}[^\s:]*(?: [^\s:]+){0,2}$/u.test(rest)))
    );
  }

  /** Whether a line under a stop is a stop too. `Time: 9:00` is not, since it has nothing but the time. */
  #standsAlone(line: DayLine, above: DayLine): boolean {
    const { time, part, meal, label, rest } = line.entry;
    if (line.kind === "text" && line.indent > above.indent && hintsWhen(line)) return false;
    if (time && above.entry.time && line.indent > above.indent && /^\p{L}+[:：]/u.test(line.text)) return false;
    if (time ?? part) return rest !== "" || (!TIME_FIELD.test(line.text) && line.indent <= above.indent);
    if (!isTitle(above)) return false;
    const isSight = isBoldName(line) || (line.kind === "item" && !label && isName(line) && hasPlaceWord(rest));
    return (meal !== undefined && above.level < NO_LEVEL) || (!saysWhen(above) && isSight);
  }

  /** Whether a line ends in a time that follows a stop whose line did too, as in a timetable written that way. */
  #endsWithLaterTime({ text }: DayLine): boolean {
    const above = this.#open?.line;
    if (!above || above.entry.time || above.kind !== "text" || !laterTimeOf(above.text)) return false;
    return laterTimeOf(text)?.time.isGuess === false;
  }

  /** The role of a line that has no time and no label. */
  #plainRoleOf(line: DayLine, next: DayLine | undefined, section: Section | undefined): Role {
    const { kind, level, text, followsGap } = line;
    const { isListed, isTimetable, firstPart, last } = this.#layout;
    if (kind === "quote" || (line.isItalic && kind === "text" && !this.#open)) return "note";
    if (isRemark(text)) return isAdvice(text) || isChat(text) ? "note" : "detail";
    if (kind === "text" && !isProse(line) && !isField(text) && this.#endsWithLaterTime(line)) return "stop";
    if (line === last && isLodgingName(titleOf(text, line.bold).title)) return "stay";
    if (section && !section.isUsed) return "stop";
    const isAboveParts = kind === "text" && firstPart !== undefined && line.index < firstPart.index;
    const isFirst = this.content.events.length === 0;
    const isSubtitle = isFirst && kind === "text" && !followsGap && next?.followsGap && !isProper(text);
    if ((isAboveParts || isSubtitle) && !isAction(text)) return "note";
    if (!namesStop(line) && (isTimetable || (isFirst && kind === "text" && line !== last && !/[:：]/.test(text))))
      return "detail";
    if (text.length > LONGEST_WITHOUT_NAME && !hasName(text) && line.bold.length === 0) return "note";
    const open = this.#open;
    const isAfterTime = open?.event.start?.minutes !== undefined && !open.event.guessed;
    // In a timetable, a picture before a line without a time marks an address or a price.
    if (line.hasEmojiBullet && isAfterTime) return "detail";
    const isAnnounced = line.entry.rest !== text;
    if (kind !== "text" || level < NO_LEVEL || isAnnounced) return "stop";
    const isListing = !isListed || (!followsGap && open?.line.kind === "text");
    if (isListing && !isAfterTime && !isProse(line)) return "stop";
    return !followsGap || section || (isAfterTime && open.line.followsGap) ? "detail" : "note";
  }

  #addNote({ text, links, index }: DayLine): void {
    if (/^check[- ]?in:/i.test(text)) this.#checkIn ??= checkInOf(titleOf(text.replace(":", " at")).title);
    this.content.notes.push([text, ...links].join(" "));
    this.content.lines.push(index);
  }

  #addDetail(event: ImportedEvent, { text, links, index, entry }: DayLine): void {
    const words = [text, ...links].join("\n");
    event.details = event.details ? `${event.details}\n${words}` : words;
    if (event.lines?.at(-1) !== index) event.lines?.push(index);
    const isOpeningHours =
      entry.time?.end !== undefined && (entry.time.end - entry.time.start + DAY_MINUTES) % DAY_MINUTES > LONGEST_VISIT;
    if (entry.time && !isOpeningHours && event.start?.minutes === undefined) this.#setTime(event, entry);
    const [, label = "", value] = /^([^:：]{1,20})[:：] ?(.{1,80})$/.exec(text) ?? [];
    if (value) this.#takeField(event, roleOf(label), value);
  }

  /** Takes a place or a time from a field under a stop, such as `Departs: 8:15`. */
  #takeField(event: ImportedEvent, role: ColumnRole | undefined, value: string): void {
    if (role === "place" && !event.mode) event.place ??= { name: titleOf(value).title };
    const time = role === "start" || role === "end" ? onlyTimeOf(value) : undefined;
    if (time?.end !== undefined) return;
    const start = event.start?.minutes;
    if (role === "start" && start === undefined) this.#setTime(event, { time });
    else if (role === "end" && time && start !== undefined && time.start > start)
      event.end ??= { date: this.#date, minutes: time.start };
  }

  #setTime(event: ImportedEvent, { time, part }: Pick<Entry, "time" | "part">): void {
    if (!time) return;
    Object.assign(event, timesOn(this.#date, time, part ?? event.partOfDay, this.#latest));
    this.#latest = event.start?.minutes ?? 0;
    if (!time.zone) return;
    event.guessed = withGuess(event, "zone").guessed;
    event.details = [time.zone, event.details].filter(Boolean).join("\n");
  }

  #addStay(line: DayLine): void {
    // After a picture of a bed, any words before a colon are a label.
    const rest = line.entry.label
      ? line.entry.rest
      : line.entry.rest.replace(/^([^:：]{1,20})[:：] ?(?=.)/, (all, head) => (isLodgingName(head) ? all : ""));
    const { title, details } = titleOf(rest, line.bold);
    // Once a day has named no lodging, only a proper name can give it one.
    const isOpen = this.content.stay === undefined || (!this.content.stay && isProper(title));
    const isNamed = !isBlank(title) && !isNoLodging(title) && title.length < LONGEST_STAY && isOpen;
    if (isNamed) Object.assign(this.content, { stay: title, nights: nightsIn(line.text) });
    else this.content.stay ??= "";
    const isLabelled = line.entry.label ?? line.hasBedEmoji;
    const isPlain = SAME_STAY.test(title) || (isProper(title) && rest.startsWith(title));
    const isSure = (isLabelled || this.#sections.at(-1)?.label === "stay") && isPlain;
    if (isNamed && !isSure) this.content.isStayGuessed = true;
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
    const above =
      timed?.time && timed.part
        ? { ...timed.time, end: undefined, isGuess: timed.time.end !== undefined }
        : timed?.time;
    const later = entry.time ? undefined : laterTimeOf(entry.rest);
    const words = titleOf(later?.rest || entry.rest, line.bold);
    const title = [!mealOf(words.title) && meal, words.title]
      .filter(Boolean)
      .join(/[\u3040-\ud7af]$/.test(meal ?? "") ? "：" : ": ");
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
      partOfDay: meal ? mealOf(meal) : (part ?? eaten),
      lines: [line.index],
    };
    this.#setTime(event, { time: entry.time ?? later?.time ?? above, part });
    if (!this.#isSure(line, event.start?.minutes !== undefined, Boolean(part ?? meal)))
      event.guessed = [...(event.guessed ?? []), "kind"];
    this.#checkIn ??= checkInOf(isLodgingName(title) ? entry.rest.replace(/\.$/, "") : title);
    for (const section of this.#sections) section.isUsed = true;
    this.content.events.push(event);
    this.#open = { event, line };
  }
}

export function readDay(body: readonly TextLine[], date: string): DayContent {
  const { lines: whole, headers } = rowEntries(body.filter(({ text }) => text));
  const lines = withSentences(whole);
  const reader = new DayReader(date, layoutOf(lines));
  for (const [i, line] of lines.entries()) reader.read(line, lines[i + 1]);
  const content = reader.finish();
  return { ...content, structure: [...content.structure, ...headers] };
}
