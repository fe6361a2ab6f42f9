import type { JsonObject } from "../../trip/json.ts";
import { formerAddresses } from "../../trip/privacy/addresses.ts";
import { agentView } from "../../trip/privacy/agent-view.ts";
import { secretsOf } from "../../trip/privacy/secrets.ts";
import { byRank, daysOf, infoOf } from "../../trip/queries.ts";
import { respell, type Written } from "../../trip/records/raw.ts";
import { lookUp } from "../../trip/records/references.ts";
import { MINUTE_MS } from "../../trip/time/dates.ts";
import { instantOf, parseInstant } from "../../trip/time/zone.ts";
import { type AnyRecord, type Expense, type Records, type Stop, type Trip, tableOf } from "../../trip/trip.ts";
import type { WriteContext } from "../format.ts";
import { withMaskedText } from "../masked-text.ts";
import { TPNOTE } from "../names.ts";
import { type FileTable, LISTS, SCHEMA_VERSION, TABLE_OF } from "./schema.ts";
import { TpnoteSerializer } from "./serialize.ts";
import { type DateAndZone, defaultDateAndZone, trayStart } from "./tray.ts";
import { isInlinePlace } from "./uuids.ts";
import { timestamp } from "./vocabulary.ts";
import { zoneDetails } from "./zones.ts";

/** Marks a file exported for an agent, so that its missing private fields are not read back as deletions. */
export const PARTIAL = "privateFieldsLeftOut";

export function writeForAgent(trip: Trip, context: WriteContext): JsonObject {
  return { ...write(agentView(trip), context), [PARTIAL]: true };
}

// A value restored from `raw` can be any JSON.
const isNumeric = (value: unknown): boolean => typeof value !== "object" && !Number.isNaN(Number(value));
const upper = (value: unknown): string => (typeof value === "string" ? value.trim().toUpperCase() : "");

/** Gives a tray item its timestamps, and corrects an `endTime` from `raw` that no longer matches the duration. */
function completeTimes(item: Written, stop: Stop, fallback: DateAndZone): void {
  if (typeof item.startTime === "number") {
    const { date, pin, zone } = trayStart(stop, fallback);
    item.startTime = timestamp(instantOf(date, pin, zone));
  }
  const [start = 0, end] = [item.startTime, item.endTime].map((time) => parseInstant(upper(time), fallback.zone));
  const minutes = Math.floor((end ?? 0) / MINUTE_MS) - Math.floor(start / MINUTE_MS);
  const isStale =
    end === undefined ||
    (stop.dayId === undefined ? minutes !== stop.duration || end < start : minutes === 0 && end < start);
  if (isStale) item.endTime = timestamp(start + stop.duration * MINUTE_MS);
}

/** An amount that was imported as a JSON number is exported as one, even after an edit. */
function completeAmount(entry: Written, expense: Expense): void {
  const wasNumber = expense.raw?.[TPNOTE]?.some(({ path, raw }) => path[0] === "amount" && typeof raw === "number");
  if (wasNumber) entry.amount = Number(entry.amount);
}

/** Sets `sortIndex` on new and moved days. Renumbers all days only if the order requires it. */
function numberDays(days: Written[]): void {
  if (days.every((day) => isNumeric(day.sortIndex))) return;
  let previous = -1;
  let isInOrder = true;
  for (const day of days) {
    if (!isNumeric(day.sortIndex)) day.sortIndex = previous + 1;
    isInOrder &&= Number(day.sortIndex) > previous;
    previous = Number(day.sortIndex);
  }
  if (!isInOrder) for (const [i, day] of days.entries()) day.sortIndex = i;
}

export function write(trip: Trip, { slug, now }: Pick<WriteContext, "slug" | "now">): JsonObject {
  const { plan, log } = trip;
  const serializer = new TpnoteSerializer(trip);
  const info = infoOf(plan);
  const fallback = defaultDateAndZone(plan);
  const days = daysOf(plan);
  const byDay = <T extends "stops" | "notes">(table: T): Records[T][][] =>
    [...days.map(({ id }) => id), undefined].map((id) => lookUp(tableOf(trip, table), "dayId", id).toSorted(byRank));
  const groups = { stops: byDay("stops"), notes: byDay("notes") };
  const places = [...plan.places.values()].filter((place) => !isInlinePlace(plan, place.id));
  // A trip that came from a file keeps that file's order of records. Any other is written in the order of the trip.
  const inOrder = info.raw?.[TPNOTE] ? {} : { days, stops: groups.stops.flat(), notes: groups.notes.flat() };
  const listed: Partial<Record<FileTable, AnyRecord[]>> = { ...inOrder, places };

  const written = new Map<AnyRecord, Written>();
  const serialize = (table: FileTable, record: AnyRecord): Written => {
    const json = written.get(record) ?? respell(serializer.record(table, record as never), record, TPNOTE);
    written.set(record, json);
    return json;
  };
  const lists = Object.fromEntries(
    LISTS.map((list) => {
      const table = TABLE_OF[list];
      return [list, (listed[table] ?? [...tableOf(trip, table).values()]).map((record) => serialize(table, record))];
    }),
  );

  numberDays(days.map((day) => serialize("days", day)));
  for (const table of ["stops", "notes"] as const) {
    for (const [i, record] of groups[table].flatMap((group) => [...group.entries()])) {
      if (!isNumeric(serialize(table, record).sortIndex)) serialize(table, record).sortIndex = i;
    }
  }
  const existing = new Set([...(lists.bookings ?? []), ...(lists.moneyEntries ?? [])].map(({ id }) => upper(id)));
  for (const stop of plan.stops.values()) {
    const item = serialize("stops", stop);
    completeTimes(item, stop, fallback);
    lists.details?.push(...zoneDetails(stop, item.id));
    // A link restored from `raw` may point at a deleted record.
    for (const key of ["bookingID", "moneyEntryID"]) {
      if (item[key] && upper(item[key]) && !existing.has(upper(item[key])))
        item[key] = serializer.record("stops", stop)[key];
    }
  }
  for (const expense of log.expenses.values()) completeAmount(serialize("expenses", expense), expense);

  const file: Written = respell({ ...serializer.root(), exportedAt: timestamp(now), ...lists }, info, TPNOTE);
  const outgrown = info.raw?.[TPNOTE]?.some(({ path: [key = ""] }) => Object.hasOwn(lists, key) && lists[key]?.length);
  if (outgrown) Object.assign(file, lists, { schemaVersion: SCHEMA_VERSION });
  if (info.title.trim() === "") file.plan = { ...(file.plan as Written), title: slug };
  const held = new Set(secretsOf([plan], ["bookings", "stops", "details"]).map(({ text }) => text));
  const others = secretsOf([plan, trip.published]).filter(({ text }) => !held.has(text));
  return withMaskedText(JSON.parse(JSON.stringify(file)), [...others, ...formerAddresses(plan)]);
}
