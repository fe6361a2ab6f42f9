// Finds changes that belong together, such as the two halves of a swap. Each is valid alone, so a user may select one,
// but the default selection takes both or neither.

import type { Patch, PatchEntry } from "../trip/engine/patch.ts";
import { pushTo } from "../trip/groups.ts";
import { fieldOf, sameValue } from "../trip/records/values.ts";
import type { AnyRecord, Table } from "../trip/trip.ts";
import type { ChangeDraft } from "./change.ts";
import { keyOf } from "./mentions.ts";

/** Fields of one record that form a pair when both get new values. */
const JOINT_FIELDS: Partial<Record<Table, string[][]>> = {
  places: [["latitude", "longitude"]],
  stops: [
    ["dayId", "pin"],
    ["title", "placeId"],
  ],
  notes: [["dayId", "time"]],
};

/** A pair's key, and the side that a change is on. The pair exists if both sides have a change. */
type Half = [pair: string, side: 0 | 1];

/** The date, time or position that a record holds, and that another can take over. */
function slotsOf(table: Table, record: AnyRecord | undefined): string[] {
  if (!record) return [];
  if (table === "days") return [`date ${fieldOf(record, "date")}`];
  const dayId = fieldOf(record, "dayId");
  if (table !== "stops" || dayId === undefined) return [];
  const held = ["pin", "rank"].filter((field) => fieldOf(record, field) !== undefined);
  return held.map((field) => `${field} ${fieldOf(record, field)} ${dayId}`);
}

/** Pairs a record that leaves a slot with one that takes it. New stops, and ranks on different days, do not count. */
function slotHalves({ table, before, after }: PatchEntry): Half[] {
  if (table !== "days" && !(before && after)) return [];
  const isSameDay = fieldOf(before, "dayId") === fieldOf(after, "dayId");
  const counts = (slot: string): boolean => isSameDay || !slot.startsWith("rank");
  const left = slotsOf(table, before).filter(counts);
  const taken = slotsOf(table, after).filter(counts);
  return [
    ...left.filter((slot) => !taken.includes(slot)).map((slot): Half => [slot, 0]),
    ...taken.filter((slot) => !left.includes(slot)).map((slot): Half => [slot, 1]),
  ];
}

/** Pairs stops that move in opposite directions between two days. */
function exchangeHalves({ table, before, after }: PatchEntry): Half[] {
  if (table !== "stops" || !before || !after) return [];
  const from = before.dayId ?? "";
  const to = after.dayId ?? "";
  return from === to ? [] : [[`exchange ${JSON.stringify([from, to].sort())}`, from < to ? 0 : 1]];
}

function fieldHalves(write: PatchEntry): Half[] {
  const { table, before, after } = write;
  if (!before || !after) return [];
  const isGiven = (field: string): boolean =>
    fieldOf(after, field) !== undefined && !sameValue(fieldOf(before, field), fieldOf(after, field));
  return (JOINT_FIELDS[table] ?? []).flatMap((fields) =>
    fields.flatMap((field, i): Half[] => (isGiven(field) ? [[`${fields} ${keyOf(write)}`, i === 0 ? 0 : 1]] : [])),
  );
}

/** A stop's new start and its new end. */
function retimeHalves({ operations }: ChangeDraft): Half[] {
  return operations.flatMap((operation): Half[] =>
    operation.op === "retime" ? [[`times ${operation.id}`, operation.start === undefined ? 1 : 0]] : [],
  );
}

/** The ids of the changes in each pair, given what each change writes when all of them apply. */
export function pairsAmong(drafts: readonly ChangeDraft[], writes: ReadonlyMap<string, Patch>): string[][] {
  const firsts = new Map<string, string[]>();
  const seconds = new Map<string, string[]>();
  for (const draft of drafts) {
    const own = (writes.get(draft.id) ?? []).filter(({ published }) => !published);
    const halves = own.flatMap((write) => [...slotHalves(write), ...exchangeHalves(write), ...fieldHalves(write)]);
    for (const [pair, side] of [...halves, ...retimeHalves(draft)]) pushTo(side ? seconds : firsts, pair, draft.id);
  }
  return [...firsts]
    .map(([pair, ids]) => (seconds.has(pair) ? [...new Set([...ids, ...(seconds.get(pair) ?? [])])] : []))
    .filter((ids) => ids.length > 1);
}
