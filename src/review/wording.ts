import { equal } from "../trip/json.ts";
import { fieldOf } from "../trip/records/values.ts";
import type { Plan, PlanTable, Table } from "../trip/trip.ts";
import type { ChangeDraft } from "./change.ts";

/** The fields that hold text written by the traveller. */
const WORDING: Partial<Record<Table, readonly string[]>> = {
  info: ["title", "region"],
  phases: ["label"],
  places: ["name"],
  days: [
    "title",
    "location",
    "description",
    "stay",
    "pills",
    "narrative",
    "links",
    "reservations",
    "uncertainties",
    "mapLabel",
  ],
  stops: ["title"],
};

/** Whether the new value keeps all of the old text. Adding to a list, or changing a pill's photo search, does. */
function keeps(field: string, old: unknown, value: unknown): boolean {
  if (old === undefined || old === "") return true;
  if (!Array.isArray(old)) return old === value;
  const words = (item: unknown): unknown => (field === "pills" ? fieldOf(item as object, "label") : item);
  return old.every((item) => Array.isArray(value) && value.some((other) => equal(words(item), words(other))));
}

/** Whether a change alters or removes wording that the plan has. */
export function rewords({ operations }: Pick<ChangeDraft, "operations">, plan: Plan): boolean {
  return operations.some((operation) => {
    if (operation.op !== "set") return false;
    const fields = (WORDING[operation.table] ?? []).filter((field) => field in operation.values);
    const record = fields.length > 0 ? plan[operation.table as PlanTable].get(operation.id) : undefined;
    return fields.some((field) => !keeps(field, fieldOf(record, field), operation.values[field]));
  });
}
