// A record's values as a person would say them.
import { bookingSetting } from "../trip/bookings.ts";
import { isBlank, isObject } from "../trip/json.ts";
import { MODES, type Mode } from "../trip/kinds.ts";
import { labelOf } from "../trip/labels.ts";
import { type Message, message, type Param } from "../trip/message.ts";
import { unknownKeysOf } from "../trip/raw.ts";
import { readerOf, type Source } from "../trip/reader.ts";
import { fieldOf } from "../trip/record.ts";
import type { Ticket } from "../trip/records/booking.ts";
import type { Cost } from "../trip/records/place.ts";
import { idsIn, REFERENCES } from "../trip/references.ts";
import type { AnyRecord, Table } from "../trip/trip.ts";
import { dateAt, minutesAt, parseInstant } from "../trip/zone.ts";

const CLOCKS = new Set(["stops.pin", "days.start", "notes.time"]);
const DURATIONS = new Set(["duration", "minutes", "minutesBefore"]);
const DATES = new Set(["date", "startDate", "endDate"]);
const INSTANTS = new Set(["bookings.start", "bookings.end", "expenses.at"]);

export function fieldName(field: string): Message {
  return message(`field.${field}`);
}

export const clockValue = (minutes: number): Message => message("value.clock", { minutes });
export const dayValue = (date: string): Message => message("label.day", { date });

/** How much more travel there is, or if negative how much less. */
export function travelChange(minutes: number): Message {
  return message(`value.travel-${minutes > 0 ? "more" : minutes < 0 ? "less" : "same"}`, {
    minutes: Math.abs(minutes),
  });
}

function plainValue(value: unknown): string {
  if (Array.isArray(value)) return value.map(plainValue).join(", ");
  return isObject(value) ? Object.values(value).map(plainValue).filter(Boolean).join(" · ") : String(value ?? "");
}

function modeValue(mode: string): Param {
  return MODES.includes(mode as Mode) ? message(`mode.${mode}`) : mode;
}

function instantValue(source: Source, record: AnyRecord, field: string, text: string): Param {
  const zone = bookingSetting(source, idsIn(fieldOf(record, "stopId"))[0])[field === "end" ? "endZone" : "zone"];
  const instant = parseInstant(text);
  if (instant === undefined) return text;
  const date = dateAt(instant, zone);
  return message("value.instant", { date, minutes: minutesAt(instant, date, zone) });
}

/** One field of a record in words, or nothing if it is blank. Ids become the names of what they refer to. */
export function shownValue(source: Source, table: Table, record: AnyRecord, field: string): Param | undefined {
  const value = fieldOf(record, field);
  if (field === "dayId" && table === "stops" && isBlank(value)) return message("value.tray");
  if (isBlank(value)) return undefined;
  const reference = REFERENCES.find(
    (ref) => ref.table === table && ref.field === field && ref.when?.(record) !== false,
  );
  if (reference) {
    return idsIn(value).map((id) => {
      const target = readerOf(source).get(reference.to, id);
      return target ? labelOf(source, reference.to, target) : message("value.gone");
    });
  }
  if (value === true) return message("value.yes");
  if (typeof value === "number") {
    if (CLOCKS.has(`${table}.${field}`)) return clockValue(value);
    return DURATIONS.has(field) ? message("value.duration", { minutes: value }) : value;
  }
  if (typeof value === "string") {
    if (DATES.has(field)) return dayValue(value);
    if (INSTANTS.has(`${table}.${field}`)) return instantValue(source, record, field, value);
    if (field === "kind" && table !== "journal") return message(`kind.${value}`);
    return field === "mode" ? modeValue(value) : value;
  }
  if (field === "raw")
    return Object.entries(unknownKeysOf(record)).map(([key, raw]) => `${key}: ${JSON.stringify(raw)}`);
  if (field === "tickets") return (value as Ticket[]).map(({ name }) => name);
  if (field === "route") return message("value.points", { count: (value as unknown[]).length });
  if (field === "cost") {
    const { minutes, mode } = value as Cost;
    return [message("value.duration", { minutes }), ...(mode ? [modeValue(mode)] : [])];
  }
  return Array.isArray(value) ? value.map(plainValue) : plainValue(value);
}
