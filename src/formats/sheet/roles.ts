// Gives each column a role, from its header checked against its cells and the other columns.
import type { ColumnRole } from "../../review/sheet-columns.ts";
import { isAmount, isDay, isLink, isPoint, isTime, mostly, unlabelledPoint } from "./cells.ts";
import { dayCellOf, dayMarkOf } from "./dates.ts";
import {
  isCheckIn,
  isCheckOut,
  isIdentifier,
  isOfNames,
  isOfNights,
  isOfRemarks,
  likelyRoleOf,
  roleOf,
} from "./headers.ts";
import { isZoneName, timeCellOf } from "./time-cells.ts";
import { timesOf } from "./times.ts";

export interface SheetColumn {
  index: number;
  letter: string;
  header: string;
  role: ColumnRole;
  /** A sample of its first non-blank cells. */
  cells: string[];
}

export const REPEATABLE = new Set<ColumnRole>(["date", "day", "slot", "link", "notes", "share", "details", "ignore"]);
export const NAMING: readonly ColumnRole[] = ["title", "slot", "place", "from", "to", "stay", "dayTitle", "city"];

const YES_OR_NO = /^(?:yes|no|true|false|s[ií]|ja|nein|oui|non|sim|não)(?:$|\s*[-–—,(])/i;
const ARRIVAL = /^(?:arr|ankunft|llegada|chegada|aankomst|przyjazd|прибытие|抵達|到|도착)/i;
const isSerialDate = (cell: string): boolean => /^[3-6]\d{4}$/.test(cell);
const isKnown = ({ header }: SheetColumn): boolean => roleOf(header) !== undefined;
const isOnlyTime = (cell: string): boolean =>
  /\d/.test(cell) && timeCellOf(cell) !== undefined && !timeCellOf(cell)?.isDoubtful;
const isWords = ({ cells }: SheetColumn): boolean => mostly(cells, (cell) => /\p{L}/u.test(cell) && !isOnlyTime(cell));
const holdsRanges = (cells: readonly string[]): boolean => mostly(cells, (cell) => isTime(cell) && timesOf(cell)?.end);

export function columnWith(columns: readonly SheetColumn[], ...roles: ColumnRole[]): SheetColumn | undefined {
  return columns.find(({ role }) => roles.includes(role));
}

/** Corrects the role that a header suggests when the column's cells contradict it. */
function checked(role: ColumnRole | undefined, cells: readonly string[], isLoose: boolean): ColumnRole | undefined {
  if (cells.length === 0) return role;
  const hasTimes = mostly(cells, isTime, 0.5);
  const hasDays = mostly(cells, isDay);
  const hasDates = hasDays && cells.some((cell) => dayMarkOf(cell)?.date);
  if (
    mostly(cells, (cell) => isLink(cell) || isPoint(unlabelledPoint(cell))) &&
    (!role || role === "place" || role === "address")
  )
    return "link";
  if (mostly(cells, isZoneName)) return role === "end" || role === "to" || role === "endZone" ? "endZone" : "zone";
  if (role === "end" || role === "to") {
    if (mostly(cells, isSerialDate)) return "endDate";
    if (hasDays) return mostly(cells, (cell) => dayMarkOf(cell)?.rest) ? "end" : "endDate";
    return hasTimes ? "end" : role;
  }
  // `Cena` is dinner in Spanish and price in Polish, and a budget may have a column for each meal.
  if (role === "slot" && !hasTimes && mostly(cells, isAmount)) return "cost";
  if (role === "start" && (hasDays || mostly(cells, isSerialDate))) return "date";
  if (hasTimes && (!role || role === "from" || role === "date" || role === "day")) return "start";
  if (role === "duration" && holdsRanges(cells)) return "start";
  if (hasDays && (!role || role === "from" || (role === "title" && mostly(cells, (cell) => !dayMarkOf(cell)?.rest))))
    return hasDates ? "date" : "day";
  if (role === "date" || role === "day") return cells.some(dayCellOf) || !isLoose ? role : undefined;
  return isLoose && role === "start" && !hasTimes ? undefined : role;
}

/** A column's role, before the other columns are considered. */
export function roleByCells(header: string, cells: readonly string[]): ColumnRole {
  const holdsDates = mostly(cells, (cell) => isDay(cell) || isSerialDate(cell));
  if (holdsDates && isCheckIn(header)) return "date";
  if (holdsDates && isCheckOut(header)) return "endDate";
  const exact = roleOf(header);
  // Times under a weekday are opening hours.
  if (!exact && dayMarkOf(header)?.weekday !== undefined) return "details";
  return checked(exact ?? likelyRoleOf(header), cells, !exact) ?? "details";
}

/** Settles which columns are the two ends of a row, in place and in time. */
function inferEnds(columns: readonly SheetColumn[]): void {
  const start = columnWith(columns, "start");
  const end = columnWith(columns, "end");
  if (start && end && !columnWith(columns, "from", "to")) {
    const firstOf = ({ cells }: SheetColumn): number => timesOf(cells[0] ?? "")?.start ?? 0;
    if (isWords(start) && isWords(end)) {
      start.role = "from";
      end.role = "to";
    } else if (
      ARRIVAL.test(end.header) &&
      end.index < start.index &&
      (firstOf(end) < firstOf(start) || end.cells.length !== start.cells.length)
    ) {
      // At a port or a stopover, the arrival comes first and starts the visit.
      start.role = "end";
      end.role = "start";
    }
  }
  const [date, endDate] = [columnWith(columns, "date"), columnWith(columns, "endDate")];
  if (date && endDate && endDate.index < date.index && roleOf(date.header) === "start") {
    date.role = "endDate";
    endDate.role = "date";
  }
  const to = columnWith(columns, "to");
  if (to && !columnWith(columns, "from", "place")) to.role = "place";
}

/** Leaves each role to one column. A header that is the role's own word wins over one that only contains it. */
function settleRepeats(columns: readonly SheetColumn[]): void {
  const taken = new Map<ColumnRole, SheetColumn>();
  // Of two times, the one on the left is the start, whatever their headers.
  const rankOf = (column: SheetColumn): number => Number(column.role !== "start" && !isKnown(column));
  for (const column of columns.toSorted((a, b) => rankOf(a) - rankOf(b))) {
    const { role, cells } = column;
    const holder = taken.get(role);
    if (holder && role === "start" && !columnWith(columns, "end") && !holdsRanges(cells) && !holdsRanges(holder.cells))
      column.role = "end";
    else if (holder && role === "zone" && !columnWith(columns, "endZone")) column.role = "endZone";
    else if (holder && (role === "date" || role === "day" ? !isKnown(column) : !REPEATABLE.has(role)))
      column.role = "details";
    if (!taken.has(column.role)) taken.set(column.role, column);
  }
}

function inferCoordinates(columns: readonly SheetColumn[]): void {
  const [north, east] = columns.filter(
    ({ role, cells }) => role === "details" && mostly(cells, (cell) => /^-?\d{1,3}[.,]\d{4,}$/.test(cell)),
  );
  if (!north || !east || columnWith(columns, "latitude", "longitude")) return;
  const isSwapped = /^x$/i.test(north.header) || north.cells.some((cell) => Math.abs(Number.parseFloat(cell)) > 90);
  north.role = isSwapped ? "longitude" : "latitude";
  east.role = isSwapped ? "latitude" : "longitude";
}

/** In a sheet without days, finds the column that names the places. */
function inferListNames(columns: readonly SheetColumn[]): void {
  const [title, place, stay] = (["title", "place", "stay"] as const).map((role) => columnWith(columns, role));
  if (stay && !title && !columnWith(columns, "slot", "from")) {
    if (place) place.role = "city";
    stay.role = "place";
  } else if (title && place && isOfNames(title.header)) {
    // Beside a name, a location only says where that place is.
    place.role = columnWith(columns, "address") ? "details" : "address";
  }
  const hours = columnWith(columns, "start");
  if (hours && roleOf(hours.header) !== "start" && holdsRanges(hours.cells) && /hour|open/i.test(hours.header))
    hours.role = "details";
}

function inferTitle(columns: readonly SheetColumn[], hasHeader: boolean): void {
  if (columnWith(columns, "title", "slot", "from", "to")) return;
  const place = columnWith(columns, "place");
  const stay = columnWith(columns, "stay");
  const hasLength = columnWith(columns, "endDate") || columns.some(({ header }) => isOfNights(header));
  if (stay && hasLength && !place) return;
  const worded = columns.filter(
    (column) =>
      (column.role === "notes" || (column.role === "details" && !isKnown(column))) &&
      !isIdentifier(column.header) &&
      isWords(column) &&
      !mostly(column.cells, (cell) => YES_OR_NO.test(cell)),
  );
  const fullest = Math.max(place?.cells.length ?? 0, ...worded.map(({ cells }) => cells.length));
  const full = worded.filter(({ cells }) => cells.length >= fullest * 0.8);
  const varies = ({ cells }: SheetColumn): boolean => new Set(cells).size > cells.length * 0.6;
  if (place) {
    // What to do is written before where, and differs from row to row.
    const title = full.find((column) => column.role === "details" && column.index < place.index && varies(column));
    if (title && columnWith(columns, "date", "day", "start")) title.role = "title";
    return;
  }
  const city = columnWith(columns, "city");
  const naming = full.filter(({ header }) => !isOfRemarks(header));
  const title = naming.find(varies) ?? naming[0] ?? (city || stay ? undefined : full[0]);
  if (title) title.role = "title";
  else if (city && !stay) city.role = "place";
  const notes = hasHeader ? undefined : worded.find((column) => column !== title);
  if (notes) notes.role = "notes";
}

/** Corrects the columns' roles in the light of each other. */
export function inferRoles(columns: readonly SheetColumn[], hasHeader: boolean, hasBanners: boolean): void {
  // `Tag` and `Data` name days only in some languages.
  const dated = columns.filter(({ role }) => role === "date" || role === "day");
  const dayless = dated.filter(({ cells }) => cells.length > 0 && !cells.some(dayCellOf));
  if (dayless.length < dated.length) for (const column of dayless) column.role = "details";
  inferEnds(columns);
  settleRepeats(columns);
  inferCoordinates(columns);
  if (!hasBanners && !columnWith(columns, "date", "day")) inferListNames(columns);
  inferTitle(columns, hasHeader);
}
