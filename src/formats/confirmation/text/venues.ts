// Reads bookings that are not journeys: a stay, a hired car, a table or an event.

import type { ImportedEvent, ImportedTime } from "../../../review/items/items.ts";
import { addDays, daysBetween } from "../../../trip/time/dates.ts";
import type { DateOf } from "./dating.ts";
import { type Found, fieldIn } from "./fields.ts";
import {
  type DateToken,
  isSubject,
  type Label,
  type Line,
  labelOf,
  orderOf,
  type TimeToken,
  type Token,
  withoutSubjectLabel,
  wordsOf,
} from "./scan.ts";
import { BOOKED_AT, CAR, CONFIRMS, FIELDS, HOSTED, LODGING, LODGING_NAME, MEAL, type Role } from "./words.ts";

/** How many lines below its label a value may stand. */
const REACH = 4;
const LONGEST_STAY = 120;

interface Moment {
  label: Label;
  date: DateToken;
  time?: TimeToken;
}
type Period = [Moment, Moment];

const sourcesOf = (...found: ({ line: Line } | undefined)[]): number[] =>
  found.flatMap((one) => one?.line.source ?? []);
const mentions = (lines: Line[], words: RegExp): boolean => lines.some(({ text }) => words.test(text));

function after<T extends Token>(lines: Line[], label: Token, tokensOf: (line: Line) => T[], reach = REACH): T[] {
  const { row } = label.line;
  return lines
    .slice(row, row + reach + 1)
    .flatMap(tokensOf)
    .filter((token) => orderOf(token) > orderOf(label));
}

function periodAt(lines: Line[], opens: Label, closes: Label): Period | undefined {
  const [first] = after(lines, opens, ({ dates }) => dates);
  const second = after(lines, closes, ({ dates }) => dates).find((date) => date !== first);
  if (!first || !second) return undefined;
  const timesAfter = (label: Label): TimeToken[] =>
    after(lines, label, ({ times }) => times).filter(
      (time) => isSideBySide || !isFor(time, label === opens ? closes : opens),
    );
  const isFor = (time: TimeToken, { role }: Label): boolean => labelOf(time, lines)?.role === role;
  // Hours are often stated apart from the dates.
  const apart = (label: Label): TimeToken | undefined =>
    after(lines, opens, ({ times }) => times, 3 * REACH).find((time) => isFor(time, label));
  // Labels side by side are followed by both their values, in the same order.
  const isSideBySide = orderOf(first) > orderOf(closes);
  const start = timesAfter(opens).find((time) => isSideBySide || orderOf(time) < orderOf(closes));
  const [end, next] = timesAfter(closes)
    .filter(
      (time) =>
        time !== start &&
        !(isSideBySide && time.endsRange && time.line === start?.line && time.index === start.index + start.length),
    )
    .filter(({ line }) => line.row <= second.line.row + 2);
  return [
    { label: opens, date: first, time: start ?? apart(opens) },
    { label: closes, date: second, time: next?.endsRange ? next : (end ?? apart(closes)) },
  ];
}

/** The distinct periods that begin at a label of one kind and end at the next label of the other. */
function periodsIn(lines: Line[], opening: Role[], closing: Role[], dateOf: DateOf): Period[] {
  const periods = new Map<string, Period>();
  let opens: Label | undefined;
  for (const label of lines.flatMap(({ labels, isHeader }) => (isHeader ? [] : labels))) {
    const hasDate = (): boolean => after(lines, label, ({ dates }) => dates).length > 0;
    const isOpen = opens && label.line.row - opens.line.row <= 3 * REACH;
    if (opening.includes(label.role) && hasDate() && !(isOpen && opens?.line.dates.length && !label.line.dates.length))
      opens = label;
    const period = opens && isOpen && closing.includes(label.role) && periodAt(lines, opens, label);
    if (!period) continue;
    const [from, to] = period.map(({ date }) => dateOf(date));
    if (!from || !to || to < from || daysBetween(from, to) > LONGEST_STAY) continue;
    if (!periods.has(from + to)) periods.set(from + to, period);
    opens = undefined;
  }
  return [...periods.values()];
}

function timingOf([from, to]: Period, dateOf: DateOf): Pick<ImportedEvent, "start" | "end" | "lines"> {
  const [start, end] = [from, to].map(
    ({ date, time }): ImportedTime => ({ date: dateOf(date) ?? "", minutes: time?.minutes }),
  );
  const lines = [from, to].flatMap(({ label, date, time }) => sourcesOf(label, date, time));
  return { start, end, lines };
}

const AFTER_NAME = /\s(?:is|has|was|on|for \d|ist|wurde|am|est|está|è|-|–)\s.*|[!,(\t].*|\.(?: .*)?$/;

/** The name in a sentence such as `Your booking at Casa Azul is confirmed`. */
function nameInSentence(lines: Line[]): Found | undefined {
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

const STREET =
  /\d.*\b(?:street|st|road|rd|avenue|ave|lane|blvd|drive|way|square|plaza|boulevard|rue|chome)\b|(?:stra(?:ß|ss)e|str\.|weg|platz|gasse|straat|\b(?:rua|calle|avenida|via|piazza|carrer|lane))\s.*\d|, ?\d{4,5} \p{Lu}|[市区區].*\d[號号-]/iu;

function addressNear(lines: Line[], name: Found | undefined): Found | undefined {
  const below = lines
    .filter(({ text }) => name && text.endsWith(name.text))
    .slice(0, 5)
    .flatMap(({ row }) => lines.filter((line) => line.row > row && line.row <= row + 2));
  const line = below.find(
    ({ text, dates, isProse }) => !isProse && dates.length === 0 && STREET.test(text.slice(0, 120)),
  );
  if (line) return { line, text: line.text.replaceAll("\t", ", ").replace(FIELDS.address, "$1") };
  // An address that is far from the name may be the guest's own.
  return (
    name &&
    fieldIn(
      lines.filter(({ row }) => row >= name.line.row && row <= name.line.row + 3 * REACH),
      FIELDS.address,
    )
  );
}

const isName = (text: string): boolean =>
  text.length <= 70 &&
  /^\S*\s?[\p{Lu}\p{Lo}]/u.test(text) &&
  !/[:@!?。]|\.$|\.com|\b(?:your|you|our|details|information|policy|policies|ihre?|votre)\b/i.test(text) &&
  !CONFIRMS.test(text);

function lodgingName(lines: Line[]): Found | undefined {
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
  const hosted = cells.find(({ line }) => line.row + 1 === host?.row);
  const names = [labelled, hosted].filter((one) => one && isName(one.text));
  const others = [nameInSentence(lines), aboveAddress, titled];
  // A sentence may name the town or the agency, so a name that says what it is comes first.
  const [sentence] = others;
  if (sentence && / at $/.test(sentence.line.text.split(sentence.text)[0] ?? "")) names.push(sentence);
  return names[0] ?? others.find((one) => one && LODGING_NAME.test(one.text)) ?? aboveAddress ?? sentence;
}

const NIGHTS = /(?<!\d)(\d\d?) ?(?:nights?|nächte|nacht|nuits?|noches?|noites?|nott[ei]|ноч|[晚泊박])/i;

/** A stay that gives its dates as a range, or as a check-in and a number of nights. */
function unpairedStay(lines: Line[], dateOf: DateOf): ReturnType<typeof timingOf> | undefined {
  const counted = lines.find(({ text }) => NIGHTS.test(text));
  const nights = Number(NIGHTS.exec(counted?.text ?? "")?.[1]);
  const label = lines
    .flatMap(({ labels }) => labels)
    .find((one) => /checkIn|arrives/.test(one.role) && after(lines, one, ({ dates }) => dates, 1).length > 0);
  const range = lines.find(
    ({ dates }) =>
      dates.length === 2 &&
      daysBetween(dateOf(dates[0] as DateToken) ?? "", dateOf(dates[1] as DateToken) ?? "") === nights,
  );
  const first = range?.dates[0] ?? (label && after(lines, label, ({ dates }) => dates, 1)[0]);
  const date = first && dateOf(first);
  if (!date || !counted) return undefined;
  return { start: { date }, end: { date: addDays(date, nights) }, lines: [first.line.source, counted.source] };
}

/** `isJourney` says that the text also books travel, whose arrival and departure are not a guest's. */
export function readStays(lines: Line[], dateOf: DateOf, isJourney: boolean): ImportedEvent[] {
  const isLodging = !isJourney && mentions(lines, LODGING);
  const checked = periodsIn(lines, ["checkIn"], ["checkOut"], dateOf);
  const periods =
    checked.length > 0 || !isLodging
      ? checked
      : periodsIn(lines, ["checkIn", "arrives"], ["checkOut", "departs"], dateOf);
  const timings = periods
    .map((period) => timingOf(period, dateOf))
    .filter(({ start, end }) => start?.date !== end?.date);
  const unpaired = timings.length === 0 && isLodging && unpairedStay(lines, dateOf);
  return (unpaired ? [unpaired] : timings).flatMap((timing, i) => {
    // With several stays, each is named between the last one's dates and its own.
    const own =
      timings.length > 1
        ? lines.slice(
            i > 0 ? (periods[i - 1]?.[1].date.line.row ?? 0) + 1 : 0,
            (periods[i]?.[1].date.line.row ?? 0) + 1,
          )
        : lines;
    const name = lodgingName(own);
    if (!name) return [];
    const address = addressNear(own, name);
    const place = { name: name.text, address: address?.text };
    return {
      ...timing,
      title: name.text,
      isStay: true,
      place,
      lines: [...(timing.lines ?? []), ...sourcesOf(name, address)],
    };
  });
}

function counterOf(lines: Line[], role: Role): Found | undefined {
  const own = lines.filter((line) => !line.isProse && !line.isHeader && line.labels.some((one) => one.role === role));
  const under = ({ row }: Line): Line[] => {
    const below = lines.slice(row + 1, row + REACH);
    const end = below.findIndex(({ labels }) => labels.some((one) => /pickUp|dropOff|other/.test(one.role)));
    return end < 0 ? below : below.slice(0, end);
  };
  for (const line of own.slice(0, 5).flatMap((one) => [one, ...under(one)])) {
    const cells = wordsOf(line).map((cell) =>
      cell.replace(/^(?:location|station|office|ort|lieu|lugar|地[點点]|店舗)\b[\s:]*/i, ""),
    );
    const text = cells.find((cell) => cell.length > 3 && isName(cell));
    if (text) return { text, line };
  }
  return undefined;
}

/** The mail's sender, if its subject names it too. That of a forwarded mail is a person, whom it does not. */
function senderOf(lines: Line[]): Found | undefined {
  const subject = lines.find(isSubject);
  const line = subject && lines[subject.row - 1];
  const text = line && /^From: ([^<@]+)/.exec(line.text)?.[1]?.trim();
  return text && subject.text.includes(text) ? { text, line } : undefined;
}

export function readCars(lines: Line[], dateOf: DateOf): ImportedEvent[] {
  if (!mentions(lines, CAR)) return [];
  return periodsIn(lines, ["pickUp"], ["dropOff"], dateOf).flatMap((period) => {
    const timing = timingOf(period, dateOf);
    const from = counterOf(lines, "pickUp");
    const to = counterOf(lines, "dropOff") ?? from;
    const company = fieldIn(lines, FIELDS.company) ?? senderOf(lines);
    const title = [company?.text, from?.text].filter(Boolean).join(" · ");
    const [place, endPlace] = [from, to].map((found) => found && { name: found.text });
    const used = [...(timing.lines ?? []), ...sourcesOf(from, to, company)];
    return title ? { ...timing, title, background: true, place, endPlace, lines: used } : [];
  });
}

/** A table or an event. It is read only if the text names it and gives just one date. */
export function readVisit(lines: Line[], dateOf: DateOf): ImportedEvent[] {
  const all = lines.flatMap((line) => line.dates);
  const timed = all.filter(({ line }) => line.times.length > 0);
  const dates = timed.length > 0 ? timed : all;
  const [first] = dates;
  const date = first && dateOf(first);
  if (!date || dates.some((other) => dateOf(other) !== date)) return [];
  if (lines.some(({ labels, isProse }) => !isProse && labels.some(({ role }) => /departs|checkOut|dropOff/.test(role))))
    return [];
  const above = lines[first.line.row - 1];
  const isHeading =
    above && !above.isHeader && isName(above.text) && !/[\d\t]/.test(above.text) && MEAL.test(first.line.text);
  const heading = isHeading ? { text: above.text, line: above } : undefined;
  const venue = fieldIn(lines, FIELDS.venue);
  const name = fieldIn(lines, FIELDS.event) ?? nameInSentence(lines) ?? venue ?? heading;
  const times = dates
    .slice(0, 5)
    .flatMap(({ line }) => lines.slice(line.row, line.row + REACH).flatMap((near) => near.times));
  const [time, next] = times;
  const isMeal = mentions(lines, MEAL);
  if (!name || (!time && !fieldIn(lines, FIELDS.event))) return [];
  const address = addressNear(lines, venue ?? name);
  const title = withoutSubjectLabel(name.text);
  const hasOtherTime = times.some((other) => other.minutes !== time?.minutes && !other.endsRange);
  return [
    {
      title,
      kind: isMeal ? "meal" : "activity",
      start: { date, minutes: time?.minutes },
      end: next?.endsRange
        ? { date: addDays(date, Number(next.minutes < (time?.minutes ?? 0))), minutes: next.minutes }
        : undefined,
      place: venue || address || isMeal ? { name: venue?.text ?? title, address: address?.text } : undefined,
      guessed: hasOtherTime ? ["time"] : [],
      lines: sourcesOf(first, time, name, venue, address),
    },
  ];
}
