// Reads one row as events and their places. Cells that are not understood are kept in the details.

import type { ImportedEvent, ImportedPlace } from "../../review/items/items.ts";
import { parseOffset } from "../../review/items/parse-time.ts";
import type { ColumnRole } from "../../review/sheet-columns.ts";
import { Problems } from "../../trip/problems.ts";
import { parseCoordinates } from "../../trip/text/coordinates.ts";
import { DAY_MINUTES, daysBetween, pinAfter } from "../../trip/time/dates.ts";
import { isZone } from "../../trip/time/zone.ts";
import { dayMarkOf, type WrittenDate } from "./dates.ts";
import { countsHours, kindOf } from "./headers.ts";
import { journeyMode } from "./journeys.ts";
import type { Cells, DayRow } from "./lines.ts";
import { rowLabel, type SheetRow } from "./table.ts";
import { minutesOf, type TimeRange, timesOf } from "./times.ts";
import { isAllDay, isYes } from "./words.ts";

export interface RowContext {
  cells: Cells;
  problems: Problems;
  /** The row's date, and the start time of the previous row on that date. */
  date?: string;
  previous?: number;
  /** The sheet has no days at all, so its rows are places. */
  isList: boolean;
  dateOf(written: WrittenDate, near: string): string | undefined;
}

const NOON = DAY_MINUTES / 2;
/** An end before its start is on the next date, unless that would make it longer than this. */
const LONGEST_NIGHT = 18 * 60;
const LINK = /(?:https?:\/\/|geo:)\S+/;

/** An abbreviation such as IST or CST is several zones, so it is none. */
function zoneOf(text: string): string | undefined {
  return parseOffset(text) ?? (/\/|^UTC$/.test(text) && isZone(text) ? text : undefined);
}

/** Reads a row's cells, and collects in `kept` those that it could not parse. */
class RowReader {
  readonly kept: string[] = [];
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

/** The row's coordinates and address, and its first link. */
function whereOf(reader: RowReader, { cells }: RowContext): Omit<ImportedPlace, "name"> {
  const { row } = reader;
  const pair = [reader.text("latitude"), reader.text("longitude")];
  let point = pair.some(Boolean)
    ? parseCoordinates(pair.map((text) => (/\de/i.test(text ?? "") ? Number(text).toFixed(7) : text)).join("; "))
    : undefined;
  if (!point && pair.some(Boolean)) {
    reader.warn("sheet.bad-point", pair.join(", "));
    for (const role of ["latitude", "longitude"] as const) reader.keep(role);
  }
  const links = row.links?.filter((link) => LINK.test(link)) ?? [];
  for (const { column, text } of cells.all(row, "link")) {
    const [, east, north] = /^POINT ?\((\S+) (\S+)\)$/i.exec(text) ?? [];
    const link = LINK.exec(text)?.[0];
    const typed = link ? undefined : parseCoordinates(north ? `${north}; ${east}` : text);
    point ??= typed;
    if (link) links.push(link);
    if (!typed && link !== text && !row.links?.[column.index]) reader.keep("link", text, column.header);
  }
  const linked = links.map(parseCoordinates).find(Boolean);
  const [website, ...more] = new Set(links);
  reader.kept.push(...more);
  return { ...(point ?? linked), address: reader.text("address"), website };
}

function timingOf(
  { time }: DayRow,
  reader: RowReader,
  context: RowContext,
): Pick<ImportedEvent, "start" | "end" | "duration" | "allDay"> {
  const { cells, date, previous, dateOf } = context;
  const inHours = countsHours(cells.columns("duration")[0]?.header ?? "");
  const duration = reader.read("duration", (text) => minutesOf(text, inHours));
  if (!date) {
    reader.keep("start", time);
    for (const role of ["end", "endDate"] as const) reader.keep(role);
    return { duration };
  }
  const allDay = isAllDay(time ?? "");
  const times: TimeRange = (time && !allDay && reader.read("start", timesOf, "sheet.bad-time", time)) || {};
  let days: number | undefined;
  const afterDate = (text: string): string | undefined => {
    const mark = timesOf(text) ? undefined : dayMarkOf(text);
    const last = mark?.date && dateOf(mark.date, date);
    if (last) days = daysBetween(date, last);
    return last ? mark.rest : undefined;
  };
  reader.read("endDate", afterDate, "sheet.bad-end");
  const until = reader.read("end", (text) => timesOf(afterDate(text) ?? text), "sheet.bad-time");
  const zone = reader.read("zone", zoneOf, "sheet.bad-zone") ?? times.zone;
  const endZone = reader.read("endZone", zoneOf, "sheet.bad-zone") ?? until?.zone ?? zone;
  if (times.start === undefined) {
    if (until) reader.keep("end");
    const isLong = days !== undefined && days > 0;
    return {
      start: { date },
      duration: isLong ? (days ?? 0) * DAY_MINUTES + DAY_MINUTES : duration,
      allDay: allDay || isLong || undefined,
    };
  }
  // `1:30` after `11:00` is in the afternoon.
  const isAfternoon =
    /^[1-7](?::\d\d)?(?: ?[-–~][\d :]*)?$/.test(time ?? "") &&
    (previous ?? 0) > times.start + 180 &&
    (previous ?? 0) <= times.start + NOON;
  const start = isAfternoon ? times.start + NOON : pinAfter(times.start, previous);
  let end = until?.end ?? until?.start ?? times.end;
  if (end !== undefined && days !== undefined) end += days * DAY_MINUTES;
  else if (end !== undefined && end < start && endZone === zone) {
    const later = end + (isAfternoon && end + NOON >= start ? NOON : DAY_MINUTES);
    if (later - start <= LONGEST_NIGHT) end = later;
  }
  return {
    start: { date, minutes: start, zone },
    end: end === undefined ? undefined : { date, minutes: end, zone: endZone },
    duration,
  };
}

/** A row without a title gives no event of its own, and its other cells are returned as `remarks`. */
export function eventsOfRow(line: DayRow, context: RowContext): { events: ImportedEvent[]; remarks?: string } {
  const { cells, date, isList } = context;
  const { row } = line;
  const reader = new RowReader(row, context);
  const [title, name, from, to] = (["title", "place", "from", "to"] as const).map((role) => reader.text(role));
  const notes = cells.all(row, "notes").map(({ text }) => text);
  const slots = cells.all(row, "slot").map(({ column: { header }, text }): ImportedEvent => {
    return { title: text, kind: kindOf(header), details: header, start: date ? { date } : undefined };
  });
  const named = title ?? name ?? (from && to ? `${from} → ${to}` : (to ?? from));
  const pin =
    isList && !named ? whereOf(new RowReader(row, { ...context, problems: new Problems() }), context) : undefined;
  const pinned = pin?.latitude ? `${pin.latitude}, ${pin.longitude}` : undefined;
  const heading = named ?? (isList || line.time ? (reader.text("address") ?? pinned) : undefined);
  reader.keep("date", line.unread ?? line.span ?? "");
  if (!heading) {
    for (const role of ["address", "link", "mode", "kind", "cost", "confirmation", "details"] as const)
      reader.keepAll(role);
    return { events: slots, remarks: [...notes, ...reader.kept].join("\n") || undefined };
  }

  const { website, ...where } = whereOf(reader, context);
  const isLeg = from !== undefined && to !== undefined;
  const placeName = isLeg
    ? to
    : (name ?? to ?? from ?? (isList || where.address || where.latitude !== undefined ? heading : undefined));
  const place = placeName === undefined ? undefined : { name: placeName, ...where, website };
  if (website && !place) reader.kept.push(website);
  if (title && name && isLeg) reader.keep("place");
  const timing = timingOf(line, reader, context);
  const impliedMode = isList ? undefined : journeyMode(heading);
  const kind = reader.read("kind", kindOf) ?? (isLeg || (impliedMode && !reader.text("kind")) ? "travel" : undefined);
  const mode = kind === "travel" ? (reader.text("mode") ?? impliedMode) : undefined;
  if (!mode) reader.keep("mode");
  const booked = reader.read("booked", (text) => isYes(text) || (/^(?:no?|false|0)$/i.test(text) ? false : undefined));
  const confirmation = reader.text("confirmation");
  if (!date) for (const role of ["city", "stay", "dayTitle"] as const) reader.keep(role);
  if (isList) reader.keep("confirmation");
  reader.keepAll("details");
  const event: ImportedEvent = {
    ...timing,
    title: heading,
    kind,
    mode,
    place: isLeg ? { name: from } : place,
    endPlace: isLeg ? place : undefined,
    details: [...notes, ...reader.kept].join("\n") || undefined,
    price: reader.text("cost"),
    booked: booked || undefined,
    booking: confirmation ? { confirmation } : undefined,
  };
  return { events: [event, ...slots] };
}
