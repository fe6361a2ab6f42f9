import type { ErrorReply } from "../../../api/wire.ts";
import type { Words } from "../../../messages/words.ts";
import { Refusal } from "../../../trip/message.ts";

/** An error reply from the server. Its message and problems are already in the page's language. */
export class ApiError extends Error {
  readonly status: number;
  readonly code: string;
  readonly problems: ErrorReply["error"]["problems"];
  readonly conflicts: NonNullable<ErrorReply["conflicts"]>;
  readonly impact: NonNullable<ErrorReply["impact"]>;

  constructor(status: number, { error, conflicts = [], impact = [] }: ErrorReply) {
    super(error.message);
    this.name = "ApiError";
    this.status = status;
    this.code = error.code;
    this.problems = error.problems;
    this.conflicts = conflicts;
    this.impact = impact;
  }
}

export function isDamagedTrip(error: unknown): boolean {
  return error instanceof ApiError && error.code === "damaged-trip";
}

/** No answer came from Wendbook. The request may or may not have arrived. */
export class Unreachable extends Error {
  override readonly name = "Unreachable";
}

/** Describes any thrown value in one sentence for the user. */
export function describeError(words: Words, error: unknown): string {
  if (error instanceof ApiError) return error.message;
  if (error instanceof Refusal) return words.say(error.reason);
  return words.t(error instanceof Unreachable ? "app.unreachable" : "app.unexpected");
}

/** The problems behind an error, for a `ProblemList`. */
export function problemsOf(words: Words, error: unknown): { path: string; message: string }[] {
  if (error instanceof Refusal) return error.problems.map((one) => ({ path: one.path, message: words.say(one) }));
  return error instanceof ApiError ? error.problems : [];
}
