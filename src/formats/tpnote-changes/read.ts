import { assess } from "../../review/assess.ts";
import type { Circumstances, Draft } from "../../review/change.ts";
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
 * Some of a set's problems show only against its trip. So that one refusal can name them all, a set that says which
 * trip it is for is refused only by `propose`.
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
    propose: (circumstances) => propose(parse(document), circumstances),
  };
}

function propose({ set, problems }: ReturnType<typeof parse>, circumstances: Circumstances): Draft[] {
  const expected = planUuid(circumstances.trip);
  if (set.planId !== expected) {
    problems.add("planID", "tpnote.other-plan", { id: set.planId, expected });
    problems.throwIfAny();
  }
  const drafts = draftsOf(resolve(set, circumstances, problems), circumstances);
  const storable = drafts.filter((draft) => checkRange(draft, problems));
  if (problems.count > 0) addBrokenInvariants(storable, circumstances, problems);
  problems.throwIfAny();
  return drafts;
}

/** Whether a day's date and a note's time can be stored. A stop's times are an invariant's concern. */
function checkRange({ subject, operations: [operation], path = "" }: Draft, problems: Problems): boolean {
  const { date, time } = (
    operation?.op === "add" ? operation.record : operation?.op === "set" ? operation.values : {}
  ) as { date?: string; time?: number };
  if (date !== undefined && !isDate(date)) problems.add(path, "problem.date", { value: date });
  else if (subject.table === "notes" && Math.abs(time ?? 0) > LIMITS.minutes)
    problems.add(path, "tpnote.note-too-far", { limit: LIMITS.days });
  else return true;
  return false;
}

/** A set that is refused anyway is never assessed, so what its sound changes would break is found here. */
function addBrokenInvariants(drafts: Draft[], circumstances: Circumstances, problems: Problems): void {
  try {
    assess(drafts, circumstances, { strict: true });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    problems.addAll(error.problems);
  }
}
