import { Batch } from "../../trip/engine/batch.ts";
import { applyPatch } from "../../trip/engine/patch.ts";
import type { Problems } from "../../trip/problems.ts";
import { daysOf } from "../../trip/queries.ts";
import { nounOf } from "../../trip/text/labels.ts";
import { looselyNamed } from "../../trip/text/names.ts";
import { isDate } from "../../trip/time/dates.ts";
import { type Plan, type Table, type Trip, tableOf } from "../../trip/trip.ts";
import { quote } from "../json/conform.ts";
import { fullId, shortId } from "./short-ids.ts";

/**
 * The state while a proposal is read: its base trip with the changes so far, and the names that it gave to new records.
 */
export class ProposalScope {
  readonly batch: Batch;
  readonly problems: Problems;
  readonly #names = new Map<string, string>();
  /** The names of invalid additions. Using one is not reported as another error. */
  readonly #failed = new Set<string>();
  /** Names that the reader gives, such as its change's id for an addition without one. Any other name or id comes first. */
  readonly #aliases = new Map<string, string>();

  constructor(base: Trip, problems: Problems) {
    this.batch = new Batch(base);
    this.problems = problems;
  }

  get plan(): Plan {
    return applyPatch(this.batch.trip, this.batch.patch()).plan;
  }

  /** Lets later changes call a new record by this name. Without an id, the addition has failed. */
  name(table: Table, name: string, id: string | undefined, path: string): void {
    const key = `${table} ${name}`;
    const holder = this.#names.get(key) ?? fullId(tableOf(this.batch.trip, table), name);
    if (holder !== undefined && holder !== id) this.problems.add(path, "proposal.name-taken", { id: name });
    else if (id === undefined) this.#failed.add(key);
    else this.#names.set(key, id);
  }

  alias(table: Table, name: string, id: string): void {
    this.#aliases.set(`${table} ${name}`, id);
  }

  /** What later changes can call each new record, by its id. */
  get newNames(): Map<string, string> {
    return new Map([...this.#aliases, ...this.#names].map(([key, id]) => [id, key.slice(key.indexOf(" ") + 1)]));
  }

  /**
   * Resolves an id, a new record's name, a place's name or a day's date to a record id in one of these tables. Otherwise adds a
   * problem.
   */
  find(tables: readonly Table[], given: unknown, path: string): string | undefined {
    const text = typeof given === "object" ? quote(given) : String(given).trim();
    for (const table of tables) {
      if (this.#failed.has(`${table} ${text}`)) return undefined;
      const id =
        this.#names.get(`${table} ${text}`) ??
        fullId(tableOf(this.batch.trip, table), text) ??
        this.#aliases.get(`${table} ${text}`) ??
        (table === "places" ? looselyNamed(this.batch.all(table), text)?.id : undefined);
      if (id === undefined) continue;
      if (this.batch.get(table, id)) return id;
      return void this.problems.add(path, "proposal.deleted-above", { id: text });
    }
    const [table = "stops"] = tables;
    if (table === "days" && isDate(text)) return this.#dayOn(text, path);
    const code = table === "days" ? "proposal.no-such-day" : "proposal.no-such-id";
    return void this.problems.add(path, code, { noun: nounOf(table), id: quote(text) });
  }

  #dayOn(date: string, path: string): string | undefined {
    const days = daysOf(this.batch);
    const found = days.filter((day) => day.date === date);
    if (found.length === 1) return found[0]?.id;
    const ids = found.map(({ id }) => shortId(this.batch.trip.plan.days, id));
    const first = days[0]?.date;
    const last = days.at(-1)?.date;
    if (ids.length > 0) this.problems.add(path, "proposal.date-shared", { date, ids });
    else if (first && last) this.problems.add(path, "proposal.no-day-on", { date, first, last });
    else this.problems.add(path, "proposal.no-days", { date });
    return undefined;
  }
}
