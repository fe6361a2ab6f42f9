// Writes the difference between two plans as a proposal's changes, so that an agent can propose what a search found.
import { unmovedItems } from "../../review/order.ts";
import { stopAt } from "../../trip/edits/basic.ts";
import { derivedId } from "../../trip/ids.ts";
import { equal } from "../../trip/json.ts";
import { HIDDEN } from "../../trip/privacy/masking.ts";
import { daysOf, entriesOf, isBooked } from "../../trip/queries.ts";
import { named } from "../../trip/text/names.ts";
import { type AnyRecord, isLogTable, type Plan, type PlanTable, type Stop } from "../../trip/trip.ts";
import type { ProposedChange } from "./schema.ts";
import { fullId, shortId } from "./short-ids.ts";
import { TYPE_NAMES, TYPES, type TypeName } from "./types.ts";
import { writeRecord } from "./values.ts";

/** What earlier changes in the same proposal call the records that they add, by record id. */
export type NewNames = ReadonlyMap<string, string>;
export type Reference = (table: PlanTable, id: string) => string;

const newName = (id: string): string => `new-${derivedId(id).slice(-6).toLowerCase()}`;

/** Refers to a day by its date and a place by its name, where that is unambiguous, since those can be read. */
export function referencesIn(plan: Plan, names: NewNames): Reference {
  return (table, id) => {
    const date = table === "days" && plan.days.get(id)?.date;
    if (date && daysOf(plan).filter((day) => day.date === date).length === 1) return date;
    const name = table === "places" && plan.places.get(id)?.name;
    const isPlain = name && !name.includes(HIDDEN) && fullId(plan.places, name) === undefined;
    if (isPlain && named(plan.places.values(), name)?.id === id) return name;
    return names.get(id) ?? (plan[table].has(id) ? shortId(plan[table], id) : newName(id));
  };
}

/** Writes a new place that only one stop uses inside that stop. */
function withInlinePlaces(changes: ProposedChange[]): ProposedChange[] {
  return changes.filter(({ action, type, id, values }) => {
    if (action !== "add" || type !== "place") return true;
    const [user, other] = changes.filter((one) =>
      Object.values(one.values ?? {})
        .flat()
        .includes(id),
    );
    if (other || user?.type !== "stop" || user.values?.place !== id) return true;
    user.values = { ...user.values, place: values };
    return false;
  });
}

/** Covers the records that a proposal can set. It does not reorder days or phases. */
export function changesBetween(before: Plan, after: Plan, names: NewNames): ProposedChange[] {
  const refer = referencesIn(before, names);
  const differing = (type: TypeName, old: AnyRecord | undefined, record: AnyRecord): Record<string, unknown> => {
    const { id: _, ...was } = old ? writeRecord(before, type, old, refer) : { id: "" };
    const { id: __, ...now } = writeRecord(after, type, record, refer);
    const [from, to]: Record<string, unknown>[] = [was, now];
    const fields = Object.keys({ ...from, ...to }).filter((name) => !equal(from?.[name], to?.[name]));
    return Object.fromEntries(fields.map((name) => [name, to?.[name] ?? null]));
  };

  const recordChanges = (type: TypeName): ProposedChange[] => {
    const table = TYPES[type].table as PlanTable;
    return [...after[table].values()].flatMap((record: AnyRecord): ProposedChange[] => {
      const old = before[table].get(record.id);
      const values = old === record ? {} : differing(type, old, record);
      const id = TYPES[type].single ? undefined : refer(table, record.id);
      return Object.keys(values).length > 0 ? [{ action: old ? "update" : "add", type, id, values }] : [];
    });
  };

  /** A new stop leaves out what it takes from its place. */
  const inherited = ({ id, placeId }: Stop): Partial<Stop> | undefined => {
    const place = after.places.get(placeId ?? "");
    return place && { ...stopAt(place, id), placeId: undefined };
  };

  const entryChanges = (dayId: string | undefined): ProposedChange[] => {
    const oldOrder = entriesOf(before, dayId).map(({ record }) => record.id);
    const entries = entriesOf(after, dayId).map((entry) => {
      const weight = entry.table === "stops" && isBooked(after, entry.record) ? 1e6 : 1;
      return { ...entry, was: oldOrder.indexOf(entry.record.id), weight };
    });
    const staying = unmovedItems(entries.filter(({ was }) => was >= 0));
    const lastStaying = entries.findLastIndex((entry) => staying.has(entry));
    return entries.flatMap((entry, i): ProposedChange[] => {
      const { table, record } = entry;
      const type = table === "stops" ? "stop" : "note";
      const old = before[table].get(record.id);
      const known = old ?? (entry.table === "stops" ? (inherited(entry.record) as Stop | undefined) : undefined);
      const values = old === record ? {} : differing(type, known, record);
      const id = refer(table, record.id);
      if (staying.has(entry)) return Object.keys(values).length > 0 ? [{ action: "update", type, id, values }] : [];
      const previous = entries[i - 1];
      const anchor = i > lastStaying ? "end" : previous ? refer(previous.table, previous.record.id) : "start";
      const isAnchor = i + 1 < lastStaying;
      const change: ProposedChange = { action: old ? "move" : "add", type, id: old || isAnchor ? id : undefined };
      return [{ ...change, ...(Object.keys(values).length > 0 && { values }), after: anchor }];
    });
  };

  const types = TYPE_NAMES.filter((type) => !isLogTable(TYPES[type].table));
  const early: TypeName[] = ["area", "place", "phase", "day"];
  // A leg goes by itself when its stops are separated.
  const deletions = types
    .filter((type) => type !== "leg")
    .flatMap((type) => {
      const table = TYPES[type].table as PlanTable;
      const gone = [...before[table].keys()].filter((id) => !after[table].has(id));
      return gone.map((id): ProposedChange => ({ action: "delete", type, id: refer(table, id) }));
    });
  return withInlinePlaces([
    ...early.flatMap(recordChanges),
    ...[...daysOf(after).map(({ id }) => id), undefined].flatMap(entryChanges),
    ...types.filter((type) => ![...early, "stop", "note"].includes(type)).flatMap(recordChanges),
    ...deletions.reverse(),
  ]);
}
