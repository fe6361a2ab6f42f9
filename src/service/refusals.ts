import type { Outcome } from "../trip/engine/apply.ts";
import type { Conflict } from "../trip/engine/batch.ts";
import type { Impact } from "../trip/engine/impact.ts";
import type { Violation } from "../trip/engine/invariants.ts";
import type { Patch } from "../trip/engine/patch.ts";
import { type Message, message, type Problem, problem, Refusal } from "../trip/message.ts";
import { pathOf } from "../trip/records/validate.ts";

interface Choices {
  conflicts?: Conflict[];
  impact?: Impact[];
}

/** A valid edit that needs the person to resolve a conflict or confirm its impact. */
export class DecisionNeeded extends Refusal {
  readonly choices: Choices;

  constructor(reason: Message, problems: Problem[], choices: Choices) {
    super(reason, problems, "conflict");
    this.choices = choices;
  }
}

export function refuseProblems(problems: Problem[]): void {
  if (problems.length > 0) throw new Refusal(message("error.invalid-request"), problems);
}

export function problemOfViolation({ code, params, records: [record] }: Violation): Problem {
  return problem(record ? pathOf(record.table, [record.id]) : "", code, params);
}

export function unconfirmed(impact: Impact[]): DecisionNeeded {
  const problems = impact.map(({ record, code, params }) => problem(pathOf(record.table, [record.id]), code, params));
  return new DecisionNeeded(message("error.unconfirmed"), problems, { impact });
}

/** The patch of an outcome that was applied. Any other outcome is thrown as a refusal. */
export function patchOf(outcome: Outcome): Patch {
  if (outcome.status === "applied") return outcome.patch;
  if (outcome.status === "refused") {
    throw new Refusal(message("error.invalid-request"), outcome.violations.map(problemOfViolation));
  }
  if (outcome.status === "unconfirmed") throw unconfirmed(outcome.impact);
  const { conflicts } = outcome;
  const problems = conflicts.map(({ table, id, field, label }) =>
    problem(pathOf(table, field ? [id, field] : [id]), "problem.changed-since", { label }),
  );
  throw new DecisionNeeded(message("error.conflict"), problems, { conflicts });
}

/** For work on many trips: one that is damaged or in the bin must not hold up the others. */
export function skipRefused(error: unknown): undefined {
  if (!(error instanceof Refusal)) throw error;
}
