import { equal } from "../json.ts";
import { idsIn, lookUp } from "../records/references.ts";
import { fieldOf } from "../records/values.ts";
import type { AnyRecord, Records, Table, Tables } from "../trip.ts";
import { entryOf, type Patch } from "./patch.ts";
import type { Reader } from "./reader.ts";

type WrittenRecords = Map<string, AnyRecord | undefined>;
type Index = Map<string | undefined, Set<string>>;

/** A copy-on-write view of some tables. Only written records are stored. */
export class Overlay implements Reader {
  readonly #base: Partial<Tables<Table>>;
  readonly #published: boolean;
  readonly #written = new Map<Table, WrittenRecords>();
  /** By table and field: for each id, the written records that hold or once held it. Readers must check each one. */
  readonly #indexes = new Map<Table, Map<string, Index>>();
  /** Every write in order, so that a review can tell which operation caused which change. */
  readonly journal: Patch = [];

  constructor(base: Partial<Tables<Table>>, published = false) {
    this.#base = base;
    this.#published = published;
  }

  original<T extends Table>(table: T, id: string | undefined): Records[T] | undefined {
    return id === undefined ? undefined : (this.#base[table]?.get(id) as Records[T] | undefined);
  }

  get<T extends Table>(table: T, id: string | undefined): Records[T] | undefined {
    const written = this.#written.get(table);
    return id !== undefined && written?.has(id)
      ? (written.get(id) as Records[T] | undefined)
      : this.original(table, id);
  }

  *all<T extends Table>(table: T): Iterable<Records[T]> {
    const written = this.#written.get(table);
    for (const record of this.#base[table]?.values() ?? []) if (!written?.has(record.id)) yield record as Records[T];
    for (const record of written?.values() ?? []) if (record) yield record as Records[T];
  }

  where<T extends Table>(table: T, field: string, id: string | undefined): readonly Records[T][] {
    const base = this.#base[table] as ReadonlyMap<string, Records[T]> | undefined;
    const original = base ? lookUp(base, field, id) : [];
    const written = this.#written.get(table);
    if (!written) return original;
    const found = original.filter((record) => !written.has(record.id));
    for (const candidate of this.#index(table, field).get(id) ?? []) {
      const record = written.get(candidate);
      if (record && heldIds(record, field).includes(id)) found.push(record as Records[T]);
    }
    return found;
  }

  /** Writes a record, or deletes it if `record` is undefined. Writing an equal record does nothing. */
  write(table: Table, id: string, record: AnyRecord | undefined): void {
    const before = this.get(table, id);
    if (equal(before, record)) return;
    const written = this.#written.get(table) ?? new Map();
    this.#written.set(table, written.set(id, record));
    this.journal.push(entryOf(table, id, before, record, this.#published));
    if (record) for (const [field, index] of this.#indexes.get(table) ?? []) addTo(index, record, field);
  }

  /** The net effect of all writes. */
  patch(): Patch {
    const patch: Patch = [];
    for (const [table, written] of this.#written) {
      for (const [id, after] of written) {
        const before = this.original(table, id);
        if (!equal(before, after)) patch.push(entryOf(table, id, before, after, this.#published));
      }
    }
    return patch;
  }

  #index(table: Table, field: string): Index {
    const byField = this.#indexes.get(table) ?? new Map<string, Index>();
    this.#indexes.set(table, byField);
    let index = byField.get(field);
    if (!index) {
      index = new Map();
      byField.set(field, index);
      for (const record of this.#written.get(table)?.values() ?? []) if (record) addTo(index, record, field);
    }
    return index;
  }
}

function heldIds(record: AnyRecord, field: string): (string | undefined)[] {
  const value = fieldOf(record, field);
  return value === undefined ? [undefined] : idsIn(value);
}

function addTo(index: Index, record: AnyRecord, field: string): void {
  for (const id of heldIds(record, field)) index.set(id, (index.get(id) ?? new Set<string>()).add(record.id));
}
