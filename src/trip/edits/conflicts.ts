// The two ways to resolve a conflict: overwrite the saved values, or drop the conflicting part of the edit.

import type { Conflict } from "../engine/batch.ts";
import type { Add, Operation, Remove } from "../engine/operation.ts";
import { entryOf, type PatchEntry } from "../engine/patch.ts";
import { fillBlanks, ownedKey, removes } from "../engine/record-operations.ts";
import { type Values, valuesOf, withValues } from "../records/values.ts";
import { NIGHT_FIELDS } from "../stays.ts";
import type { Table } from "../trip.ts";

/** Fields that only make sense together, such as an amount and its currency. If one is dropped, so are the others. */
const LINKED_FIELDS: Partial<Record<Table, string[][]>> = {
  stops: [["pin", "fold"]],
  places: [["latitude", "longitude"]],
  journal: [["latitude", "longitude"]],
  days: [[...NIGHT_FIELDS]],
  bookings: [["start", "end"]],
  expenses: [["amount", "currency", "rate", "rateCurrency"]],
  budget: [["amount", "currency"]],
};

/** Fields that order the days. They are dropped together, since applying only some could put two days on one date. */
const ARRANGING_FIELDS: Partial<Record<Table, string[]>> = {
  days: ["date", "rank", "phaseId"],
  phases: ["rank"],
  info: ["startDate", "endDate"],
};

function conflictsOn(conflicts: readonly Conflict[], id: string, ...tables: Table[]): Conflict[] {
  return conflicts.filter((conflict) => conflict.id === id && tables.includes(conflict.table));
}

function savedValues(conflicts: readonly Conflict[]): Values {
  return Object.fromEntries(conflicts.flatMap(({ field, theirs }) => (field ? [[field, theirs ?? null]] : [])));
}

/** A conflicting `add` targets a record that already exists, so it is resolved as the equivalent `set`. */
function asSet(operation: Operation, conflicts: readonly Conflict[]): Operation {
  const clashed = ({ table, record }: Add): boolean => conflictsOn(conflicts, record.id, table).length > 0;
  return operation.op === "add" && clashed(operation) ? fillBlanks(operation) : operation;
}

function overwriteOwned(removal: Remove, conflicts: readonly Conflict[]): Remove {
  const owned = Object.entries(removal.owned ?? {}).map(([key, was]) => [
    key,
    { ...was, ...savedValues(conflicts.filter((conflict) => ownedKey(conflict) === key)) },
  ]);
  return { ...removal, owned: Object.fromEntries(owned) };
}

/**
 * Updates each operation's expected values to the saved ones, so that it overwrites them when sent again. A value that
 * has changed yet again is still a conflict.
 */
export function overwriteConflicts(operations: readonly Operation[], conflicts: readonly Conflict[]): Operation[] {
  const overwrite = (entry: PatchEntry): PatchEntry => {
    const { table, id, before, after, published } = entry;
    const clashes = conflictsOn(conflicts, id, table);
    const expected = before ?? after;
    if (!expected || clashes.length === 0) return entry;
    const gone = clashes.some(({ field }) => field === undefined);
    return entryOf(table, id, gone ? undefined : withValues(expected, savedValues(clashes)), after, published);
  };

  return operations.map((given) => {
    const operation = asSet(given, conflicts);
    if (operation.op === "patch") return { ...operation, patch: operation.patch.map(overwrite) };
    if (operation.op === "set" || (operation.op === "remove" && operation.was)) {
      const saved = savedValues(conflictsOn(conflicts, operation.id, operation.table));
      const expecting = { ...operation, was: { ...operation.was, ...saved } };
      return expecting.op === "remove" ? overwriteOwned(expecting, conflicts) : expecting;
    }
    if (operation.op !== "move" || !operation.was) return operation;
    const was = operation.ids.map((id, i) => {
      const { dayId = operation.was?.[i] ?? null } = savedValues(conflictsOn(conflicts, id, "stops", "notes"));
      return dayId as string | null;
    });
    return { ...operation, was };
  });
}

/** The operations without the conflicting fields and the fields linked to them. Everything else is kept. */
export function withoutConflicts(operations: readonly Operation[], conflicts: readonly Conflict[]): Operation[] {
  const arrangementClashed = conflicts.some(({ table, field = "" }) => ARRANGING_FIELDS[table]?.includes(field));
  const droppedFields = (table: Table, id: string): string[] => [
    ...conflictsOn(conflicts, id, table).flatMap(
      ({ field = "" }) => LINKED_FIELDS[table]?.find((group) => group.includes(field)) ?? field,
    ),
    ...((arrangementClashed && ARRANGING_FIELDS[table]) || []),
  ];
  const clashed = (id: string, ...tables: Table[]): boolean => conflictsOn(conflicts, id, ...tables).length > 0;
  const addsOrRemovesDay = (operation: Operation): boolean =>
    (operation.op === "add" || operation.op === "remove") && operation.table === "days";
  // Such an edit's moves only empty the days that it removes or fill those that it adds, so they are dropped too.
  const dropsDays = arrangementClashed && operations.some(addsOrRemovesDay);

  const trimEntry = ({ table, id, before, after, published }: PatchEntry): PatchEntry[] => {
    const isWhole = !before || !after || conflictsOn(conflicts, id, table).some(({ field }) => field === undefined);
    if (isWhole) return clashed(id, table) ? [] : [entryOf(table, id, before, after, published)];
    return [entryOf(table, id, before, withValues(after, valuesOf(before, droppedFields(table, id))), published)];
  };

  return operations.flatMap((given): Operation[] => {
    const operation = asSet(given, conflicts);
    if (dropsDays && (addsOrRemovesDay(operation) || operation.op === "move")) return [];
    if (operation.op === "patch") return [{ ...operation, patch: operation.patch.flatMap(trimEntry) }];
    if (operation.op === "remove") return conflicts.some((conflict) => removes(operation, conflict)) ? [] : [operation];
    if (operation.op === "set") {
      const dropped = droppedFields(operation.table, operation.id);
      const kept = Object.keys(operation.values).filter((field) => !dropped.includes(field));
      return kept.length > 0 ? [{ ...operation, values: valuesOf(operation.values, kept) }] : [];
    }
    if (operation.op !== "move") return [operation];
    const stays = operation.ids.map((id) => "dayId" in savedValues(conflictsOn(conflicts, id, "stops", "notes")));
    const ids = operation.ids.filter((_, i) => !stays[i]);
    return ids.length > 0 ? [{ ...operation, ids, was: operation.was?.filter((_, i) => !stays[i]) }] : [];
  });
}
