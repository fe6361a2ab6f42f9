import type { Operation } from "../trip/engine/operation.ts";
import { targetsOf } from "../trip/records/references.ts";
import type { RecordRef } from "../trip/trip.ts";

export function keyOf({ table, id }: RecordRef): string {
  return `${table}:${id}`;
}

/** The records that must exist for an operation to apply. `isNote` tells a moved note from a moved stop. */
export function requiredRecords(operation: Operation, isNote: (id: string) => boolean): RecordRef[] {
  switch (operation.op) {
    case "add":
      return targetsOf(operation.table, operation.record);
    case "set":
      return [{ table: operation.table, id: operation.id }, ...targetsOf(operation.table, operation.values)];
    case "move": {
      const moved = operation.ids.map((id): RecordRef => ({ table: isNote(id) ? "notes" : "stops", id }));
      return operation.dayId === null ? moved : [...moved, { table: "days", id: operation.dayId }];
    }
    case "retime":
      return [{ table: "stops", id: operation.id }];
    case "rezone":
      return [{ table: "days", id: operation.id }];
    default:
      return [];
  }
}

export function fieldsSetBy(operations: readonly Operation[]): string[] {
  return operations.flatMap((operation) => (operation.op === "set" ? Object.keys(operation.values) : []));
}
