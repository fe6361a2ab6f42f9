import { lookUp } from "../records/references.ts";
import type { Plan, PlanTable, Records } from "../trip.ts";

/** Read access to records, common to a `Batch` in progress and a plan wrapped by `readerOf`. */
export interface Reader {
  get<T extends PlanTable>(table: T, id: string | undefined): Records[T] | undefined;
  all<T extends PlanTable>(table: T): Iterable<Records[T]>;
  /** The records whose `field` holds `id`. With `undefined`, those in which the field is absent. */
  where<T extends PlanTable>(table: T, field: string, id: string | undefined): readonly Records[T][];
}

/** Queries accept either a plan or a batch in progress. */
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
