// Reads a booking confirmation that has no markup.

import { type ImportedEvent, type ImportedItems, withGuess } from "../../../review/items/items.ts";
import { type DateOrder, type SheetPreview, sheetRefusal } from "../../../review/sheet-columns.ts";
import { type Airports, loadAirports } from "../../../schedule/places/airports.ts";
import { message, type Problem, problem, Refusal } from "../../../trip/message.ts";
import type { ReadOptions } from "../../format.ts";
import { dayMarkOf } from "../../sheet/dates.ts";
import { returnDays } from "../reservations.ts";
import { readCars } from "./cars.ts";
import { codesOf } from "./codes.ts";
import { type DateOf, datingOf, statedOrder } from "./dating.ts";
import { withDetails } from "./details.ts";
import { withDoubts } from "./doubts.ts";
import { codeIn, type Found, priceIn } from "./fields.ts";
import { readJourneys } from "./journeys.ts";
import { withLineBreaks } from "./line-breaks.ts";
import { servicesIn } from "./route.ts";
import { changeHeadings, isSubject, type Line, linesOf, scan, wordsOf } from "./scan.ts";
import { withSeats } from "./seats.ts";
import { readStays } from "./stays.ts";
import { readVisit } from "./visits.ts";
import { CANCELLED, CONDITIONAL, CONFIRMS, LODGING_NAME, STAY_FIELDS } from "./words.ts";

/** A confirmation says what it is within this many lines. */
const HEAD = 25;

/** Headings that stood side by side are followed by the legs of the first, and then by those of the second. */
function withoutOldColumn(lines: Line[], legs: ImportedEvent[]): ImportedEvent[] {
  const change = changeHeadings(lines);
  if (!change || Math.abs(change.old - change.fresh) > 1) return legs;
  const half = legs.length / 2;
  const kept = change.old < change.fresh ? legs.slice(half) : legs.slice(0, half);
  return (Number.isInteger(half) ? kept : legs).map((leg) => withGuess(leg, "time"));
}

function eventsIn(lines: Line[], airports: Airports, dateOf: DateOf): ImportedEvent[] {
  const cars = readCars(lines, dateOf);
  const taken = new Set([...cars, ...readStays(lines, dateOf, true)].flatMap((event) => event.lines ?? []));
  const rest = lines.map((line) => (taken.has(line.source) ? { ...line, dates: [], times: [] } : line));
  const journeys = withSeats(rest, withoutOldColumn(lines, readJourneys(rest, airports, dateOf)));
  const isJourney = journeys.some(({ mode }) => mode);
  const stays = readStays(lines, dateOf, isJourney);
  const events = [...(isJourney || stays.length === 0 ? journeys : []), ...stays, ...cars];
  return events.length > 0 ? events : readVisit(lines, dateOf);
}

/** Whether the text plans days, though it may quote a booking: it numbers them, or lists things to do that are not booked. */
function isItinerary(lines: Line[], source: string[], events: ImportedEvent[]): boolean {
  const used = new Set(events.flatMap((event) => event.lines ?? []));
  const numbers = lines.flatMap(({ text }) => (/^[DJ] ?\d/i.test(text) ? [] : (dayMarkOf(text)?.number ?? [])));
  if (new Set(numbers).size > 1) return true;
  const hasDayHeadings =
    lines.filter(({ text, dates }) => dates.length === 1 && dayMarkOf(text)?.rest === "").length > 1;
  const entries = lines.filter((line) => {
    if (used.has(line.source) || line.isHeader || line.isProse) return false;
    const mark = dayMarkOf(line.text);
    if (mark?.date && /^\s*(?:#|\*\*|[-*] )/.test(source[line.source] ?? "")) return true;
    const isLed =
      line.times[0]?.index === 0 || line.dates[0]?.index === 0 || (hasDayHeadings && line.times.length === 1);
    return isLed && line.labels.every(({ role }) => role === "to" || role === "from") && wordsOf(line).length > 0;
  });
  const headings = lines.filter((line) => line.dates.length > 0 && /^#/.test(source[line.source] ?? ""));
  return entries.length > events.length + 1 || headings.length > events.length + 1;
}

/** A cancellation is announced before the details, or is their status. Small print after them only gives the terms. */
function isCancellation(lines: Line[]): boolean {
  // Whoever is rebooked has a new journey, though the old one is cancelled.
  if (changeHeadings(lines)) return false;
  const details = lines.find(({ dates }) => dates.length > 0)?.row ?? HEAD;
  return lines.some(({ text, row }) => {
    const match = (row <= Math.min(details, HEAD) || /^(?:\p{L}+ )?status\b/iu.test(text)) && CANCELLED.exec(text);
    return match && !CONDITIONAL.test(text.slice(0, match.index + match[0].length).replace(/.*[.!。]/, ""));
  });
}

/** Names each flight that the text numbers but whose date or time could not be read. */
function missedFlights(lines: Line[], events: ImportedEvent[]): Problem[] {
  const flights = events.filter(({ mode }) => mode === "flight").map(({ title }) => `${title} `);
  const airlines = new Set(flights.map((title) => title.slice(0, 3)));
  const named = lines.flatMap((line) =>
    flights.length === 0 || line.isProse ? [] : servicesIn(line, "flight").map(({ name }) => name),
  );
  return [...new Set(named)]
    .filter((name) => airlines.has(name.slice(0, 3)) && !flights.some((title) => title.startsWith(`${name} `)))
    .map((name) => problem("", "confirmation.flight-unread", { name }));
}

function itemsOf(source: string[], lines: Line[], found: ImportedEvent[], shared: Found | undefined): ImportedItems {
  const price = priceIn(lines);
  const codes = codesOf(lines, found, shared);
  const events = found.map((event, i) => {
    const code = codes[i];
    const paid = i === 0 ? price : undefined;
    const used = [...(event.lines ?? []), ...[code, paid].flatMap((one) => one?.line.source ?? [])];
    return {
      ...event,
      key: JSON.stringify([code?.text, event.title, event.start?.date, []]),
      booking: { ...event.booking, confirmation: code?.text },
      price: paid?.text,
      lines: [...new Set(used)].sort((a, b) => a - b),
    };
  });
  const read = { source: { lines: source }, warnings: missedFlights(lines, events) };
  return isCancellation(lines) ? { ...read, cancelled: events } : { ...read, events, days: returnDays(events) };
}

function ask(question: Omit<SheetPreview, "columns">, { mayAsk }: ReadOptions): ImportedItems {
  const sheet = { columns: [], ...question };
  if (!mayAsk) throw sheetRefusal(sheet);
  return { sheet };
}

/** The first of the booking's dates that the two orders of day and month read differently. */
function ambiguityOf(
  lines: Line[],
  events: ImportedEvent[],
  dating: (order: DateOrder) => DateOf,
): SheetPreview["ambiguous"] {
  const used = new Set(events.flatMap((event) => event.lines ?? []));
  const [dayFirst, monthFirst] = [dating("dmy"), dating("mdy")];
  for (const token of lines.flatMap(({ source, dates }) => (used.has(source) ? dates : []))) {
    const [dmy, mdy] = [dayFirst(token), monthFirst(token)];
    if (dmy && mdy && dmy !== mdy)
      return { written: token.line.text.slice(token.index, token.index + token.length), dmy, mdy };
  }
  return undefined;
}

/** Returns nothing if the text is no confirmation. Refuses one whose essentials cannot be read. */
export async function readConfirmationText(given: string[], options: ReadOptions): Promise<ImportedItems | undefined> {
  const broken = withLineBreaks(given);
  const source = broken ?? given;
  const lines = linesOf(source);
  const code = codeIn(lines);
  const isAnnounced = lines.slice(0, HEAD).some(({ text }) => CONFIRMS.test(text));
  const isForm =
    (lines.length <= HEAD || lines.some(isSubject)) &&
    STAY_FIELDS.every((field) => lines.some(({ text }) => field.test(text)));
  if (!code && !isAnnounced && !isForm) return undefined;
  scan(lines, code?.text);
  const airports = await loadAirports();
  const stated = statedOrder(lines);
  const order = stated ?? options.dateOrder;
  const near = options.startDate ?? options.tripStart;
  const dating = (chosen: DateOrder, year = near): DateOf => datingOf(lines, chosen, year);
  // Any leap year will do to find out whether only the year is missing.
  const read = (chosen: DateOrder): ImportedEvent[] => eventsIn(lines, airports, dating(chosen, near ?? "2028-07-01"));
  const first = read(order ?? "dmy");
  // Without a layout, only a word such as `Hotel` shows that a name is a hotel's.
  const isClear = ({ isStay, title }: ImportedEvent): boolean => !broken || !isStay || LODGING_NAME.test(title);
  const chosen = order ?? (first.length > 0 ? "dmy" : "mdy");
  const events = (first.length > 0 || order ? first : read(chosen)).filter(isClear);
  if (isItinerary(lines, source, events)) return undefined;
  // Without a code, only a numbered service, a stay or a car is taken for a booking.
  if (!code && events.some(({ kind, title }) => kind === "travel" && !/\d/.test(title))) return undefined;
  if (events.length === 0) {
    if (!code && lines.some((line) => isSubject(line) && CONFIRMS.test(line.text)))
      throw new Refusal(message("error.no-reservation"));
    if (!code || !(code.isSure || isAnnounced)) return undefined;
    const hasDate = lines.some(({ dates }) => dates.length > 0);
    if (!hasDate && isCancellation(lines)) {
      const cancelled = [{ title: code.text, booking: { confirmation: code.text }, lines: [code.line.source] }];
      return { source: { lines: source }, cancelled };
    }
    throw new Refusal(message("error.no-reservation", { context: hasDate ? "unclear" : "undated", code: code.text }));
  }
  const hasYear = lines.some(({ dates, otherDates }) => [...dates, ...otherDates].some(({ date }) => date.year));
  if (!hasYear && !near) return ask({ asks: "startDate", usesStartDate: true }, options);
  const ambiguous = stated ? undefined : ambiguityOf(lines, events, dating);
  if (ambiguous && !order) return ask({ asks: "dateOrder", ambiguous }, options);
  const marked = withDoubts(events, lines, dating(chosen))
    .map((event) => (hasYear ? event : withGuess(event, "date")))
    // Without its layout, a text no longer shows which date or time belongs to what.
    .map((event) => (broken ? withGuess(event, "date") : event))
    .map((event) => (broken && event.start?.minutes !== undefined ? withGuess(event, "time") : event));
  const items = itemsOf(source, lines, marked, code);
  const sheet = ambiguous && { columns: [], ambiguous: { ...ambiguous, order } };
  return { ...withDetails(items, lines), ...(sheet && { sheet }) };
}
