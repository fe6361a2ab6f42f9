// A read-only comparison of two versions of a plan, for display.

import { diffPlans, type PatchEntry } from "../trip/engine/patch.ts";
import { equal } from "../trip/json.ts";
import type { Message } from "../trip/message.ts";
import { compareText } from "../trip/queries.ts";
import { fieldOf } from "../trip/records/values.ts";
import { labelOf, nounOf } from "../trip/text/labels.ts";
import type { AnyRecord, Day, Note, Plan, Stop, Table } from "../trip/trip.ts";
import type { Action, Difference } from "./change.ts";
import { differencesBetween, positionOf } from "./describe.ts";
import { diffEntries } from "./diff-arrangement.ts";
import { keyOf } from "./mentions.ts";
import { fieldName } from "./values.ts";

/** One record that differs. */
export interface RecordDiff {
  key: string;
  action: Action;
  noun: Message;
  label: string | Message;
  /** The day that it concerns, from the later version if that has it. */
  day?: Day;
  differences: Difference[];
}

function dayIdOf(plan: Plan, table: Table, record: AnyRecord): unknown {
  if (table === "days") return record.id;
  const stopId = fieldOf(record, table === "legs" ? "fromId" : "stopId");
  return typeof stopId === "string" ? plan.stops.get(stopId)?.dayId : fieldOf(record, "dayId");
}

function recordDiffOf(from: Plan, to: Plan, entry: PatchEntry, moved: boolean): RecordDiff[] {
  const { table, before, after } = entry;
  const [plan, record] = after ? [to, after] : [from, before as AnyRecord];
  const dayId = dayIdOf(plan, table, record);
  const about = {
    key: keyOf(entry),
    noun: nounOf(table),
    label: (table === "days" && (record as Day).title) || labelOf(plan, table, record),
    day: typeof dayId === "string" ? (to.days.get(dayId) ?? from.days.get(dayId)) : undefined,
  };
  if (!before || !after) return [{ ...about, action: after ? "add" : "delete", differences: [] }];
  const differences = differencesBetween(table, [from, before], [to, after]);
  if (moved && fieldOf(before, "dayId") === fieldOf(after, "dayId")) {
    const was = positionOf(from, before as Stop | Note);
    const now = positionOf(to, after as Stop | Note);
    differences.unshift({ field: fieldName("rank"), before: was, after: now });
  }
  if (differences.length === 0) return [];
  const action = moved || (table === "days" && before.date !== after.date) ? "move" : "update";
  return [{ ...about, action, differences: differences.filter((one) => !equal(one.before, one.after)) }];
}

/** The differences between two plans, by day, with dayless records last. A reordering is shown as its fewest moves. */
export function recordDiffsBetween(from: Plan, to: Plan): RecordDiff[] {
  const entries = new Map(diffPlans(from, to).map((entry) => [keyOf(entry), entry]));
  const moves = diffEntries(from, to, from).filter(({ action }) => action === "move");
  const moved = new Set<string>();
  for (const { subject } of moves) {
    // A moved record may be absent from the patch, if only its neighbours' ranks changed.
    const table = subject.table as "stops" | "notes";
    const before = from[table].get(subject.id);
    const after = to[table].get(subject.id);
    entries.set(keyOf(subject), { ...subject, before, after } as PatchEntry);
    moved.add(keyOf(subject));
  }
  const order = ({ day }: RecordDiff): string => (day ? `${day.date} ${day.id}` : "~");
  return [...entries]
    .flatMap(([key, entry]) => recordDiffOf(from, to, entry, moved.has(key)))
    .sort((a, b) => compareText(order(a), order(b)));
}
