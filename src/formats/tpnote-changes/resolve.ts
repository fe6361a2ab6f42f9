// Finds the records that a change set names, in the trip as it is now.
import type { MergeContext } from "../../review/change.ts";
import { keyOf } from "../../review/mentions.ts";
import { derivedId } from "../../trip/ids.ts";
import type { Problems } from "../../trip/problems.ts";
import { compareText } from "../../trip/queries.ts";
import { REFERENCES, targetsOf } from "../../trip/records/references.ts";
import { parseInstant } from "../../trip/time/zone.ts";
import { ONLY, type RecordRef, tableOf } from "../../trip/trip.ts";
import { UuidIndex } from "../tpnote/uuids.ts";
import { ENTITIES, ENTITY_NAMES } from "./entities.ts";
import type { ChangeSet, ParsedChange, RecordPointer } from "./parse.ts";
import { pointersOf } from "./references.ts";

/** A change with the trip's own ids. */
export interface ResolvedChange extends Pick<ParsedChange, "path" | "reason" | "entity" | "action" | "values"> {
  id: string;
  subject: RecordRef;
  links: Record<string, string>;
}

/**
 * A canonical form of a change, without its id and reason. Derived ids hash this, so reformatting a file keeps them.
 */
function canonicalFormOf({ entity, action, target, values, links }: ParsedChange): string {
  const named = (pointer: RecordPointer | undefined): unknown => [pointer?.uuid, pointer?.ref];
  const fields = Object.entries(values).map(([name, value]): [string, unknown] => {
    const isTime = ENTITIES[entity].fields[name]?.key === undefined && typeof value === "string";
    return [name, isTime ? (parseInstant(value) ?? value) : value];
  });
  const pointers = Object.entries(links).map(([name, pointer]): [string, unknown] => [name, named(pointer)]);
  const entries = [...fields, ...pointers].sort(([a], [b]) => compareText(a, b));
  return JSON.stringify([entity, action, entity === "plan" || named(target), entries]);
}

/** Resolves UUIDs and references to record ids. Leaves out invalid changes and those that were already applied. */
export function resolve(set: ChangeSet, context: MergeContext, problems: Problems): ResolvedChange[] {
  const uuids = new UuidIndex(context);
  const canonicalForms = set.requests.map(canonicalFormOf);
  const salt = derivedId(set.planId, canonicalForms.toSorted(compareText));

  const find = ({ entity, uuid, ref, path, name }: RecordPointer): string | undefined => {
    const { table } = ENTITIES[entity];
    if (uuid === undefined) return derivedId(salt, ref);
    if (table === "info") {
      if (uuid !== set.planId) problems.add(path, "tpnote.other-plan", { id: uuid, expected: set.planId });
      return ONLY;
    }
    const id = uuids.idOf(table, uuid);
    if (id !== undefined) return id;
    const holder = uuid === set.planId ? "info" : uuids.tableWith(uuid);
    const actual = ENTITY_NAMES.find((other) => ENTITIES[other].table === holder);
    if (actual) problems.add(path, "tpnote.id-entity", { id: uuid, entity, actual });
    else problems.add(path, "tpnote.id-unknown", { id: uuid, entity, name });
    return undefined;
  };

  const occurrences = new Map<string, number>();
  const unusable = new Set<string>();
  const resolved = set.requests.flatMap((request, i) => {
    const { path, reason, entity, action, values, target } = request;
    const canonical = canonicalForms[i] ?? "";
    occurrences.set(canonical, (occurrences.get(canonical) ?? 0) + 1);
    const subject = { table: ENTITIES[entity].table, id: (target ? find(target) : ONLY) ?? "" };
    const links = Object.fromEntries(Object.entries(request.links).map(([name, link]) => [name, find(link) ?? ""]));
    // Without this change the record's final state is unknown, so its other changes cannot be judged.
    if (request.faulty || pointersOf(request).some((pointer) => problems.at(pointer.path))) {
      unusable.add(keyOf(subject));
      return [];
    }
    const id = request.id ?? derivedId(salt, canonical, occurrences.get(canonical));
    return [{ id, path, reason, entity, action, values, subject, links }];
  });
  return withoutObsolete(resolved, unusable, context);
}

function mentions({ entity, subject, links }: ResolvedChange): RecordRef[] {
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
function withoutObsolete(
  steps: ResolvedChange[],
  unusable: ReadonlySet<string>,
  context: MergeContext,
): ResolvedChange[] {
  const obsolete = new Set(unusable);
  const deleted = new Set(steps.filter(({ action }) => action === "delete").map(({ subject }) => keyOf(subject)));
  const isAlreadyDeleted = ({ table, id }: RecordRef): boolean => {
    const last = tableOf(context.trip, table).has(id) ? undefined : context.deletedRecords.get(table)?.get(id);
    if (!last) return false;
    const owners = targetsOf(table, last).filter(({ field }) =>
      REFERENCES.some((reference) => reference.owned && reference.table === table && reference.field === field),
    );
    return deleted.has(keyOf({ table, id })) || owners.some(isAlreadyDeleted);
  };
  const isObsolete = (step: ResolvedChange): boolean =>
    mentions(step).some((record) => obsolete.has(keyOf(record)) || isAlreadyDeleted(record));
  // Records that would be created on such a record are left out too. Stops go first, because other new records can
  // belong to them.
  for (const step of steps)
    if (step.action === "create" && step.entity === "stop" && isObsolete(step)) obsolete.add(keyOf(step.subject));
  for (const step of steps) if (step.action === "create" && isObsolete(step)) obsolete.add(keyOf(step.subject));
  return steps.filter((step) => !isObsolete(step));
}
