// Describes a change from what it writes, so that an importer neither needs to nor can misdescribe it.
import { scheduleDay } from "../schedule/timing/schedule.ts";
import type { Batch } from "../trip/engine/batch.ts";
import type { Retime } from "../trip/engine/operation.ts";
import type { Patch, PatchEntry } from "../trip/engine/patch.ts";
import { readerOf, type Source } from "../trip/engine/reader.ts";
import { equal, isBlank } from "../trip/json.ts";
import { type Message, message, type Param } from "../trip/message.ts";
import { entriesOf, zoneOfStop } from "../trip/queries.ts";
import { withValues } from "../trip/records/values.ts";
import { labelOf, nounOf } from "../trip/text/labels.ts";
import { minutesAt } from "../trip/time/zone.ts";
import { type AnyRecord, type Note, type Stop, type Table, tableOf } from "../trip/trip.ts";
import type { ChangeDraft, Difference, MergeContext } from "./change.ts";
import { keyOf } from "./mentions.ts";
import { meaningfulFields } from "./trial.ts";
import { clockValue, fieldName, shownValue, unknownKeyDifferences } from "./values.ts";

export interface Description {
  summary: Message;
  differences: Difference[];
}

/** Fields left out of a new record's description: internal ones, and those already in its summary. */
const OMITTED_FIELDS = new Set([
  "id",
  "rank",
  "raw",
  "fetched",
  "fold",
  "title",
  "name",
  "label",
  "dayId",
  "fromId",
  "toId",
  "scope",
  "a",
  "b",
]);

function difference(field: string, before: Param | undefined, after: Param | undefined): Difference {
  return { field: fieldName(field), ...(!isBlank(before) && { before }), ...(!isBlank(after) && { after }) };
}

export function differencesBetween(table: Table, from: [Source, AnyRecord], to: [Source, AnyRecord]): Difference[] {
  return meaningfulFields(from[1], to[1])
    .filter((field) => field !== "rank")
    .flatMap((field) =>
      field === "raw"
        ? unknownKeyDifferences(from[1], to[1])
        : difference(field, shownValue(from[0], table, from[1], field), shownValue(to[0], table, to[1], field)),
    );
}

/** Marks the new value as different when both display the same, as two tracks with equally many points do. */
function markIfSameText(one: Difference): Difference {
  const { before, after } = one;
  return after !== undefined && equal(before, after)
    ? { ...one, after: message("value.other", { value: after }) }
    : one;
}

/** The fields of an added or deleted record, other than its name. */
function contentsOf(source: Source, table: Table, record: AnyRecord, side: "before" | "after"): Difference[] {
  const fields = Object.keys(record).filter(
    (field) => !OMITTED_FIELDS.has(field) && !(table === "days" && field === "date"),
  );
  return (table === "days" ? ["title", ...fields] : fields).flatMap((field) => {
    const value = shownValue(source, table, record, field);
    return isBlank(value) ? [] : { field: fieldName(field), [side]: value };
  });
}

/** An entry's position in words: "first", or "after X". */
export function positionOf(source: Source, { id, dayId }: Stop | Note): Message {
  const entries = entriesOf(source, dayId);
  const previous = entries[entries.findIndex(({ record }) => record.id === id) - 1];
  return previous
    ? message("value.after", { label: labelOf(source, previous.table, previous.record) })
    : message("value.first");
}

function describeAddition(batch: Batch, table: Table, record: AnyRecord): Description {
  const label = labelOf(batch, table, record);
  const differences = contentsOf(batch, table, record, "after");
  const day = table === "stops" || table === "notes" ? shownValue(batch, table, record, "dayId") : undefined;
  const summary = day
    ? message(table === "stops" ? "change.add-stop" : "change.add-note", { label, day })
    : message("change.add", { noun: nounOf(table), label });
  return { summary, differences };
}

function describeMove(batch: Batch, table: Table, before: Stop | Note, after: Stop | Note): Description {
  const { plan } = batch.trip;
  const label = labelOf(batch, table, after);
  const [from, to = ""] = [shownValue(plan, table, before, "dayId"), shownValue(batch, table, after, "dayId")];
  if (before.dayId !== after.dayId) {
    return { summary: message("change.move", { label, day: to }), differences: [difference("dayId", from, to)] };
  }
  const differences = [difference("rank", positionOf(plan, before), positionOf(batch, after))];
  return { summary: message("change.reorder", { label, day: to }), differences };
}

function describeRetime(batch: Batch, stop: Stop, { start, end, shown }: Retime): Description {
  const { plan } = batch.trip;
  const oldDay = readerOf(plan).get("days", plan.stops.get(stop.id)?.dayId);
  const timed = oldDay && scheduleDay(plan, oldDay).stops.find((other) => other.stop.id === stop.id);
  const day = batch.get("days", stop.dayId);
  const [date, zone] = day ? [day.date, zoneOfStop(batch, day, stop.id)] : [shown.date, shown.zone];
  const oldEnd = timed?.endClock ?? shown.pin + (plan.stops.get(stop.id)?.duration ?? 0);
  const [field, was, now] =
    start === undefined
      ? ["end", oldEnd, minutesAt(end ?? 0, date, stop.endZone ?? zone)]
      : ["start", timed?.startClock ?? shown.pin, minutesAt(start, date, zone)];
  const direction = now === was ? "fixed" : now > was ? "later" : "earlier";
  return {
    summary: message(`change.${field}-${direction}`, { label: stop.title }),
    differences: [difference(field, clockValue(was), clockValue(now))],
  };
}

/** A change's differences on a record other than its subject, such as a stop's booking. Deletions are in its impact. */
function sideEffects(batch: Batch, { table, before, after, published }: PatchEntry): Difference[] {
  if (!after || published || table === "files") return [];
  const about = { noun: nounOf(table), label: labelOf(batch, table, after) };
  const own = before
    ? differencesBetween(table, [batch.trip.plan, before], [batch, after]).map(markIfSameText)
    : contentsOf(batch, table, after, "after");
  if (!before && own.length === 0) return [{ field: message("change.add", about) }];
  return own.map(({ field, ...values }) => ({ field: message("field.of", { field, ...about }), ...values }));
}

/** The values that a blocked change would have set. */
function blockedValues({ subject, operations }: ChangeDraft, source: Source, record: AnyRecord): Difference[] {
  return operations.flatMap((operation) =>
    operation.op === "set" && keyOf(operation) === keyOf(subject)
      ? differencesBetween(subject.table, [source, record], [source, withValues(record, operation.values)])
      : [],
  );
}

/** `writes` is what the change wrote to `batch`. A blocked change has none. */
export function describe(
  draft: ChangeDraft,
  writes: Patch,
  batch: Batch,
  { trip, base, deletedRecords }: MergeContext,
): Description {
  const { table, id } = draft.subject;
  const write = writes.find((entry) => !entry.published && keyOf(entry) === keyOf(draft.subject));
  const added = draft.operations.find((operation) => operation.op === "add")?.record;
  const record =
    write?.before ?? write?.after ?? tableOf(trip, table).get(id) ?? deletedRecords.get(table)?.get(id) ?? added;
  const named = record ?? tableOf(base, table).get(id);
  const params = {
    noun: nounOf(table),
    label: named ? labelOf(write?.after ? batch : trip.plan, table, named) : message("value.gone"),
  };
  const retime = draft.operations.find((operation) => operation.op === "retime");

  let found: Description = {
    summary: message(`change.${draft.action === "move" ? "update" : draft.action}`, params),
    differences: [],
  };
  const before = write?.before;
  const after = write?.after;
  const changed = (except: string[] = []): Difference[] => {
    const all = before && after ? differencesBetween(table, [trip.plan, before], [batch, after]) : [];
    return all.filter(({ field }) => !except.some((name) => field.code === fieldName(name).code)).map(markIfSameText);
  };
  if (!write && named) found.differences = blockedValues(draft, trip.plan, named);
  else if (before && !after) found.differences = contentsOf(trip.plan, table, before, "before");
  else if (after && !before) found = describeAddition(batch, table, after);
  else if (after && retime) {
    found = describeRetime(batch, after as Stop, retime);
    found.differences.push(...changed(["pin", "duration", "fold"]));
  } else if (after && before && draft.action === "move" && (table === "stops" || table === "notes")) {
    found = describeMove(batch, table, before as Stop | Note, after as Stop | Note);
    found.differences.push(...changed(["dayId"]));
  } else if (after && before) {
    const differences = changed();
    const field = differences.length === 1 ? differences[0]?.field : undefined;
    const isName = field && ["field.title", "field.name", "field.label"].includes(field.code) && table !== "days";
    const summary = field && message(isName ? "change.rename" : "change.field", { ...params, field });
    const isReordered = differences.length === 0 && "rank" in before && "rank" in after;
    const order = isReordered ? [difference("rank", before.rank + 1, after.rank + 1)] : [];
    found = { summary: summary ?? found.summary, differences: [...differences, ...order] };
  }
  const others = (): Difference[] => writes.flatMap((other) => (other === write ? [] : sideEffects(batch, other)));
  return {
    summary: draft.summary ?? found.summary,
    differences: draft.differences ?? [...found.differences, ...others()],
  };
}
