import { readerOf, type Source } from "../engine/reader.ts";
import { type Message, message } from "../message.ts";
import type { Forecast } from "../records/preparation.ts";
import { fieldOf } from "../records/values.ts";
import type { AnyRecord, Day, Leg, Reminder, Rule, Table } from "../trip.ts";

/** A record's display name. */
export function labelOf(source: Source, table: Table, record: AnyRecord): string | Message {
  const reader = readerOf(source);
  const stop = (id: string): string => reader.get("stops", id)?.title ?? id;
  if (table === "days") return message("label.day", { date: (record as Day).date });
  if (table === "legs")
    return message("label.leg", { from: stop((record as Leg).fromId), to: stop((record as Leg).toId) });
  if (table === "files") return record.id;
  if (table === "forecasts") return message("label.day", { date: (record as Forecast).date });
  if (table === "reminders") return stop((record as Reminder).stopId);
  if (table === "rules") {
    const { scope, a = "", b = "" } = record as Rule;
    if (scope === "within") return message("label.within-area");
    return message("label.pair", { a: reader.get(scope, a)?.name ?? a, b: reader.get(scope, b)?.name ?? b });
  }
  const name = fieldOf(record, "title") || fieldOf(record, "name") || fieldOf(record, "label");
  return typeof name === "string" ? name : message("label.untitled");
}

/** The word for one record of a table. */
export function nounOf(table: Table): Message {
  return message(`noun.${table}`);
}
