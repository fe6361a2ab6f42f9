// Converts one proposed change to operations.

import type { Flag } from "../../review/change.ts";
import { create } from "../../trip/edits/basic.ts";
import { planAfter } from "../../trip/edits/consequences.ts";
import { emptyDay, insertDay, moveDay, movePhase, removeDay } from "../../trip/edits/days.ts";
import { setTripZone } from "../../trip/edits/set-zone.ts";
import type { Operation } from "../../trip/engine/operation.ts";
import { message } from "../../trip/message.ts";
import { isOpenToAgents } from "../../trip/privacy/agent-view.ts";
import { daysOf, legBetween, nextRank, ruleId } from "../../trip/queries.ts";
import { fieldOf, tidy, type Values } from "../../trip/records/values.ts";
import { stayOn } from "../../trip/stays.ts";
import { nounOf } from "../../trip/text/labels.ts";
import { named } from "../../trip/text/names.ts";
import { type AnyRecord, ONLY, type RecordRef, type Rule, type Table } from "../../trip/trip.ts";
import { visitLength } from "../../trip/visit-length.ts";
import { type DraftPart, indexAfter, newDatesIn, positionOf, redate } from "./arrange.ts";
import type { ProposedChange } from "./schema.ts";
import type { ProposalScope } from "./scope.ts";
import { shortId } from "./short-ids.ts";
import { FIELDS, shapeOf, TYPES, type TypeName } from "./types.ts";
import { readValues } from "./values.ts";

export interface ChangeContext {
  scope: ProposalScope;
  change: ProposedChange & { type: TypeName };
  path: string;
  /** Deterministic: reading the same document again gives the same ids. */
  newId(): string;
}

const ORDERED: readonly Table[] = ["stops", "notes", "days", "phases"];

/** The id of a rule, leg or singleton, which follows from its values. Adding one that already exists updates it. */
function naturalId({ scope, change }: ChangeContext, values: Values): string | undefined {
  const { table, single } = TYPES[change.type];
  const { scope: ruleScope, a, b } = values as Partial<Rule>;
  if (table === "rules") return ruleScope && ruleId(ruleScope, a, b);
  if (table === "legs") return legBetween(scope.batch, String(values.fromId), String(values.toId))?.id;
  return single && ONLY;
}

/** The default fields of a new record. A stop copies them from its place, and a day from the previous day. */
function defaultsOf({ scope, change }: ChangeContext, id: string, values: Values): Values {
  const { table, defaults } = TYPES[change.type];
  const { batch } = scope;
  if (table === "stops") {
    const place = batch.get("places", values.placeId as string | undefined);
    return {
      ...defaults,
      rank: 0,
      ...(place && tidy({ title: place.name, kind: place.kind, duration: visitLength(place) })),
    };
  }
  if (table === "days" && typeof values.date === "string") {
    const { date } = values;
    const previous = daysOf(batch).findLast((day) => day.date <= date);
    return { ...emptyDay(scope.plan, id, date, previous) };
  }
  const isRanked = "rank" in shapeOf(table);
  return { ...defaults, ...(isRanked && { rank: nextRank(batch.all(table) as Iterable<{ rank: number }>) }) };
}

function checkName({ scope, path }: ChangeContext, { table, id }: RecordRef, { name }: Values): void {
  if ((table !== "places" && table !== "areas") || typeof name !== "string") return;
  if (scope.batch.get(table, id)?.name === name) return;
  const twin = named(scope.batch.all(table), name);
  if (!twin || twin.id === id) return;
  const known = scope.batch.trip.plan[table];
  const params = { noun: nounOf(table), name: twin.name, id: shortId(known, twin.id) };
  scope.problems.add(`${path}.values.name`, known.has(twin.id) ? "proposal.twin" : "proposal.twin-above", params);
}

/** Inserts a day that has no date. Later days move one date forward. */
function insertDayParts({ scope, change, path }: ChangeContext, subject: RecordRef, values: Values): DraftPart[] {
  const index = indexAfter(scope, "days", subject.id, change.after ?? "end", `${path}.after`);
  if (index === undefined) return [];
  const { plan } = scope;
  // A day that brings its own stay pushes the later nights along. Otherwise they keep their dates.
  const hasStay = values.stay !== undefined || values.stayPlaceId !== undefined;
  const lastNight = stayOn(plan, daysOf(plan)[index - 1]?.date ?? "");
  const isSameStay = values.stay ? values.stay === lastNight?.name : values.stayPlaceId === lastNight?.placeId;
  const ownStay = isSameStay ? "extend" : "move";
  const operations = insertDay(plan, subject.id, index, hasStay ? ownStay : "keep");
  const needsDay = (operation: Operation): boolean =>
    operation.op === "add" ||
    (operation.op === "set" && operation.id === subject.id) ||
    (operation.op === "move" && operation.dayId === subject.id);
  const moves = operations.filter((operation) => !needsDay(operation));
  const adds = operations.filter(needsDay).map((operation): Operation => {
    if (operation.op === "add") return create("days", tidy({ ...operation.record, ...values }) as never);
    return operation.op === "set" ? { op: "set", ...subject, values: { ...operation.values, ...values } } : operation;
  });
  return [...reorderParts(scope, moves), { action: "add", subject, operations: adds }];
}

/** New dates for several days, as one change. */
function reorderParts({ plan }: ProposalScope, operations: Operation[]): DraftPart[] {
  const differences = newDatesIn(plan, operations);
  const first = operations.find((operation) => operation.op === "set");
  if (!first) return [];
  const count = differences.length;
  const summary = count > 0 ? message("change.redate", { count }) : message("proposal.reorder");
  return [{ action: "move", subject: { table: first.table, id: first.id }, operations, summary, differences }];
}

function addParts(context: ChangeContext, subject: RecordRef, values: Values): DraftPart[] {
  const { scope, change, path } = context;
  const { table, id } = subject;
  if (table === "days" && values.date === undefined && daysOf(scope.batch).length > 0) {
    return insertDayParts(context, subject, values);
  }
  const record: Values = { ...defaultsOf(context, id, values), ...values, id };
  const isEntry = table === "stops" || table === "notes";
  if (change.after !== undefined && !isEntry) scope.problems.add(`${path}.after`, "proposal.after-unused");
  const dayId = values.dayId as string | null | undefined;
  const placement = isEntry ? positionOf(scope, { id, dayId, after: change.after }, `${path}.after`) : undefined;
  if (isEntry && !placement) return [];
  if (placement) record.dayId = placement.dayId;
  const missing = FIELDS[change.type].filter(({ key, required }) => required && (record[key] ?? null) === null);
  for (const { name } of missing) {
    scope.problems.add(`${path}.values.${name}`, "proposal.required", { noun: nounOf(table), name });
  }
  return [
    { action: "add", subject, operations: [create(table, tidy(record) as unknown as AnyRecord, placement?.position)] },
  ];
}

function updateParts(subject: RecordRef, values: Values): DraftPart[] {
  if (Object.keys(values).length === 0) return [];
  return [{ action: "update", subject, operations: [{ op: "set", ...subject, values }] }];
}

function tripParts(
  { scope, newId }: ChangeContext,
  subject: RecordRef,
  { startDate, endDate, zone, ...rest }: Values,
): DraftPart[] {
  const { plan } = scope;
  const operations = typeof zone === "string" ? setTripZone(plan, zone) : [];
  const zoning: DraftPart[] = operations.length > 0 ? [{ action: "update", subject, operations }] : [];
  const dates =
    startDate || endDate ? [{ ...redate(planAfter(plan, operations), { startDate, endDate }, newId), subject }] : [];
  return [...zoning, ...dates, ...updateParts(subject, rest)];
}

/** A move and a change of values are separate drafts, so that the review shows both. */
function changeParts(context: ChangeContext, subject: RecordRef, old: AnyRecord, values: Values): DraftPart[] {
  const { scope, change, path } = context;
  const { table, id } = subject;
  if (table === "info") return tripParts(context, subject, values);
  if (table === "stops" || table === "notes") {
    const { dayId, ...rest } = values as Values & { dayId?: string | null };
    const currentDayId = fieldOf(old, "dayId") as string | undefined;
    if (change.after === undefined && (dayId === undefined || dayId === (currentDayId ?? null)))
      return updateParts(subject, rest);
    const placement = positionOf(scope, { id, dayId, currentDayId, after: change.after }, `${path}.after`);
    if (!placement) return [];
    return [
      ...updateParts(subject, rest),
      { action: "move", subject, operations: [{ op: "move", ids: [id], ...placement }] },
    ];
  }
  if (change.after === undefined || (table !== "days" && table !== "phases")) return updateParts(subject, values);
  const index = indexAfter(scope, table, id, change.after, `${path}.after`);
  const moves = index === undefined ? [] : (table === "days" ? moveDay : movePhase)(scope.plan, id, index);
  return [...reorderParts(scope, moves), ...updateParts(subject, values)];
}

function deleteParts({ scope }: ChangeContext, subject: RecordRef): DraftPart[] {
  const { table, id } = subject;
  const operations: Operation[] = table === "days" ? removeDay(scope.plan, id) : [{ op: "remove", table, id }];
  return [{ action: "delete", subject, operations }];
}

/**
 * Flags an update that overwrites a private value, which the agent could not see. Bookings already get the `booked`
 * flag.
 */
function flagsOf(table: Table, old: AnyRecord, values: Values): Flag[] {
  if (table === "bookings") return [];
  const overwritesPrivate = Object.keys(values).some(
    (key) => !isOpenToAgents(table, key) && fieldOf(old, key) !== undefined,
  );
  return overwritesPrivate ? ["rewords"] : [];
}

/** The drafts for a change, and the id of its record. Errors are added to `scope.problems`. */
export function partsOf(context: ChangeContext): { id?: string; parts: DraftPart[] } {
  const { scope, change, path } = context;
  const { action, type, values: given = {} } = change;
  const { table, single } = TYPES[type];
  const refuse = (at: string, code: string): { parts: DraftPart[] } => {
    scope.problems.add(`${path}.${at}`, code, { noun: nounOf(table) });
    return { parts: [] };
  };
  if (change.after !== undefined && !ORDERED.includes(table)) return refuse("after", "proposal.after-unused");
  const isNamed = action !== "add" && !single;
  if (isNamed && !change.id?.trim()) return refuse("id", "proposal.id-needed");
  const known = isNamed ? scope.find([table], change.id, `${path}.id`) : single && ONLY;
  const before = scope.batch.get(table, known);
  if (action === "delete") return { parts: before ? deleteParts(context, { table, id: before.id }) : [] };

  const values = readValues(scope, type, given, before, `${path}.values`);
  if (!values || (isNamed && !before)) return { parts: [] };
  if (Object.keys(values).length === 0 && change.after === undefined && action !== "add") {
    return refuse("values", "proposal.nothing-set");
  }
  const id = known ?? naturalId(context, values) ?? context.newId();
  const subject = { table, id };
  const old = scope.batch.get(table, id);
  checkName(context, subject, values);
  if (!old) return { id, parts: addParts(context, subject, values) };
  const flags = flagsOf(table, old, values);
  return { id, parts: changeParts(context, subject, old, values).map((part) => ({ ...part, flags })) };
}
