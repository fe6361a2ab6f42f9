import { assess } from "../../review/assess.ts";
import type { ChangeDraft, MergeContext } from "../../review/change.ts";
import { type JsonObject, listOf } from "../../trip/json.ts";
import { LIMITS } from "../../trip/limits.ts";
import { message, Refusal } from "../../trip/message.ts";
import { checkCounts, Problems } from "../../trip/problems.ts";
import { isDate } from "../../trip/time/dates.ts";
import type { ChangesReading } from "../format.ts";
import { planUuid } from "../tpnote/uuids.ts";
import { draftsOf } from "./drafts.ts";
import { type ChangeSet, parseChangeSet } from "./parse.ts";
import { checkReferences } from "./references.ts";
import { resolve } from "./resolve.ts";

function parse(document: JsonObject): { set: ChangeSet; problems: Problems } {
  const problems = new Problems();
  const set = parseChangeSet(document, problems);
  checkReferences(set, problems);
  return { set, problems };
}

/**
 * Some problems can be found only with the trip. To list them all in one refusal, a set with a valid `planID` is
 * refused only by `propose`.
 */
export function read(document: JsonObject): ChangesReading {
  checkCounts(listOf(document.changes).length, 0);
  const { set, problems } = parse(document);
  if (problems.at("planID")) problems.throwIfAny();
  return {
    kind: "changes",
    about: { id: set.planId },
    title: set.summary,
    warnings: problems.warnings,
    policy: message("tpnote.policy"),
    propose: (context) => propose(parse(document), context),
  };
}

function propose({ set, problems }: ReturnType<typeof parse>, context: MergeContext): ChangeDraft[] {
  const expected = planUuid(context.trip);
  if (set.planId !== expected) {
    problems.add("planID", "tpnote.other-plan", { id: set.planId, expected });
    problems.throwIfAny();
  }
  const drafts = draftsOf(resolve(set, context, problems), context);
  const storable = drafts.filter((draft) => checkRange(draft, problems));
  if (problems.count > 0) addBrokenInvariants(storable, context, problems);
  problems.throwIfAny();
  return drafts;
}

/** Checks that a day's date or a note's time is in range. The trip's invariants check a stop's times. */
function checkRange({ subject, operations: [operation], path = "" }: ChangeDraft, problems: Problems): boolean {
  const { date, time } = (
    operation?.op === "add" ? operation.record : operation?.op === "set" ? operation.values : {}
  ) as { date?: string; time?: number };
  if (date !== undefined && !isDate(date)) {
    problems.add(path, "problem.date", { value: date });
    return false;
  }
  const isTooFar = subject.table === "notes" && Math.abs(time ?? 0) > LIMITS.minutes;
  if (isTooFar) problems.add(path, "tpnote.note-too-far", { limit: LIMITS.days });
  return !isTooFar;
}

/** An invalid set never reaches the review, so check here which invariants its valid changes would break. */
function addBrokenInvariants(drafts: ChangeDraft[], context: MergeContext, problems: Problems): void {
  try {
    assess(drafts, context, { strict: true });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    problems.addAll(error.problems);
  }
}
