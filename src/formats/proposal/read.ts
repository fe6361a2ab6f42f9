import type * as z from "zod";
import { assess } from "../../review/assess.ts";
import type { ChangeDraft } from "../../review/change.ts";
import { tryOut } from "../../review/trial.ts";
import { checkNewTrip, newTrip } from "../../trip/edits/new-trip.ts";
import { run } from "../../trip/engine/apply.ts";
import type { Operation } from "../../trip/engine/operation.ts";
import { applyPatch } from "../../trip/engine/patch.ts";
import { derivedId, isUuid } from "../../trip/ids.ts";
import { isObject, type JsonObject, listOf } from "../../trip/json.ts";
import { message, Refusal } from "../../trip/message.ts";
import { checkVersion, Problems } from "../../trip/problems.ts";
import type { Trip } from "../../trip/trip.ts";
import type { ChangesReading, TripReading } from "../format.ts";
import { conform } from "../json/conform.ts";
import type { DraftPart } from "./arrange.ts";
import { splitInlinePlaces } from "./inline-places.ts";
import { type ChangeContext, partsOf } from "./parts.ts";
import { MAX_CHANGES, type ProposedChange, proposalSchema, VERSION } from "./schema.ts";
import { ProposalScope } from "./scope.ts";
import { stayParts } from "./stay.ts";
import { TYPES } from "./types.ts";
import type { NewNames } from "./write.ts";

/**
 * Drops the `was` precondition. The review flags conflicts with later edits, so the operation must not fail on them.
 */
function unconditional(operation: Operation): Operation {
  if (operation.op !== "set" && operation.op !== "move") return operation;
  const { was: _, ...rest } = operation;
  return rest;
}

/** Converts one change to drafts and, if it is valid, applies it to the scope. */
function applyChange(context: Omit<ChangeContext, "change">, change: ProposedChange, changeId: string): DraftPart[] {
  const { scope, path } = context;
  const { type } = change;
  const { problems } = scope;
  const count = problems.count;
  let found: ReturnType<typeof partsOf> = { parts: [] };
  try {
    found =
      type === "stay"
        ? { parts: stayParts(scope, change, path) }
        : partsOf({ ...context, change: { ...change, type } });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { code, params } = error.problems[0] ?? error.reason;
    problems.add(path, code, params);
  }
  const parts = problems.count > count ? [] : found.parts;
  if (change.action === "add" && type !== "stay") {
    const id = parts.length > 0 ? found.id : undefined;
    if (change.id) scope.name(TYPES[type].table, change.id.trim(), id, `${path}.id`);
    else if (id) scope.alias(TYPES[type].table, changeId, id);
  }
  const unconditionalParts = parts.map((part) => ({ ...part, operations: part.operations.map(unconditional) }));
  for (const operation of unconditionalParts.flatMap(({ operations }) => operations)) run(scope.batch, operation);
  return unconditionalParts;
}

interface Resolved {
  drafts: ChangeDraft[];
  trip: Trip;
  names: NewNames;
}

/**
 * The changes as drafts, and the result of applying them to `base`. Only errors against `base` are refused. A change
 * that a later edit has made invalid is blocked in the review, and the others can still be accepted.
 */
function resolve(changes: readonly ProposedChange[], base: Trip, salt: string): Resolved {
  const scope = new ProposalScope(base, new Problems());
  const draftsOf = (change: ProposedChange, id: string, path: string, newId: () => string): ChangeDraft[] => {
    const parts = applyChange({ scope, path, newId }, change, id);
    const ids = parts.map((_, n) => `${id}${n > 0 ? `-${n + 1}` : ""}`);
    // A trip's zone, dates and other fields stand alone. Any other change's parts make sense only together.
    const needs = change.type === "trip" ? [] : ids;
    return parts.map((part, n) => ({
      ...part,
      id: ids[n] ?? "",
      path,
      needs,
      ...(n === 0 && { reason: change.reason }),
    }));
  };
  const drafts = changes.flatMap((change, i): ChangeDraft[] => {
    const path = `changes[${i}]`;
    let made = 0;
    const newId = (): string => derivedId(salt, i, made++);
    const { places, rest } = splitInlinePlaces(scope, change, path);
    return [
      ...places.flatMap(([field, place]) => draftsOf(place, `change-${i}-${field}`, `${path}.values.${field}`, newId)),
      ...draftsOf(rest, `change-${i}`, path, newId),
    ];
  });
  scope.problems.throwIfAny();
  const { patch, violations } = tryOut(base, drafts);
  // Throws a refusal that names the change behind each violation.
  if (violations.length > 0) assess(drafts, { trip: base, base, deletedRecords: new Map() }, { strict: true });
  return { drafts, trip: applyPatch(base, patch), names: scope.newNames };
}

function parse(document: JsonObject): z.infer<typeof proposalSchema> {
  checkVersion(document, VERSION);
  const listed = listOf(document.changes);
  if (listed.length > MAX_CHANGES) {
    throw new Refusal(message("error.too-many-changes", { count: listed.length, limit: MAX_CHANGES }), [], "too-large");
  }
  const problems = new Problems();
  const proposal = conform(proposalSchema, document, "", problems);
  const { trip, revision, newTrip: answers } = proposal;
  if (!trip === !answers) problems.add("trip", "proposal.trip-or-new");
  else if (trip && revision === undefined) problems.add("revision", "proposal.revision-needed");
  for (const { path, code, params } of answers ? checkNewTrip(answers) : [])
    problems.add(`newTrip.${path}`, code, params);
  problems.throwIfAny();

  // `conform` drops `null`, which here means "clear this field".
  const changes = proposal.changes.map((change, i) => {
    const { values } = listed[i] as JsonObject;
    return isObject(values) ? { ...change, values } : change;
  });
  return { ...proposal, changes };
}

/** The result of a proposal's changes on `base` or, without one, on its new trip. */
export function resultOf(document: JsonObject, base: Trip | undefined): Resolved {
  const { changes, newTrip: answers } = parse(document);
  const salt = derivedId(document);
  return resolve(changes, answers ? newTrip(salt, answers) : (base as Trip), salt);
}

export function read(document: JsonObject): TripReading | ChangesReading {
  const { trip, revision, newTrip: answers, title, changes } = parse(document);
  const salt = derivedId(document);
  const common = { title, warnings: [] };
  if (answers) {
    // The id is derived from the document, so importing it again finds the same trip.
    const { drafts, trip: made } = resolve(changes, newTrip(salt, answers), salt);
    return { ...common, kind: "trip", about: { id: salt }, create: (id) => ({ ...made, id }), propose: () => drafts };
  }
  const about = isUuid(trip ?? "") ? { id: trip?.toUpperCase() } : { slug: trip };
  return {
    ...common,
    kind: "changes",
    about,
    baseRevision: revision,
    propose: ({ base }) => resolve(changes, base, salt).drafts,
  };
}
