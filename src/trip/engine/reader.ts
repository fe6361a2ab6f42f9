import { lookUp } from "../records/references.ts";
import type { Plan, PlanTable, Records } from "../trip.ts";

/** Reads records that may be in the middle of being changed. A batch is one; a plan is made one by `readerOf`. */
export interface Reader {
  get<T extends PlanTable>(table: T, id: string | undefined): Records[T] | undefined;
  all<T extends PlanTable>(table: T): Iterable<Records[T]>;
  /** The records whose `field` holds `id`, or holds nothing. */
  where<T extends PlanTable>(table: T, field: string, id: string | undefined): readonly Records[T][];
}

/** What queries accept. */
export type Source = Plan | Reader;

const readers = new WeakMap<Plan, Reader>();

export function readerOf(source: Source): Reader {
  if ("where" in source) return source;
  let reader = readers.get(source);
  if (!reader) {
    reader = {
      get: (table, id) => (id === undefined ? undefined : source[table].get(id)),
      all: (table) => source[table].values(),
      where: (table, field, id) => lookUp(source[table], field, id),
    };
    readers.set(source, reader);
  }
  return reader;
}
