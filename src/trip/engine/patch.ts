import { equal } from "../json.ts";
import { inheritIndexes } from "../records/references.ts";
import {
  type AnyRecord,
  isLogTable,
  LOG_TABLES,
  PLAN_TABLES,
  type Plan,
  planOf,
  type Records,
  type Table,
  type Tables,
  type Trip,
} from "../trip.ts";

/** One record before and after. Without `before` it is created; without `after` it is deleted. */
export interface EntryOf<T extends Table> {
  table: T;
  id: string;
  /** The record belongs to the published edition, not to the working plan. */
  published?: true;
  before?: Records[T];
  after?: Records[T];
}
export type PatchEntry = { [T in Table]: EntryOf<T> }[Table];
export type Patch = PatchEntry[];

export function entryOf(
  table: Table,
  id: string,
  before?: AnyRecord,
  after?: AnyRecord,
  published = false,
): PatchEntry {
  return {
    table,
    id,
    ...(published && { published }),
    ...(before && { before }),
    ...(after && { after }),
  } as PatchEntry;
}

export function invert(patch: Patch): Patch {
  return patch.map(({ table, id, before, after, published }) => entryOf(table, id, after, before, published));
}

const FEW_ENTRIES = 20;

function write<T extends Table>(tables: Tables<T>, entries: Patch): Tables<T> {
  if (entries.length === 0) return tables;
  const copies = new Map<Table, Map<string, AnyRecord>>();
  for (const { table, id, after } of entries) {
    const copy = copies.get(table) ?? new Map<string, AnyRecord>(tables[table as T]);
    copies.set(table, copy);
    if (after) copy.set(id, after);
    else copy.delete(id);
  }
  // Finding each changed record in an index is quicker than building that again only while they are few.
  if (entries.length <= FEW_ENTRIES) {
    for (const [table, copy] of copies) {
      const ids = entries.flatMap((entry) => (entry.table === table ? entry.id : []));
      inheritIndexes(tables[table as T], copy, ids);
    }
  }
  return { ...tables, ...Object.fromEntries(copies) };
}

/**
 * Writes each `after` without checking `before`, to replay history. A user's undo uses the `patch` operation instead.
 */
export function applyPatch(trip: Trip, patch: Patch): Trip {
  const plan: Patch = [];
  const edition: Patch = [];
  const log: Patch = [];
  for (const entry of patch) {
    if (entry.published) edition.push(entry);
    else if (isLogTable(entry.table)) log.push(entry);
    else plan.push(entry);
  }
  const published = edition.length > 0 ? write(trip.published ?? planOf(), edition) : trip.published;
  return {
    id: trip.id,
    plan: write(trip.plan, plan),
    published: published?.info.size ? published : null,
    log: write(trip.log, log),
  };
}

function diffTables<T extends Table>(names: readonly T[], from: Tables<T>, to: Tables<T>, published = false): Patch {
  const patch: Patch = [];
  for (const table of names) {
    if (from[table] === to[table]) continue;
    for (const [id, after] of to[table]) {
      const before = from[table].get(id);
      if (!equal(before, after)) patch.push(entryOf(table, id, before, after, published));
    }
    for (const [id, before] of from[table]) {
      if (!to[table].has(id)) patch.push(entryOf(table, id, before, undefined, published));
    }
  }
  return patch;
}

/** The patch that turns one working plan into another. */
export function diffPlans(from: Plan, to: Plan): Patch {
  return diffTables(PLAN_TABLES, from, to);
}

/** The patch that turns one published edition, or none, into another. */
export function diffEditions(from: Plan | null, to: Plan | null): Patch {
  return diffTables(PLAN_TABLES, from ?? planOf(), to ?? planOf(), true);
}

export function diffTrips(from: Trip, to: Trip): Patch {
  return [
    ...diffPlans(from.plan, to.plan),
    ...diffEditions(from.published, to.published),
    ...diffTables(LOG_TABLES, from.log, to.log),
  ];
}

export function removesEdition(patch: Patch): boolean {
  return patch.some(({ table, published, after }) => published && table === "info" && !after);
}

export function addsEdition(patch: Patch): boolean {
  return patch.some(({ table, published, before }) => published && table === "info" && !before);
}
