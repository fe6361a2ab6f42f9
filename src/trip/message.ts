/** A value for a message's placeholder. A nested message is translated first. */
export type Param = string | number | Message | Param[];
export type Params = Record<string, Param>;

/** A translatable message. `code` is a key of the catalogue in `messages/`. */
export interface Message {
  code: string;
  params?: Params;
}

/** One thing wrong with an input, and where: a JSON path, a line, or a record. */
export interface Problem extends Message {
  path: string;
}

export function message(code: string, params?: Params): Message {
  return params ? { code, params } : { code };
}

export function problem(path: string, code: string, params?: Params): Problem {
  return { path, ...message(code, params) };
}

/** Decides the HTTP status or the exit code of a refusal. */
export type RefusalKind =
  "invalid" | "missing" | "conflict" | "signed-out" | "forbidden" | "too-many" | "too-large" | "unavailable";

/** An expected failure, with a message for the user. Throw it only if nothing has been changed. */
export class Refusal extends Error {
  readonly reason: Message;
  readonly problems: Problem[];
  readonly kind: RefusalKind;

  constructor(reason: Message, problems: Problem[] = [], kind: RefusalKind = "invalid") {
    super(reason.code);
    this.name = "Refusal";
    this.reason = reason;
    this.problems = problems;
    this.kind = kind;
  }
}
