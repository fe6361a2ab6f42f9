import { bookingZones } from "../trip/bookings.ts";
import { readerOf, type Source } from "../trip/engine/reader.ts";
import { equal, isBlank, isObject, keysOfBoth } from "../trip/json.ts";
import { type Message, message, type Param } from "../trip/message.ts";
import { DEFAULT_START, stopsOf } from "../trip/queries.ts";
import type { Ticket } from "../trip/records/booking.ts";
import { MODES, type Mode } from "../trip/records/kinds.ts";
import type { Cost } from "../trip/records/place.ts";
import { unknownKeysOf } from "../trip/records/raw.ts";
import { idsIn, REFERENCES } from "../trip/records/references.ts";
import { fieldOf } from "../trip/records/values.ts";
import { labelOf } from "../trip/text/labels.ts";
import { dateAt, minutesAt, parseInstant } from "../trip/time/zone.ts";
import type { AnyRecord, Day, Plan, Table } from "../trip/trip.ts";
import type { Difference } from "./change.ts";

const CLOCKS = new Set(["stops.pin", "days.start", "days.checkInTime", "days.checkOutTime", "notes.time"]);
const DURATIONS = new Set(["duration", "minutes", "minutesBefore", "marginBefore", "marginAfter"]);
const DATES = new Set(["date", "startDate", "endDate"]);
const INSTANTS = new Set(["bookings.start", "bookings.end", "bookings.statedEnd", "expenses.at"]);
/** The words for a field that holds one of a fixed set of values. */
const CHOICES: Record<string, (value: string) => Message> = {
  "stops.progress": (value) => message(`planner.progress.${value}`),
  "expenses.status": (value) => message(`value.status.${value}`),
  "expenses.category": (value) => message(`value.category.${value}`),
  "journal.kind": (value) => message(`value.entry.${value}`),
  "info.detailMode": (value) => message(`value.view.${value}`),
  "rules.scope": (value) => message(`value.scope.${value}`),
};
/** Links from the log into the plan, which may dangle and so are not among the references. */
const LOG_LINKS: Record<string, "days" | "stops"> = { "journal.dayId": "days", "expenses.stopId": "stops" };
/** Keyed lists in a trip source. An entry that nothing in the trip uses is kept as an unknown key. */
const KEYED_LISTS = ["photoSearchTerms", "staySearchTerms", "mapDayLabels", "phaseMajorLabels", "phaseNodePoints"];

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

/** A key that we have no field for, as words: `packingTips.rain_gear` reads "packing tips › rain gear". */
function unknownKeyName(path: string): Message {
  const [list = "", ...rest] = path.split(".");
  if (KEYED_LISTS.includes(list) && rest.length > 0) return message(`field.${list}`, { name: rest.join(".") });
  const words = path
    .replace(/\[(\d+)\]/g, (_, index) => ` ${Number(index) + 1}`)
    .replace(/(?<=[a-z])[A-Z](?=[a-z])/g, (letter) => ` ${letter.toLowerCase()}`)
    .replaceAll("_", " ");
  return message("field.unknown", { name: words.replaceAll(".", " › ") });
}

/** One difference for each unknown key that differs. */
export function unknownKeyDifferences(from: AnyRecord, to: AnyRecord): Difference[] {
  const was = unknownKeysOf(from);
  const now = unknownKeysOf(to);
  return keysOfBoth(was, now).flatMap((path) => {
    const before = fieldOf(was, path);
    const after = fieldOf(now, path);
    if (equal(before, after)) return [];
    return {
      field: unknownKeyName(path),
      ...(before !== undefined && { before: plainValue(before) }),
      ...(after !== undefined && { after: plainValue(after) }),
    };
  });
}

function costValue({ minutes, mode, effort, confidence }: Cost): Param {
  return [
    message("value.duration", { minutes }),
    ...(mode ? [modeValue(mode)] : []),
    ...(effort ? [effortValue(effort)] : []),
    ...(confidence ? [confidence] : []),
  ];
}

function effortValue(effort: number): Message {
  return message(`day.effort.${["easy", "moderate", "tiring", "hard"][effort - 1]}`);
}

function modeValue(mode: string): Param {
  return MODES.includes(mode as Mode) ? message(`mode.${mode}`) : mode;
}

function instantValue(source: Source, record: AnyRecord, field: string, text: string): Param {
  const zones = bookingZones(source, idsIn(fieldOf(record, "stopId"))[0]);
  const zone = field === "end" || field === "statedEnd" ? zones.endZone : zones.zone;
  const instant = parseInstant(text);
  if (instant === undefined) return text;
  const date = dateAt(instant, zone);
  return message("value.instant", { date, minutes: minutesAt(instant, date, zone) });
}

/** One field of a record in words, or nothing if it is blank. Ids become the names of what they refer to. */
export function shownValue(source: Source, table: Table, record: AnyRecord, field: string): Param | undefined {
  const value = fieldOf(record, field);
  if (field === "dayId" && table === "stops" && isBlank(value)) return message("value.tray");
  if (field === "start" && table === "days" && isBlank(value)) return clockValue(DEFAULT_START);
  if (isBlank(value)) return undefined;
  const reference = REFERENCES.find(
    (ref) => ref.table === table && ref.field === field && ref.when?.(record) !== false,
  );
  const to = reference?.to ?? LOG_LINKS[`${table}.${field}`];
  if (to) {
    return idsIn(value).map((id) => {
      const target = readerOf(source).get(to, id);
      return target ? labelOf(source, to, target) : message("value.gone");
    });
  }
  if (value === true) return message("value.yes");
  if (typeof value === "number") {
    if (CLOCKS.has(`${table}.${field}`)) return clockValue(value);
    if (field === "effort") return effortValue(value);
    return DURATIONS.has(field) ? message("value.duration", { minutes: value }) : value;
  }
  if (typeof value === "string") {
    if (DATES.has(field)) return dayValue(value);
    if (INSTANTS.has(`${table}.${field}`)) return instantValue(source, record, field, value);
    const choice = CHOICES[`${table}.${field}`];
    if (choice) return choice(value);
    if (field === "kind") return message(`kind.${value}`);
    return field === "mode" ? modeValue(value) : value;
  }
  if (field === "dismissed") return (value as unknown[]).length;
  if (field === "tickets") return (value as Ticket[]).map(({ name }) => name);
  if (field === "route") return message("value.points", { count: (value as unknown[]).length });
  if (field === "cost") return costValue(value as Cost);
  return Array.isArray(value) ? value.map(plainValue) : plainValue(value);
}

/** Names a day without its date, for where the date is what changes. */
export function dayByContent(plan: Plan, { id, title }: Day): Message {
  if (title) return message("value.text", { text: title });
  const stops = stopsOf(plan, id);
  const main = stops.find(({ kind }) => kind !== "meal" && kind !== "travel" && kind !== "stay") ?? stops[0];
  return main ? message("value.day-with", { label: main.title }) : message("value.empty-day");
}
