// Reads one row as events and their places. Cells that are not understood are kept in the details.

import type { GuessedField, ImportedEvent, ImportedPlace } from "../../review/items/items.ts";
import type { ColumnRole } from "../../review/sheet-columns.ts";
import { Problems } from "../../trip/problems.ts";
import { parseCoordinates } from "../../trip/text/coordinates.ts";
import { DAY_MINUTES, daysBetween, pinAfter } from "../../trip/time/dates.ts";
import { partOfDayOf } from "../input/prose-dates.ts";
import { hasOwnTime } from "../text/entry.ts";
import { byListedLines, byTimedLines, unbracketed } from "./cell-lines.ts";
import { unlabelledPoint } from "./cells.ts";
import { dayCellOf, type WrittenDate } from "./dates.ts";
import { isMealTitle, isOfNights, kindOf } from "./headers.ts";
import { journeyMode } from "./journeys.ts";
import type { Cells, DayRow } from "./lines.ts";
import type { SheetColumn } from "./roles.ts";
import { rowLabel, type SheetRow } from "./table.ts";
import { type durationReader, type TimeCell, timeCellOf, zoneOf } from "./time-cells.ts";
import { timesOf } from "./times.ts";
import { isAllDay, isYes } from "./words.ts";

export interface RowContext {
  cells: Cells;
  problems: Problems;
  /** The row's date, and the start time of the previous row on that date. */
  date?: string;
  previous?: number;
  /** The sheet has no days at all, so its rows are places. */
  isList: boolean;
  /** The times are on a 12-hour clock that says neither am nor pm. */
  isTwelveHour: boolean;
  /** Columns besides the time that name parts of the day. */
  partColumns: Set<SheetColumn>;
  durationOf: ReturnType<typeof durationReader>;
  dateOf(written: WrittenDate, near: string): string | undefined;
}

const NOON = DAY_MINUTES / 2;
/** An end before its start is on the next date, unless that would make it longer than this. */
const LONGEST_NIGHT = 18 * 60;
const KEPT_WITHOUT_TITLE: readonly ColumnRole[] = [
  "address",
  "latitude",
  "longitude",
  "link",
  "mode",
  "kind",
  "duration",
  "endDate",
  "cost",
  "booked",
  "confirmation",
  "details",
];
const LINK = /(?:https?:\/\/|geo:)\S+/;

/** Reads a row's cells, and collects in `kept` those that it could not parse. */
class RowReader {
  readonly kept: string[] = [];
  readonly guessed: GuessedField[] = [];
  readonly row: SheetRow;
  readonly #context: RowContext;

  constructor(row: SheetRow, context: RowContext) {
    this.row = row;
    this.#context = context;
  }

  text(role: ColumnRole): string | undefined {
    return this.#context.cells.text(this.row, role);
  }

  keep(role: ColumnRole, text = this.text(role), header = this.#context.cells.columns(role)[0]?.header): void {
    if (text) this.kept.push(header ? `${header}: ${text}` : text);
  }

  keepAll(role: ColumnRole): void {
    for (const { column, text } of this.#context.cells.all(this.row, role)) this.keep(role, text, column.header);
  }

  warn(code: string, value: string): void {
    this.#context.problems.warn("", code, { row: rowLabel(this.row), value });
  }

  read<T>(
    role: ColumnRole,
    parse: (text: string) => T | undefined,
    code?: string,
    text = this.text(role),
  ): T | undefined {
    const value = text === undefined ? undefined : parse(text);
    if (text === undefined || value !== undefined) return value;
    this.keep(role, text);
    // Words such as `morning` are kept without a warning.
    if (code && /\d|\//.test(text)) this.warn(code, text);
    return undefined;
  }
}

function pointIn(reader: RowReader, ...roles: ColumnRole[]): ReturnType<typeof parseCoordinates> {
  const pair = roles.map((role) => reader.text(role));
  const point = pair.some(Boolean)
    ? parseCoordinates(pair.map((text) => (/\de/i.test(text ?? "") ? Number(text).toFixed(7) : text)).join("; "))
    : undefined;
  if (!point && pair.some(Boolean)) {
    reader.warn("sheet.bad-point", pair.join(", "));
    for (const role of roles) reader.keep(role);
  }
  return point;
}

/** The row's coordinates and address, and its first link. */
function whereOf(reader: RowReader, { cells }: RowContext): Omit<ImportedPlace, "name"> {
  const { row } = reader;
  let point = pointIn(reader, "latitude", "longitude");
  const links = row.links?.filter((link) => LINK.test(link)) ?? [];
  for (const { column, text } of cells.all(row, "link")) {
    const [, east, north] = /^POINT ?\((\S+) (\S+)\)$/i.exec(text) ?? [];
    const link = LINK.exec(text)?.[0];
    const typed = link ? undefined : parseCoordinates(north ? `${north}; ${east}` : unlabelledPoint(text));
    point ??= typed;
    if (link) links.push(link);
    if (!typed && link !== text && !row.links?.[column.index]) reader.keep("link", text, column.header);
  }
  const linked = links.map(parseCoordinates).find(Boolean);
  const [website, ...more] = new Set(links);
  reader.kept.push(...more);
  return { ...(point ?? linked), address: reader.text("address"), website };
}

/** Whether a time without am or pm is in the afternoon, as `1:30` is after `11:00`. */
function isInAfternoon(time: string, start: number, { previous, isTwelveHour }: RowContext): boolean {
  const hour = Number(/^([1-9]|1[01])(?:[:.]\d\d)?(?: ?[-–~][\d :.]*)?$/.exec(time)?.[1]);
  if (previous === undefined) return isTwelveHour && hour <= 3;
  return (isTwelveHour ? hour > 0 : hour <= 7) && previous > start + 180 && previous <= start + NOON;
}

function timingOf(
  { time }: DayRow,
  reader: RowReader,
  context: RowContext,
): Pick<ImportedEvent, "start" | "end" | "duration" | "allDay" | "partOfDay"> {
  const { date, previous, dateOf } = context;
  const { minutes: duration, isGuess } = reader.read("duration", context.durationOf) ?? {};
  if (isGuess) reader.guessed.push("end");
  if (!date) {
    reader.keep("start", time);
    for (const role of ["end", "endDate", "zone", "endZone"] as const) reader.keep(role);
    return { duration };
  }
  const allDay = isAllDay(time ?? "");
  const times: TimeCell = (time && !allDay && reader.read("start", timeCellOf, "sheet.bad-time", time)) || {};
  let days: number | undefined;
  const afterDate = (text: string): string | undefined => {
    const mark = timesOf(text) ? undefined : dayCellOf(text);
    const last = mark?.date && dateOf(mark.date, date);
    if (last) days = daysBetween(date, last);
    return last ? mark.rest : undefined;
  };
  reader.read("endDate", afterDate, "sheet.bad-end");
  const until = reader.read("end", (text) => timeCellOf(afterDate(text) ?? text), "sheet.bad-time");
  const zone = reader.read("zone", zoneOf, "sheet.bad-zone") ?? times.zone;
  const endZone = reader.read("endZone", zoneOf, "sheet.bad-zone") ?? until?.zone ?? times.endZone ?? zone;
  if (times.hasWords) reader.keep("start", time);
  if (times.isDoubtful) reader.guessed.push("time");
  if (times.hasUnknownZone || until?.hasUnknownZone) reader.guessed.push("zone");
  if (until && (until.hasWords || times.start === undefined)) reader.keep("end");
  if (times.start === undefined) {
    const isLong = days !== undefined && days > 0;
    return {
      start: { date },
      partOfDay: [
        time ?? "",
        ...context.cells
          .all(reader.row, "details")
          .filter(({ column }) => context.partColumns.has(column))
          .map(({ text }) => text),
      ]
        .map(partOfDayOf)
        .find(Boolean),
      duration: isLong ? (days ?? 0) * DAY_MINUTES + DAY_MINUTES : duration,
      allDay: allDay || isLong || undefined,
    };
  }
  const isAfternoon = isInAfternoon(time ?? "", times.start, context);
  if (isAfternoon) reader.guessed.push("time");
  const start = isAfternoon ? times.start + NOON : pinAfter(times.start, previous);
  // If both cells give a window, their earlier times belong together.
  let end = (times.end === undefined ? until?.end : undefined) ?? until?.start ?? times.end;
  if (end !== undefined && days !== undefined) end += days * DAY_MINUTES;
  else if (end !== undefined && end < start && endZone === zone) {
    const later = end + ((isAfternoon || context.isTwelveHour) && end + NOON >= start ? NOON : DAY_MINUTES);
    if (later - start <= LONGEST_NIGHT) end = later;
  }
  return {
    start: { date, minutes: start, zone },
    end: end === undefined ? undefined : { date, minutes: end, zone: endZone },
    duration,
  };
}

/** The row's place, or its two ends. A journey's place may name both, as `Louvre to Orsay` does. */
function endsOf(reader: RowReader): { name?: string; from?: string; to?: string } {
  const [name, from, to] = (["place", "from", "to"] as const).map((role) => reader.text(role));
  if (from && from === to) return { name: name ?? to };
  const isJourney = !from && !to && reader.text("title") && kindOf(reader.text("kind") ?? "") === "travel";
  const ends = isJourney ? (name?.split(/ to | ?(?:→|->) ?/) ?? []) : [];
  return ends.length === 2 && ends.every(Boolean) ? { from: ends[0], to: ends[1] } : { name, from, to };
}

/** Whether a column that gives the other rows' parts of the day calls this one the stay. */
function isNight(row: SheetRow, { cells, partColumns }: RowContext): boolean {
  return cells.all(row, "details").some(({ column, text }) => partColumns.has(column) && kindOf(text) === "stay");
}

/** Whether a row without a time has one among its words. */
function hasSpareTime(row: SheetRow, cells: Cells): boolean {
  const texts = (["title", "notes", "stay"] as const).flatMap((role) => cells.text(row, role) ?? []);
  return texts.some((text) => !text.includes("\n") && hasOwnTime(text.replace(/(?<=\d) h (?=\d\d)/g, "h")));
}

/** Whether each row is a stay with its own dates, rather than a day that names its night's hotel. */
export function listsHotels(cells: Cells): boolean {
  const has = (role: ColumnRole): boolean => cells.columns(role).length > 0;
  const hasLength = has("endDate") || cells.columns("details").some(({ header }) => isOfNights(header));
  return has("stay") && hasLength && !(["title", "place", "slot", "from", "to"] as const).some(has);
}

/** A row without a title gives no event of its own, and its other cells are returned as `remarks`. */
export function eventsOfRow(line: DayRow, context: RowContext): { events: ImportedEvent[]; remarks?: string } {
  const { cells, date, isList } = context;
  const { row } = line;
  const reader = new RowReader(row, context);
  const title = reader.text("title");
  const { name, from, to } = endsOf(reader);
  const notes = cells.all(row, "notes").map(({ text }) => text);
  const slots = cells.all(row, "slot").flatMap(({ column: { header }, text }): ImportedEvent[] => {
    const timing = date && { start: { date }, partOfDay: partOfDayOf(header) };
    return byTimedLines({ title: text, kind: kindOf(header), details: header, ...timing }).flatMap(byListedLines);
  });
  const hotel = listsHotels(cells) ? reader.text("stay") : undefined;
  const named = title ?? name ?? (from && to ? `${from} → ${to}` : (to ?? from ?? hotel));
  const pin =
    isList && !named ? whereOf(new RowReader(row, { ...context, problems: new Problems() }), context) : undefined;
  const pinned = pin?.latitude ? `${pin.latitude}, ${pin.longitude}` : undefined;
  const heading = named ?? (isList || line.time ? (reader.text("address") ?? pinned) : undefined);
  reader.keep("date", line.unread ?? line.span ?? "");
  if (!heading) {
    for (const role of KEPT_WITHOUT_TITLE) reader.keepAll(role);
    return { events: slots, remarks: [...notes, ...reader.kept].join("\n") || undefined };
  }

  const { website, ...where } = whereOf(reader, context);
  const isLeg = from !== undefined && to !== undefined;
  const placeName = isLeg
    ? to
    : (name ?? to ?? from ?? (isList || hotel || where.address || where.latitude !== undefined ? heading : undefined));
  const place = placeName === undefined ? undefined : { name: placeName, ...where, website };
  if (website && !place) reader.kept.push(website);
  if (title && name && isLeg) reader.keep("place");
  if (name && !isLeg && (from ?? to)) for (const role of ["from", "to"] as const) reader.keep(role);
  const origin = pointIn(reader, "fromLatitude", "fromLongitude");
  if (place && !isLeg && place.latitude === undefined) Object.assign(place, origin);
  const timing = timingOf(line, reader, context);
  const impliedMode = isList ? undefined : journeyMode(heading);
  const written = reader.read("kind", kindOf) ?? (isNight(row, context) ? "stay" : undefined);
  // A leg that is filed under a kind of lodging ends there.
  const sleepsAt = written === "stay" && date && to && (isLeg || from === to) ? to : undefined;
  if (sleepsAt) reader.keep("kind");
  const stated = (sleepsAt ? undefined : written) ?? (isLeg ? "travel" : hotel ? "stay" : undefined);
  const isJourney = impliedMode && !reader.text("kind");
  const isHotel = kindOf(cells.columns("place")[0]?.header ?? "") === "stay" && !title;
  const kind = stated ?? (isJourney ? "travel" : isMealTitle(heading) ? "meal" : isHotel ? "stay" : undefined);
  const mode = kind === "travel" ? (reader.text("mode") ?? impliedMode) : undefined;
  if (!mode) reader.keep("mode");
  const booked = reader.read("booked", (text) => isYes(text) || (/^(?:no?|false|0)$/i.test(text) ? false : undefined));
  const confirmation = reader.text("confirmation");
  if (!date) for (const role of ["city", "stay", "dayTitle"] as const) reader.keep(role);
  if (isList) reader.keep("confirmation");
  reader.keepAll("details");
  const event: ImportedEvent = {
    ...timing,
    title: unbracketed(heading),
    kind,
    mode,
    place: isLeg ? { name: from, ...origin } : place,
    endPlace: isLeg ? place : undefined,
    details: [...notes, ...reader.kept].join("\n") || undefined,
    price: reader.text("cost"),
    booked: booked || undefined,
    booking: confirmation ? { confirmation } : undefined,
    guessed: reader.guessed.length > 0 ? reader.guessed : undefined,
  };
  if (event.start && event.start.minutes === undefined && !event.partOfDay && hasSpareTime(row, cells))
    event.guessed = [...reader.guessed, "time"];
  const own = event.title === heading ? byTimedLines(event) : byTimedLines(event, true).flatMap(byListedLines);
  const night: ImportedEvent[] = sleepsAt && date ? [{ title: sleepsAt, kind: "stay", start: { date }, place }] : [];
  return { events: [...own, ...slots, ...night] };
}
