// Decides what a text is: a confirmation, an itinerary or a list of names. Mail bodies, pages and PDFs all end here.
import { type ImportedItems, withGuess } from "../../review/items/items.ts";
import { message, Refusal } from "../../trip/message.ts";
import { readConfirmations } from "../confirmation/text/mails.ts";
import { isSubject, linesOf } from "../confirmation/text/scan.ts";
import { bookingSignsIn } from "../confirmation/text/signs.ts";
import type { ReadOptions } from "../format.ts";
import { checkElements } from "../input/limits.ts";
import { timesIn } from "../input/prose-dates.ts";
import { withDatedStays } from "./dated-stays.ts";
import { DAY } from "./day-headings.ts";
import { daysOf, isTimed, readItinerary, type TextDay } from "./itinerary.ts";
import { type ParsedText, parseText } from "./markdown.ts";
import { readNames } from "./names.ts";
import { withSharedStays } from "./shared-stays.ts";
import { subjectOf } from "./subject.ts";
import { dayTableOf, placeTableOf, readTable } from "./tables.ts";

/** Pasting may lose the breaks between days. */
const LINE_BREAK = new RegExp(
  String.raw`\r\n?|[\n\u2028\u2029]|(?<=[\p{L})][.!;,]) (?=(?:${DAY}) \d+ ?:)|(?<=[。；])(?=第.{1,2}天：)`,
  "iu",
);

/** Reads the days under headings, unless a table of days says more than they do. */
function readPlan(parsed: ParsedText, days: readonly TextDay[], options: ReadOptions): ImportedItems | undefined {
  const table = dayTableOf(parsed.lines);
  const inTable = new Set(table);
  const headed = days.filter(({ line, body }) => line && body.some((one) => one.text && !inTable.has(one)));
  const isOnlyTimetable =
    table.length - 1 > headed.length &&
    table.flatMap(({ text }) => timesIn(text)).length > table.length &&
    !headed.some(({ body }) => body.some(isTimed));
  const isTable =
    table.length > 0 &&
    (headed.length < 2 ||
      isOnlyTimetable ||
      (headed.length * 4 < table.length - 1 && headed.flatMap(({ body }) => body).length < table.length));
  const items = isTable ? readTable(table, parsed, options) : readItinerary(parsed, days, options);
  return items && withSharedStays(withDatedStays(items, parsed.lines), parsed.lines);
}

const HEADER_LINES = 8;

/** A mail's sender is no place, and the date on which it was sent is no day of the trip. */
function withoutMailHeader({ source, lines }: ParsedText): ParsedText {
  const head = linesOf(source.slice(0, HEADER_LINES));
  const headers = new Set(head.flatMap((line) => (line.isHeader ? line.source : [])));
  return { source, lines: head.some(isSubject) ? lines.filter(({ index }) => !headers.has(index)) : lines };
}

/** Refuses a text that is none of these. */
export async function readText(text: string, options: ReadOptions): Promise<ImportedItems> {
  checkElements("text-characters", text.length);
  const source = text.split(LINE_BREAK);
  checkElements("text-lines", source.length);
  const parsed = withoutMailHeader(parseText(source));
  const days = daysOf(parsed.lines);
  // An itinerary may quote a booking, but no confirmation numbers its days or lists a month of them.
  const isPlan =
    days.filter(({ line, mark }) => line && mark.number !== undefined).length > 1 ||
    new Set(days.map(({ mark: { date } }) => date && `${date.month}-${date.day}`)).size > 31;
  const confirmation = isPlan ? undefined : await readConfirmations(source, options);
  if (confirmation) return confirmation;
  const signs = isPlan ? undefined : bookingSignsIn(source);
  const hasPlanLayout =
    days.length > 1 || parsed.lines.filter(isTimed).length > 2 || dayTableOf(parsed.lines).length > 0;
  if (signs && !hasPlanLayout) throw new Refusal(message("error.no-reservation"));
  if (days.length > 1 && subjectOf(parsed.lines) === "other")
    throw new Refusal(message("error.no-plan-in-text", { context: "subject" }));
  const items = readPlan(parsed, days, options) ?? readNames(parsed);
  if (items && signs === "announced") return { ...items, events: items.events?.map((one) => withGuess(one, "kind")) };
  if (items) return items;
  const places = placeTableOf(parsed.lines);
  if (places) return readTable(places, parsed, options);
  throw new Refusal(message("error.no-plan-in-text"));
}
