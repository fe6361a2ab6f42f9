import { readerOf, type Source } from "../engine/reader.ts";
import { type Message, message } from "../message.ts";
import type { Forecast } from "../records/preparation.ts";
import { fieldOf } from "../records/values.ts";
import type { AnyRecord, Area, Day, Leg, Reminder, Rule, Table } from "../trip.ts";

/** An area that came with only an id, such as `tokyo-east`, is shown as "Tokyo East". */
export function areaName(area: Area | undefined): string {
  if (!area || area.name !== area.id) return area?.name ?? "";
  return area.name.replace(/[-_]+/g, " ").replace(/(?<=^| )\p{Ll}/gu, (letter) => letter.toUpperCase());
}

/** A record's display name. */
export function labelOf(source: Source, table: Table, record: AnyRecord): string | Message {
  const reader = readerOf(source);
  const stop = (id: string): string => reader.get("stops", id)?.title ?? id;
  if (table === "days") return message("label.day", { date: (record as Day).date });
  if (table === "legs")
    return message("label.leg", { from: stop((record as Leg).fromId), to: stop((record as Leg).toId) });
  if (table === "areas") return areaName(record as Area);
  if (table === "files") return record.id;
  if (table === "forecasts") return message("label.day", { date: (record as Forecast).date });
  if (table === "reminders") return stop((record as Reminder).stopId);
  if (table === "rules") {
    const { scope, a = "", b = "" } = record as Rule;
    if (scope === "within") return message("label.within-area");
    const end = (id: string): string =>
      (scope === "areas" ? areaName(reader.get(scope, id)) : reader.get(scope, id)?.name) || id;
    return message("label.pair", { a: end(a), b: end(b) });
  }
  const name = fieldOf(record, "title") || fieldOf(record, "name") || fieldOf(record, "label");
  return typeof name === "string" ? name : message("label.untitled");
}

/** The word for one record of a table. */
export function nounOf(table: Table): Message {
  return message(`noun.${table}`);
}
