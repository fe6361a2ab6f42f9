/** What a message may mention. A nested message is put into words first. */
export type Param = string | number | Message | Param[];
export type Params = Record<string, Param>;

/** Something to tell a person. `code` is a key of the catalogue in `messages/`, which holds the words. */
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

/** Why a request was refused, as far as a door needs to know to choose a status or an exit code. */
export type RefusalKind =
  "invalid" | "missing" | "conflict" | "signed-out" | "forbidden" | "too-many" | "too-large" | "unavailable";

/** An expected failure. Whoever throws it has changed nothing. */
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
