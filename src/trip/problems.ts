import type { JsonObject } from "./json.ts";
import { LIMITS } from "./limits.ts";
import { message, type Params, type Problem, problem, Refusal } from "./message.ts";

const MAX_REPORTED = 500;
/** Validation stops at this many problems, to bound memory. */
const MAX_COLLECTED = 50_000;

export function capped(problems: readonly Problem[]): Problem[] {
  const more = problems.length - MAX_REPORTED;
  return [...problems.slice(0, MAX_REPORTED), ...(more > 0 ? [problem("", "problem.more", { count: more })] : [])];
}

/** Collects a document's problems, so that one refusal can list them all. */
export class Problems {
  readonly #found: Problem[];
  readonly #paths: Set<string>;
  readonly #prefix: string;
  readonly warnings: Problem[];

  /** With a parent (`whole`), problems are added to the parent, with `key` prefixed to their paths. */
  constructor(whole?: Problems, key = "") {
    this.#found = whole ? whole.#found : [];
    this.#paths = whole ? whole.#paths : new Set();
    this.#prefix = key;
    this.warnings = whole?.warnings ?? [];
  }

  /** The path from the root of the document. */
  pathOf(path: string): string {
    return this.#prefix && path ? `${this.#prefix}.${path}` : this.#prefix + path;
  }

  /** Ignored if this path, or one that contains it, already has a problem. */
  add(path: string, code: string, params?: Params): void {
    if (this.at(path)) return;
    this.#paths.add(this.pathOf(path));
    this.#found.push(problem(this.pathOf(path), code, params));
    if (this.count >= MAX_COLLECTED) this.throwIfAny();
  }

  addAll(found: readonly Problem[]): void {
    for (const { path, code, params } of found) this.add(path, code, params);
  }

  warn(path: string, code: string, params?: Params): void {
    if (this.warnings.length < MAX_REPORTED) this.warnings.push(problem(this.pathOf(path), code, params));
  }

  /** Whether this path, or one that contains it, has a problem. */
  at(within: string): boolean {
    if (this.#paths.size === 0) return false;
    const path = this.pathOf(within);
    return (
      this.#paths.has(path) || [...path.matchAll(/[.[]/g)].some(({ index }) => this.#paths.has(path.slice(0, index)))
    );
  }

  get count(): number {
    return this.#found.length;
  }

  throwIfAny(): void {
    if (this.count === 0) return;
    // A separate error code lets the interface offer to correct the weekdays.
    if (this.#found.every(({ code }) => code === "problem.weekday")) {
      throw new Refusal(message("error.weekday-mismatch"), this.#found);
    }
    throw new Refusal(message("error.invalid-document", { count: this.count }), capped(this.#found));
  }
}

/** Refuses a document with too many records or days. Call it on the lengths of its lists, before reading them. */
export function checkCounts(records: number, days: number): void {
  if (records > LIMITS.records) {
    throw new Refusal(message("error.too-many-records", { count: records, limit: LIMITS.records }), [], "too-large");
  }
  if (days > LIMITS.days) {
    throw new Refusal(message("error.too-many-days", { count: days, limit: LIMITS.days }), [], "too-large");
  }
}

export function checkUnique(ids: readonly string[], pathAt: (i: number) => string, problems: Problems): void {
  const firsts = new Map<string, number>();
  for (const [i, id] of ids.entries()) {
    const first = firsts.get(id);
    if (first === undefined) firsts.set(id, i);
    else problems.add(pathAt(i), "problem.id-repeated", { id, first: problems.pathOf(pathAt(first)) });
  }
}

/** Refuses a file from a later release. Call it before validating, which would give a less helpful error. */
export function checkVersion({ version: given }: JsonObject, newest: number): void {
  const version = typeof given === "object" ? 0 : Number(given);
  if (version > newest) throw new Refusal(message("error.newer-file", { version }));
}
