// Reads a sheet's rows as the days, stops and stays of an itinerary, or as a list of places.
import type { ImportedDay, ImportedEvent, ImportedItems, ImportedPlace } from "../../review/items/items.ts";
import type { Problems } from "../../trip/problems.ts";
import { DEFAULT_DURATION } from "../../trip/queries.ts";
import { nameKey } from "../../trip/text/names.ts";
import { addDays, DAY_MINUTES, daysBetween, weekdayOf } from "../../trip/time/dates.ts";
import { partOfDayOf } from "../input/prose-dates.ts";
import { lodgingIn } from "../text/labels.ts";
import { filledOf, mostly } from "./cells.ts";
import { dateOf, type SheetDates } from "./days.ts";
import { isOfNights } from "./headers.ts";
import type { Cells, DayRow } from "./lines.ts";
import { eventsOfRow, listsHotels } from "./row-events.ts";
import { rowLabel, type SheetRow } from "./table.ts";
import { durationReader, marksAfternoons } from "./time-cells.ts";

export const SAMPLE_LENGTH = 80;
/** A longer range of days is a mistyped date. */
const LONGEST_RANGE = 60;
const NIGHTS = /(?<!\d)(\d\d?) ?(?:nights?|nächte|nuits?|noches?|noites?|notti|晚|泊|박|ноч)/i;
const CHECK_IN = /\bcheck[\s-]?in(?:to|\b(?: (?:at|to)\b)?):?|入住|チェックイン/i;
const NOT_A_NIGHT = /check[\s-]?out|退房|チェックアウト|\b(?:back|return|rest|leave|luggage|bags)\b|休息|[回返]/i;

/** A route, a list or a sentence, which a column about lodging may hold in place of a name. */
const SENTENCE = /[→;；]| \p{Ll}{4,} .*\.$/u;

function lodgingAmong(text: string): string | undefined {
  return text.replace(/\.$/, "").split(/[,;] /).map(lodgingIn).findLast(Boolean);
}

export interface RowsContext {
  cells: Cells;
  dating: SheetDates;
  problems: Problems;
  /** A row's place in the source text. */
  lineOf: (row: SheetRow) => number[];
}

type SheetDay = ImportedDay & { lines: number[]; cities: Set<string>; remarks: Set<string>; last?: number };

/** Gives a place that has only a name the position of a place with that name in another row. */
function locateByName(events: readonly ImportedEvent[]): void {
  const places = events.flatMap(({ place, endPlace }) => [place ?? [], endPlace ?? []].flat());
  const located = new Map(places.filter(({ latitude }) => latitude).map((place) => [nameKey(place.name), place]));
  for (const place of located.size > 0 ? places : []) {
    if (place.latitude === undefined && !place.address)
      Object.assign(place, { ...located.get(nameKey(place.name)), name: place.name });
  }
}

/** Shortens a stop that has no length of its own, so that it ends when the next one starts. */
function fitLengths(events: readonly ImportedEvent[]): void {
  for (const [index, event] of events.entries()) {
    const { start } = event;
    const next = events[index + 1]?.start;
    const gap = (next?.minutes ?? Number.NaN) - (start?.minutes ?? Number.NaN);
    if (!event.end && next?.date === start?.date && gap >= 0 && gap < DEFAULT_DURATION) event.duration ??= gap;
  }
}

function nightsOf(
  { title, details = "", duration = 0 }: ImportedEvent,
  row: SheetRow,
  cells: Cells,
): number | undefined {
  const counted = cells.all(row, "details").find(({ column }) => isOfNights(column.header))?.text;
  const nights =
    (cells.text(row, "endDate") && duration > DAY_MINUTES ? Math.floor(duration / DAY_MINUTES) - 1 : 0) ||
    Number(/^\d\d?$/.exec(counted ?? "")?.[0] ?? NIGHTS.exec(`${title} ${details}`)?.[1]);
  return nights > 0 ? nights : undefined;
}

/** An untimed hotel row becomes a stay, for one night unless it gives more. A check-in that gives its nights adds one. */
function withStay(event: ImportedEvent, row: SheetRow, cells: Cells): ImportedEvent[] {
  const { kind, start, title, place } = event;
  if (kind !== "stay" || !start || NOT_A_NIGHT.test(title)) return [event];
  if (cells.columns("stay").length > 0 && !listsHotels(cells)) return [event];
  const nights = nightsOf(event, row, cells);
  const span = { isStay: true, start: { date: start.date }, end: { date: addDays(start.date, nights ?? 1) } };
  if (start.minutes === undefined && !CHECK_IN.test(title)) {
    const untimed = { duration: undefined, allDay: undefined, partOfDay: undefined };
    return [{ ...event, ...span, ...untimed, guessed: nights ? undefined : ["end"] }];
  }
  const name = place?.name ?? title.replace(CHECK_IN, "").trim();
  if (!nights || !name) return [event];
  const hotel = place ?? { name };
  return [
    { ...event, place: hotel },
    { ...span, kind, title: name, place: hotel },
  ];
}

/** Joins the rows that name one hotel on consecutive nights. */
function withJoinedStays(events: readonly ImportedEvent[]): ImportedEvent[] {
  let stay: ImportedEvent | undefined;
  return events.filter((event) => {
    if (!event.isStay || !event.start || !event.end) return true;
    const { start, end, title, price, details, booking } = event;
    const isSame =
      stay &&
      nameKey(stay.title) === nameKey(title) &&
      (!booking || booking.confirmation === stay.booking?.confirmation);
    if (!stay?.start || !stay.end || !isSame || start.date > stay.end.date || start.date < stay.start.date) {
      stay = event;
      return true;
    }
    if (end.date > stay.end.date) stay.end = end;
    const added = [details === stay.details ? undefined : details, price && `${start.date}: ${price}`];
    stay.details = [stay.details, ...added].filter(Boolean).join("\n") || undefined;
    stay.lines?.push(...(event.lines ?? []));
    return false;
  });
}

/** Takes a row's title, stay and city for its day. A second title or stay is kept as a remark. */
function describeDay(day: SheetDay, line: DayRow, cells: Cells, isCheckOut: boolean): void {
  const cellOf = (role: "dayTitle" | "stay" | "city"): string | undefined =>
    line.isBanner ? undefined : cells.text(line.row, role);
  const title = cellOf("dayTitle") ?? line.dayTitle;
  const lodging = isCheckOut || listsHotels(cells) ? undefined : cellOf("stay");
  const isSentence = lodging !== undefined && SENTENCE.test(lodging);
  const stay = isSentence ? lodgingAmong(lodging) : lodging;
  if (isSentence) day.remarks.add(lodging);
  if (isSentence && stay) day.guessed = ["kind"];
  const city = cellOf("city");
  day.title ??= title;
  if (title && title !== day.title) day.remarks.add(title);
  if (stay && day.stay && day.stay.name !== stay) day.remarks.add(day.stay.name);
  if (stay) day.stay = { name: stay };
  if (city) day.cities.add(city);
}

function finishDay({ cities, remarks, last, ...day }: SheetDay): ImportedDay {
  const title = day.title ?? ([...cities].join(" · ") || undefined);
  const otherCities = [...cities].filter((city) => !title?.includes(city)).join(" · ");
  return { ...day, title, description: [otherCities, ...remarks].filter(Boolean).join("\n") || undefined };
}

function asList(events: readonly ImportedEvent[]): ImportedItems {
  const places = events.flatMap(
    ({ title, place, endPlace, details, price, kind, duration, lines, guessed }): ImportedPlace | [] => {
      const notes = [place?.name === title ? undefined : title, details].filter(Boolean).join("\n") || undefined;
      return place && !endPlace ? { ...place, kind, duration, notes, cost: price, lines, guessed } : [];
    },
  );
  return { places, events: events.filter(({ place, endPlace }) => !place || endPlace) };
}

/** The row's date, followed by the other dates of its range of days. */
function datesOf({ mark, lastMark }: DayRow, { dates, order }: SheetDates): string[] {
  const first = mark && dates.get(mark);
  if (!first) return [];
  const last = lastMark?.date && dateOf(lastMark.date, order, first);
  const more = last ? daysBetween(first, last) : (lastMark?.number ?? 0) - (mark.number ?? 0);
  return Array.from({ length: more > 0 && more <= LONGEST_RANGE ? more + 1 : 1 }, (_, i) => addDays(first, i));
}

/** `isList` is for a sheet without days, whose rows are places. */
export function readItinerary(
  lines: readonly DayRow[],
  isList: boolean,
  { cells, dating, problems, lineOf }: RowsContext,
): ImportedItems {
  const events: ImportedEvent[] = [];
  const days = new Map<string, SheetDay>();
  const weekdayWarned = new Set<string>();
  const [durations] = cells.columns("duration");
  const shared = {
    cells,
    problems,
    isList,
    isTwelveHour: !marksAfternoons([
      ...lines.flatMap(({ time }) => time ?? []),
      ...(cells.columns("end")[0]?.cells ?? []),
    ]),
    partColumns: new Set(
      cells
        .columns("details")
        .filter((column) => mostly(column.cells, partOfDayOf) && !/best|ideal|open/i.test(column.header)),
    ),
    durationOf: durationReader(durations?.header ?? "", durations?.cells ?? []),
    dateOf: (written: Parameters<typeof dateOf>[0], near: string) => dateOf(written, dating.order, near),
  };
  for (const line of lines) {
    const { row, mark } = line;
    const location = { row: rowLabel(row), value: filledOf(row).join(" · ").slice(0, SAMPLE_LENGTH) };
    const [day] = datesOf(line, dating).map((date, i, dates) => {
      const covered = days.get(date) ?? { date, lines: [], cities: new Set(), remarks: new Set() };
      days.set(date, covered);
      describeDay(covered, line, cells, i > 0 && i === dates.length - 1 && line.lastMark?.date !== undefined);
      return covered;
    });
    if (day && mark?.weekday !== undefined && mark.weekday !== weekdayOf(day.date) && !weekdayWarned.has(day.date)) {
      weekdayWarned.add(day.date);
      problems.warn("", "sheet.weekday", { ...location, date: day.date });
    }
    const unread = line.unread ?? (mark?.date && !day ? (cells.text(row, "date") ?? location.value) : undefined);
    const { events: own, remarks } = line.isBanner
      ? { events: [], remarks: undefined }
      : eventsOfRow({ ...line, unread }, { ...shared, date: day?.date, previous: day?.last });
    events.push(
      ...own.flatMap((event) => withStay(event, row, cells)).map((event) => ({ ...event, lines: lineOf(row) })),
    );
    if (day) day.last = own[0]?.start?.minutes ?? day.last;
    const isOfDay = day && remarks && (own.length > 0 || (/\p{L}/u.test(location.value) && !line.time));
    if (isOfDay) day.remarks.add(remarks);
    if (own.length > 0 && unread) problems.warn("", "sheet.bad-date", { ...location, value: unread });
    if (own.length > 0) continue;
    // An empty slot of a timetable loses nothing, so it gets no warning.
    if (day ? remarks && !isOfDay : !line.time || remarks) problems.warn("", "sheet.unnamed", location);
    else day?.lines.push(...lineOf(row));
  }
  locateByName(events);
  fitLengths(events);
  return isList ? asList(events) : { events: withJoinedStays(events), days: [...days.values()].map(finishDay) };
}
