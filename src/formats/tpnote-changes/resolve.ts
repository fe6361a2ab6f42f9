// Finds the records that a change set names, in the trip as it is now.
import type { Circumstances } from "../../review/change.ts";
import { keyOf } from "../../review/mentions.ts";
import { derivedId } from "../../trip/ids.ts";
import type { Problems } from "../../trip/problems.ts";
import { compareText } from "../../trip/queries.ts";
import { REFERENCES, targetsOf } from "../../trip/records/references.ts";
import { parseInstant } from "../../trip/time/zone.ts";
import { ONLY, type RecordRef, tableOf } from "../../trip/trip.ts";
import { Directory } from "../tpnote/uuids.ts";
import { ENTITIES, ENTITY_NAMES } from "./entities.ts";
import type { ChangeSet, Pointer, Request } from "./parse.ts";
import { pointersOf } from "./references.ts";

/** A change with the trip's own ids. */
export interface Step extends Pick<Request, "path" | "reason" | "entity" | "action" | "values"> {
  id: string;
  subject: RecordRef;
  links: Record<string, string>;
}

/**
 * A canonical form of a change, without its id and reason. Derived ids hash this, so reformatting a file keeps them.
 */
function meaningOf({ entity, action, target, values, links }: Request): string {
  const named = (pointer: Pointer | undefined): unknown => [pointer?.uuid, pointer?.ref];
  const fields = Object.entries(values).map(([name, value]): [string, unknown] => {
    const isTime = ENTITIES[entity].fields[name]?.key === undefined && typeof value === "string";
    return [name, isTime ? (parseInstant(value) ?? value) : value];
  });
  const pointers = Object.entries(links).map(([name, pointer]): [string, unknown] => [name, named(pointer)]);
  const said = [...fields, ...pointers].sort(([a], [b]) => compareText(a, b));
  return JSON.stringify([entity, action, entity === "plan" || named(target), said]);
}

/** Resolves UUIDs and references to record ids. Leaves out invalid changes and those that were already applied. */
export function resolve(set: ChangeSet, circumstances: Circumstances, problems: Problems): Step[] {
  const directory = new Directory(circumstances);
  const meanings = set.requests.map(meaningOf);
  const salt = derivedId(set.planId, meanings.toSorted(compareText));

  const find = ({ entity, uuid, ref, path, name }: Pointer): string | undefined => {
    const { table } = ENTITIES[entity];
    if (uuid === undefined) return derivedId(salt, ref);
    if (table === "info") {
      if (uuid !== set.planId) problems.add(path, "tpnote.other-plan", { id: uuid, expected: set.planId });
      return ONLY;
    }
    const id = directory.idOf(table, uuid);
    if (id !== undefined) return id;
    const holder = uuid === set.planId ? "info" : directory.tableWith(uuid);
    const actual = ENTITY_NAMES.find((other) => ENTITIES[other].table === holder);
    if (actual) problems.add(path, "tpnote.id-entity", { id: uuid, entity, actual });
    else problems.add(path, "tpnote.id-unknown", { id: uuid, entity, name });
    return undefined;
  };

  const occurrences = new Map<string, number>();
  const unusable = new Set<string>();
  const resolved = set.requests.flatMap((request, i) => {
    const { path, reason, entity, action, values, target } = request;
    const meaning = meanings[i] ?? "";
    occurrences.set(meaning, (occurrences.get(meaning) ?? 0) + 1);
    const subject = { table: ENTITIES[entity].table, id: (target ? find(target) : ONLY) ?? "" };
    const links = Object.fromEntries(Object.entries(request.links).map(([name, link]) => [name, find(link) ?? ""]));
    // Without this change the record's final state is unknown, so its other changes cannot be judged.
    if (request.faulty || pointersOf(request).some((pointer) => problems.at(pointer.path))) {
      unusable.add(keyOf(subject));
      return [];
    }
    const id = request.id ?? derivedId(salt, meaning, occurrences.get(meaning));
    return [{ id, path, reason, entity, action, values, subject, links }];
  });
  return withoutMoot(resolved, unusable, circumstances);
}

function mentions({ entity, subject, links }: Step): RecordRef[] {
  const linked = Object.entries(links).map(([name, id]) => ({
    table: ENTITIES[ENTITIES[entity].links[name] ?? entity].table,
    id,
  }));
  return [subject, ...linked];
}

/**
 * Leaves out changes that mention an `unusable` record, or a deleted record that this set deletes (directly or with its
 * owner). In the second case, an earlier import has already applied them.
 */
function withoutMoot(steps: Step[], unusable: ReadonlySet<string>, circumstances: Circumstances): Step[] {
  const moot = new Set(unusable);
  const deleted = new Set(steps.filter(({ action }) => action === "delete").map(({ subject }) => keyOf(subject)));
  const isSpent = ({ table, id }: RecordRef): boolean => {
    const last = tableOf(circumstances.trip, table).has(id) ? undefined : circumstances.departed.get(table)?.get(id);
    if (!last) return false;
    const owners = targetsOf(table, last).filter(({ field }) =>
      REFERENCES.some((reference) => reference.owned && reference.table === table && reference.field === field),
    );
    return deleted.has(keyOf({ table, id })) || owners.some(isSpent);
  };
  const isMoot = (step: Step): boolean => mentions(step).some((record) => moot.has(keyOf(record)) || isSpent(record));
  // Records that would be created on such a record are left out too. Stops go first, because other new records can
  // belong to them.
  for (const step of steps)
    if (step.action === "create" && step.entity === "stop" && isMoot(step)) moot.add(keyOf(step.subject));
  for (const step of steps) if (step.action === "create" && isMoot(step)) moot.add(keyOf(step.subject));
  return steps.filter((step) => !isMoot(step));
}
