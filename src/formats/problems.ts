import { LIMITS } from "../trip/limits.ts";
import { message, type Params, type Problem, problem, Refusal } from "../trip/message.ts";

/** Past this many, a list is no longer one that anybody reads. */
const MOST = 500;

/** Gathers what is wrong with a document, so that one refusal can name all of it. */
export class Problems {
  readonly #found: Problem[] = [];
  readonly #paths = new Set<string>();
  readonly warnings: Problem[] = [];

  /** Nothing more is said about a value, or what is inside it, once one thing has been. */
  add(path: string, code: string, params?: Params): void {
    if (this.at(path)) return;
    this.#paths.add(path);
    this.#found.push(problem(path, code, params));
  }

  warn(path: string, code: string, params?: Params): void {
    if (this.warnings.length < MOST) this.warnings.push(problem(path, code, params));
  }

  /** Whether the value at this path, or one that holds it, has been found wrong. */
  at(path: string): boolean {
    if (this.#paths.size === 0) return false;
    return (
      this.#paths.has(path) || [...path.matchAll(/[.[]/g)].some(({ index }) => this.#paths.has(path.slice(0, index)))
    );
  }

  get count(): number {
    return this.#found.length;
  }

  throwIfAny(): void {
    if (this.count === 0) return;
    const more = this.count > MOST ? [problem("", "problem.more", { count: this.count - MOST })] : [];
    throw new Refusal(message("error.invalid-document", { count: this.count }), [
      ...this.#found.slice(0, MOST),
      ...more,
    ]);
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
