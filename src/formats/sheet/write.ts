// The plan as CSV: a row for each stop, then one for each candidate. Skipped stops are left out.
import Papa from "papaparse";
import type { TimedStop } from "../../schedule/timing/day-schedule.ts";
import { scheduleOf } from "../../schedule/timing/schedule.ts";
import { placeOf } from "../../schedule/timing/travel.ts";
import { hasTime, isBooked, trayOf } from "../../trip/queries.ts";
import { confirmationsOf, printable, remarksOn } from "../../trip/text/stop-text.ts";
import { clockOf, formatClock } from "../../trip/time/dates.ts";
import { dateAt } from "../../trip/time/zone.ts";
import type { Plan, Stop, Trip } from "../../trip/trip.ts";

const COLUMNS = [
  ...["Date", "Day title", "Start", "End", "End date", "Time zone", "End time zone", "Title", "Kind", "Minutes"],
  ...["Place", "Address", "Latitude", "Longitude", "Booked", "Confirmation", "Notes", "Stay"],
] as const;
type SheetRow = Partial<Record<(typeof COLUMNS)[number], string | number>>;

/** Matches cells that a spreadsheet would evaluate as formulas. They are written with a leading `'`. */
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r\n]/;

function stopCells(plan: Plan, stop: Stop): SheetRow {
  const place = placeOf(plan, stop);
  return {
    Title: stop.title,
    Kind: stop.kind,
    Minutes: stop.duration,
    Place: place?.name,
    Address: place?.address,
    Latitude: place?.latitude,
    Longitude: place?.longitude,
    Booked: isBooked(plan, stop) ? "yes" : undefined,
    Confirmation: confirmationsOf(plan, stop).join(", "),
    Notes: remarksOn(plan, stop).join("\n"),
  };
}

function timeCells({ start, end, zone, endZone, startClock, endClock }: TimedStop): SheetRow {
  const date = dateAt(start, zone);
  const endDate = dateAt(end, endZone);
  // A fixed offset is written after UTC, since a cell that starts with a sign is a formula.
  const named = (name: string): string => name.replace(/^[+-]/, "UTC$&");
  return {
    Date: date,
    Start: formatClock(clockOf(startClock)),
    End: formatClock(clockOf(endClock)),
    "End date": endDate === date ? undefined : endDate,
    "Time zone": named(zone),
    "End time zone": endZone === zone ? undefined : named(endZone),
  };
}

export function write({ plan }: Trip): string {
  const dated = scheduleOf(plan).flatMap(({ day, stops, tonight }) => {
    const dayCells: SheetRow = { Date: day.date, "Day title": day.title, Stay: day.stay ?? tonight?.name };
    const rows = stops
      .filter(({ stop }) => stop.progress !== "skipped")
      .map((timed) => ({
        ...dayCells,
        ...(hasTime(timed.stop) && timeCells(timed)),
        ...stopCells(plan, timed.stop),
      }));
    return rows.length > 0 ? rows : [dayCells];
  });
  const data = [...dated, ...trayOf(plan).map((stop) => stopCells(plan, stop))].map((row) =>
    COLUMNS.map((column) => row[column]).map((cell) => (typeof cell === "string" ? printable(cell) : cell)),
  );
  // All text is quoted, so that no other separator splits it; and without the byte order mark Excel misreads UTF-8.
  const quotes = (cell: unknown): boolean => typeof cell === "string" && cell !== "";
  return `\ufeff${Papa.unparse([[...COLUMNS], ...data], { quotes, escapeFormulae: FORMULA })}\r\n`;
}
