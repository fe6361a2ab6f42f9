import { create } from "../trip/edits/basic.ts";
import { equal, isBlank } from "../trip/json.ts";
import { daysOf, isScheduled, nextRank, stopsOf } from "../trip/queries.ts";
import { idsIn, REFERENCES } from "../trip/records/references.ts";
import { changedFields, fieldOf, valuesOf } from "../trip/records/values.ts";
import { NIGHT_FIELDS } from "../trip/stays.ts";
import { type AnyRecord, type Leg, logOf, type Plan, TABLES, type Table, type Trip, tableOf } from "../trip/trip.ts";
import { type ChangeDraft, changeId, type MergeContext } from "./change.ts";
import { diffDates, diffEntries, REDATE } from "./diff-arrangement.ts";
import { meaningfulFields } from "./trial.ts";

type View = Pick<Trip, "plan" | "log">;

/** Two versions of a trip, both read from one format and using the trip's ids, so fields that it lacks never differ. */
export interface Documents {
  /** The base, written in the format and read again. */
  seen: View;
  incoming: View;
  format: string;
}

/** The base and the incoming plan, for a format that has no log. */
export interface Views {
  seen: Plan;
  incoming: Plan;
}

/** When the first field of a group changes, the others change with it. */
const FOLLOWERS: string[][] = [[...NIGHT_FIELDS]];

/** Fields that only make sense together. */
const TOGETHER = [
  ["latitude", "longitude"],
  ["pin", "fold"],
  ["fromId", "toId"],
];

/** The changes that turn the base into the incoming document: one for each record added, moved or deleted, and each field. */
export function diffDocuments(documents: Documents, { trip }: Pick<MergeContext, "trip">): ChangeDraft[] {
  const { seen, incoming } = documents;
  const deletions: ChangeDraft[] = [];
  const edits: ChangeDraft[] = [];
  for (const table of TABLES) {
    const before = tableOf(seen, table);
    const now = tableOf(incoming, table);
    if (table === "days") edits.push(...diffDates(seen.plan, incoming.plan));
    if (table === "stops") edits.push(...diffEntries(seen.plan, incoming.plan, trip.plan));
    else if (table !== "notes") edits.push(...additions(table, documents, trip));
    for (const record of now.values()) {
      const old = before.get(record.id);
      if (old && !equal(old, record)) edits.push(...updates(table, old, record, documents, trip));
    }
    for (const record of before.values()) {
      if (now.has(record.id) || isDeletedIndirectly(table, record, documents)) continue;
      const subject = { table, id: record.id };
      deletions.push({
        id: changeId("delete", subject),
        action: "delete",
        subject,
        operations: [{ op: "remove", ...subject }],
      });
    }
  }
  return [...edits, ...deletions];
}

export function diffPlanViews({ seen, incoming }: Views, format: string, trip: Trip): ChangeDraft[] {
  const log = logOf();
  return diffDocuments({ seen: { plan: seen, log }, incoming: { plan: incoming, log }, format }, { trip });
}

function additions(table: Table, { seen, incoming }: Documents, trip: Trip): ChangeDraft[] {
  const added = [...tableOf(incoming, table).values()].filter(({ id }) => !tableOf(seen, table).has(id));
  if (added.length === 0) return [];
  const ranked = [...tableOf(trip, table).values()].filter((record) => "rank" in record);
  const firstRank = nextRank(ranked);
  const vacated = new Set(
    daysOf(seen.plan).flatMap(({ id, date }) => (incoming.plan.days.get(id)?.date === date ? [] : date)),
  );
  return added.map((record, i) => {
    const subject = { table, id: record.id };
    return {
      id: changeId("add", subject),
      action: "add",
      subject,
      operations: [create(table, "rank" in record ? { ...record, rank: firstRank + i } : record)],
      needs: table === "days" && vacated.has(String(fieldOf(record, "date"))) ? [REDATE] : [],
    };
  });
}

function updates(table: Table, old: AnyRecord, record: AnyRecord, documents: Documents, trip: Trip): ChangeDraft[] {
  const placing = table === "days" ? "date" : table === "stops" || table === "notes" ? "dayId" : undefined;
  const fields = meaningfulFields(old, record).filter(
    (field) => field !== "rank" && field !== placing && !isClearedByDeletion(table, field, old, record, documents),
  );
  const subject = { table, id: record.id };
  const { [documents.format]: _, ...otherFormats } = tableOf(trip, table).get(record.id)?.raw ?? {};
  const raw = { ...otherFormats, ...record.raw };
  const respelled = !fields.includes("raw") && changedFields(old, record).includes("raw");
  const linked = [...TOGETHER, ...FOLLOWERS.filter(([leader = ""]) => fields.includes(leader))];
  const groups = new Set(fields.map((field) => linked.find((group) => group.includes(field)) ?? field));
  return [...groups].map((group) => {
    const names = [group].flat();
    // A new spelling in `raw` is not a change by itself, but is saved along with a changed value.
    const values = { ...valuesOf(record, names), ...((respelled || group === "raw") && { raw }) };
    return {
      id: changeId("update", subject, names[0]),
      action: "update",
      subject,
      operations: [{ op: "set", ...subject, values }],
    };
  });
}

function isClearedByDeletion(
  table: Table,
  field: string,
  old: AnyRecord,
  record: AnyRecord,
  { incoming }: Documents,
): boolean {
  const reference = REFERENCES.find((ref) => ref.table === table && ref.field === field);
  if (!reference || !isBlank(fieldOf(record, field))) return false;
  return idsIn(fieldOf(old, field)).every((id) => !incoming.plan[reference.to].has(id));
}

function isAdjacent(plan: Plan, { fromId, toId }: Leg): boolean {
  const dayId = plan.stops.get(fromId)?.dayId;
  const stops = dayId === undefined ? [] : stopsOf(plan, dayId).filter(isScheduled);
  return stops.some((stop, i) => stop.id === fromId && stops[i + 1]?.id === toId);
}

/** Whether another change already deletes this record: its owner's deletion, or a move that separates a leg's stops. */
function isDeletedIndirectly(table: Table, record: AnyRecord, { seen, incoming }: Documents): boolean {
  if (table === "legs" && isAdjacent(seen.plan, record as Leg) && !isAdjacent(incoming.plan, record as Leg))
    return true;
  return REFERENCES.some(
    (ref) =>
      ref.table === table &&
      ref.owned &&
      ref.when?.(record) !== false &&
      idsIn(fieldOf(record, ref.field)).some((id) => !incoming.plan[ref.to].has(id)),
  );
}
