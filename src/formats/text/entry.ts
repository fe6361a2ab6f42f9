// Reads what one line of a day says: when, under which label, and the rest.
import type { PartOfDay } from "../../review/items/items.ts";
import { type FoundTime, partOfDayOf, timesIn } from "../input/prose-dates.ts";
import { roleOf } from "../sheet/headers.ts";
import { goesSomewhere } from "./evidence.ts";
import { isMealLabel, type Label, labelOf, lodgingIn } from "./labels.ts";
import type { TextLine } from "./markdown.ts";
import { trimMarks } from "./titles.ts";

export interface EntryTime {
  start: number;
  end?: number;
  /** Written so that it could be before or after noon, as `2:30` is. */
  isAmbiguous: boolean;
  /** Taken from the middle of a sentence, or from a heading over several stops. */
  isGuess?: boolean;
  /** The abbreviation after it, such as `PDT`, which may stand for several zones. */
  zone?: string;
}

export interface Entry {
  time?: EntryTime;
  part?: PartOfDay;
  label?: Label;
  /** The word for a meal that labels the line. */
  meal?: string;
  rest: string;
}

/** A line with what it says. A table's row carries its other cells as `place` and `remarks`. */
export interface DayLine extends TextLine {
  entry: Entry;
  place?: string;
  remarks?: string[];
}

/** Its part of the day is only the first word of a name or a sentence, as in `Evening stroll`. */
export const hintsWhen = ({ entry, text }: DayLine): boolean => !entry.time && entry.rest === text;

export const saysWhen = ({ entry }: DayLine): boolean => Boolean(entry.time ?? entry.part ?? entry.meal);

const BEFORE_TIME =
  /^[\s([（【~≈]*(?:(?:at|around|about|approx\.?|from|ca\.|ab|um|gegen|vers|à|de|dès|a las|alle|ore|dalle|às|om|kl\.?|klo|pukul|jam|в|с|о|約|约|(?:time|時間|时间|hora|heure|zeit) ?[:：]) ?)?$/i;
const AFTER_TIME =
  /^ ?(?:onwards?|en adelante|em diante|in poi|以降|(?:-?ish|wib|wita)\b|頃|ごろ|左右|[以之]?[后後](?=[:： ])|경(?![가-힣])|[-–~〜]\s*(?:late|(?=[:：)]))|\+(?!\d))/i;
const ZONE = /^ (UTC|GMT|[CEW]ES?T|[A-Z]{1,2}[SD]T)(?=[: ]|$)/;
const IS_AMOUNT = /^ ?(?:[€$£%]|(?:km|mi|miles|euros?|eur|usd|hours?|hrs?|drive|walk|hike|ride|de route|de marche)\b)/i;
const LABELLED = /^[[【]([^\]】]{1,30})[\]】]|^([^:：(（]{1,40}?)(?= ?[(（]| ?：|: |:$| [-–—|·] |$)/;

function timeOf(text: string, { index, length, start, end }: FoundTime): EntryTime {
  return {
    start,
    end,
    isAmbiguous:
      /^[1-9]\d?[:.時点點시][\d\s:.\-–—~〜時点點시半分]*$/.test(text.slice(index, index + length)) && start < 720,
  };
}

function timeAtStart(text: string): { time: EntryTime; rest: string } | undefined {
  const [found] = /^.{0,14}(?:\d|noon)/i.test(text) ? timesIn(text.slice(0, 60), true) : [];
  if (!found || !BEFORE_TIME.test(text.slice(0, found.index))) return undefined;
  const rest = text.slice(found.index + found.length);
  if (IS_AMOUNT.test(rest) && timesIn(text.slice(0, 60))[0]?.index !== found.index) return undefined;
  const [zoned = "", zone] = ZONE.exec(rest) ?? [];
  return {
    time: { ...timeOf(text, found), zone },
    rest: trimMarks(rest.slice(zoned.length).replace(AFTER_TIME, "")).replace(/^(?:に|から|에 )/, ""),
  };
}

const OPENING_HOURS =
  /\b(?:open|clos|until|till|before|by \d|last\b|geöffnet|ouvert|abiert|apert)|入[園园][時时]|開門|开门|開館|关门|關門|閉館|營業|营业|開放|开放|営業/i;
const ARROW = /→|[-=]>/;
const BEFORE_LATER_TIME =
  /(?:@|\b(?:at|around|um|gegen|vers|a las|alle|om|jam|pukul|departs?|leaves?)| à| às| в|[(（,，]| [-–—]) ?$/i;

/** Whether the words hold a clock time other than opening hours. */
export const hasOwnTime = (text: string): boolean =>
  timesIn(text).some((found) => !isLength(text, found)) && !OPENING_HOURS.test(text);

/** `(01:15)` after a drive is its length. */
function isLength(text: string, { index, length, start }: FoundTime): boolean {
  const isBracketed = /[(（]$/.test(text.slice(0, index)) && !ARROW.test(text.slice(index));
  return isBracketed && start < 300 && /^[\d:]+$/.test(text.slice(index, index + length));
}

/** The times at both ends of a route, as in `Tokyo (09:00) → Kyoto (11:15)`. */
function routeTimesOf(text: string, from: FoundTime, to: FoundTime): { time: EntryTime; rest: string } | undefined {
  const between = text.slice(from.index + from.length, to.index);
  const tail = text.slice(to.index + to.length);
  if (!ARROW.test(between) || ARROW.test(tail) || from.end !== undefined || !/^\)?(?:$|[,;]| \/\/| [-–—(])/.test(tail))
    return undefined;
  const rest = [text.slice(0, from.index), between, tail].map((part) => part.replace(/^\)| ?\(?$/g, "")).join("");
  return { time: { ...timeOf(text, from), end: to.start }, rest };
}

export function onlyTimeOf(text: string): EntryTime | undefined {
  const [found, other] = timesIn(text);
  return found && !other ? timeOf(text, found) : undefined;
}

/** The one time later in a line that says when it happens, as in `Guggenheim @ 10:30`. */
export function laterTimeOf(text: string): { time: EntryTime; rest: string } | undefined {
  const [found, other] = timesIn(text);
  if (!found || found.index > 90 || OPENING_HOURS.test(text.slice(0, found.index + found.length + 6))) return undefined;
  const route = other && routeTimesOf(text, found, other);
  if (route) return route;
  const head = text.slice(0, found.index);
  const tail = text.slice(found.index + found.length).replace(/^ (?:wib|wita?)\b/i, "");
  const lead = BEFORE_LATER_TIME.exec(head);
  const isAfterOneWord = /^\p{L}+ $/u.test(head);
  const endsClause = head.split(" ").length <= 4 && /^[,;]/.test(tail);
  if (
    (!lead && !isAfterOneWord && (tail.trim() || other) && !endsClause) ||
    isLength(text, found) ||
    /\p{Ll}{3}[.!] /u.test(head)
  )
    return undefined;
  const isLast = /^[\s).）]*$/.test(tail);
  const rest = isLast ? trimMarks(head.slice(0, lead?.index)) : isAfterOneWord ? `${head.trim()}${tail}` : text;
  // In `Collect the car at 15:00 and drive north`, the time can belong to nothing else.
  const isOfFirstClause =
    /\p{L}/u.test(lead?.[0] ?? "") && !other && !/[,;(（]/.test(head) && head.split(" ").length <= 8;
  return { time: { ...timeOf(text, found), isGuess: !isLast && !isAfterOneWord && !isOfFirstClause }, rest };
}

/** A part of the day that starts a sentence, as in `In the evening, …` or `下午去…`. */
function partAtStart(text: string): { part: PartOfDay; rest: string } | undefined {
  const words = text.slice(0, 40).split(" ");
  for (const count of [4, 3, 2, 1]) {
    const head = words.slice(0, count).join(" ");
    const part = partOfDayOf(head.replace(/,$/, ""));
    // `Night market` and `Morning Glory Café` are names.
    if (part && !/^(?:night|am|pm|день|sunset|sunrise)$/i.test(head))
      return { part, rest: count > 1 || head.endsWith(",") ? trimMarks(text.slice(head.length)) : text };
  }
  const part = /^[\u4e00-\u9fff]{2}/.test(text) ? partOfDayOf(text.slice(0, 2)) : undefined;
  return part && { part, rest: trimMarks(text.slice(2).replace(/^[はに]/, "")) };
}

/** A name with its time in brackets before a colon, as in `Departure (4 PM): …`. */
function timeAfterName(text: string): { time: EntryTime; rest: string } | undefined {
  const [, name = "", bracketed = "", words] =
    /^([^:：(（]{2,40}?) ?[(（]([^)）]{3,30})[)）] ?[:：](.*)/.exec(text) ?? [];
  const timed = timeAtStart(bracketed);
  if (
    !timed ||
    timed.rest ||
    OPENING_HOURS.test(name) ||
    isLength(`(${bracketed}`, { index: 1, length: bracketed.length, ...timed.time })
  )
    return undefined;
  return { time: timed.time, rest: trimMarks(`${name}:${words}`) };
}

const NOTHING = /^(?:none|nothing|n\/a|keine?|aucune?|ningun[oa]|nessun[oa]|nenhuma?|нет|無|无|なし|없음)(?!\p{L})/iu;
const isEndOfJourney = (label: string): boolean => /^(?:start|end)$/.test(roleOf(label) ?? "");

export function entryOf(text: string, bold: readonly string[] = []): Entry {
  const entry: Entry = { rest: text };
  for (let count = 0; count < 3 && entry.rest; count++) {
    const timed = entry.time ? undefined : timeAtStart(entry.rest);
    if (timed) {
      Object.assign(entry, timed);
      continue;
    }
    const match = LABELLED.exec(entry.rest);
    const words =
      count === 0 && bold[0] && text.startsWith(bold[0]) && partOfDayOf(bold[0]) ? bold[0] : (match?.[0] ?? "");
    const name = words.replace(/^[[【](.*)[\]】]$/, "$1").trim();
    const rest = trimMarks(entry.rest.slice(words.length));
    const hasColon =
      /^ ?[:：]/.test(entry.rest.slice(words.length).replace(/^ ?[(（][^)）]{0,40}[)）]/, "")) || name !== words.trim();
    const part = partOfDayOf(name);
    const announced = hasColon && !entry.meal ? labelOf(name) : undefined;
    const label = announced === "plan" && NOTHING.test(rest) ? "remark" : announced;
    // `18:00 Sunset` is the stop itself.
    if (part && !(entry.time && !rest && /^sun/i.test(name))) Object.assign(entry, { part, rest });
    else if ((hasColon || (!rest && !entry.time)) && isMealLabel(name)) Object.assign(entry, { meal: name, rest });
    else if (label === "plan" || (label === "remark" && isEndOfJourney(name) && (!rest || goesSomewhere(rest))))
      entry.rest = rest;
    else {
      if (label) entry.label = label;
      if (label === "stay") entry.rest = rest;
      break;
    }
    if (label && !rest) entry.label = "plan";
  }
  const named = entry.rest === text ? timeAfterName(text) : undefined;
  if (named) return named;
  const lodging = entry.label || entry.time ? undefined : lodgingIn(entry.rest);
  if (lodging) return { ...entry, label: "stay", rest: lodging };
  const opening = entry.part || entry.time || entry.label ? undefined : partAtStart(entry.rest);
  return opening ? { ...entry, ...opening, ...timeAtStart(opening.rest) } : entry;
}
