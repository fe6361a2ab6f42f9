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
import { type ChangeContext, partsOf } from "./parts.ts";
import { MAX_CHANGES, type ProposedChange, proposalSchema, VERSION } from "./schema.ts";
import { ProposalScope } from "./scope.ts";
import { TYPES } from "./types.ts";

/**
 * Drops the `was` precondition. The review flags conflicts with later edits, so the operation must not fail on them.
 */
function unconditional(operation: Operation): Operation {
  if (operation.op !== "set" && operation.op !== "move") return operation;
  const { was: _, ...rest } = operation;
  return rest;
}

/** Converts one change to drafts and, if it is valid, applies it to the scope. */
function applyChange(context: ChangeContext): DraftPart[] {
  const { scope, change, path } = context;
  const { problems } = scope;
  const count = problems.count;
  let found: ReturnType<typeof partsOf> = { parts: [] };
  try {
    found = partsOf(context);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { code, params } = error.problems[0] ?? error.reason;
    problems.add(path, code, params);
  }
  const parts = problems.count > count ? [] : found.parts;
  if (change.action === "add" && change.id) {
    scope.name(TYPES[change.type].table, change.id.trim(), parts.length > 0 ? found.id : undefined, `${path}.id`);
  }
  const unconditionalParts = parts.map((part) => ({ ...part, operations: part.operations.map(unconditional) }));
  for (const operation of unconditionalParts.flatMap(({ operations }) => operations)) run(scope.batch, operation);
  return unconditionalParts;
}

/**
 * The changes as drafts, and the result of applying them to `base`. Only errors against `base` are refused. A change
 * that a later edit has made invalid is blocked in the review, and the others can still be accepted.
 */
function resolve(changes: readonly ProposedChange[], base: Trip, salt: string): { drafts: ChangeDraft[]; trip: Trip } {
  const scope = new ProposalScope(base, new Problems());
  const drafts = changes.flatMap((change, i): ChangeDraft[] => {
    const path = `changes[${i}]`;
    let made = 0;
    const parts = applyChange({ scope, change, path, newId: () => derivedId(salt, i, made++) });
    const ids = parts.map((_, n) => `change-${i}${n > 0 ? `-${n + 1}` : ""}`);
    // A trip's zone, dates and other fields stand alone. Any other change's parts make sense only together.
    const needs = change.type === "trip" ? [] : ids;
    return parts.map((part, n) => ({
      ...part,
      id: ids[n] ?? "",
      path,
      needs,
      ...(n === 0 && { reason: change.reason }),
    }));
  });
  scope.problems.throwIfAny();
  const { patch, violations } = tryOut(base, drafts);
  // Throws a refusal that names the change behind each violation.
  if (violations.length > 0) assess(drafts, { trip: base, base, deletedRecords: new Map() }, { strict: true });
  return { drafts, trip: applyPatch(base, patch) };
}

export function read(document: JsonObject): TripReading | ChangesReading {
  checkVersion(document, VERSION);
  const listed = listOf(document.changes);
  if (listed.length > MAX_CHANGES) {
    throw new Refusal(message("error.too-many-changes", { count: listed.length, limit: MAX_CHANGES }), [], "too-large");
  }
  const problems = new Problems();
  const { trip, revision, newTrip: answers, title, ...rest } = conform(proposalSchema, document, "", problems);
  if (!trip === !answers) problems.add("trip", "proposal.trip-or-new");
  else if (trip && revision === undefined) problems.add("revision", "proposal.revision-needed");
  for (const { path, code, params } of answers ? checkNewTrip(answers) : [])
    problems.add(`newTrip.${path}`, code, params);
  problems.throwIfAny();

  // `conform` drops `null`, which here means "clear this field".
  const changes = rest.changes.map((change, i) => {
    const { values } = listed[i] as JsonObject;
    return isObject(values) ? { ...change, values } : change;
  });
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
