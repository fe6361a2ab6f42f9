import { pushTo } from "../trip/groups.ts";
import type { Change } from "./change.ts";

type Selectable = Pick<Change, "id" | "needs" | "blocked">;

/** These ids, and all that `next` leads to from them. */
export function closure(start: Iterable<string>, next: (id: string) => Iterable<string>): Set<string> {
  const reached = new Set(start);
  for (const id of reached) for (const other of next(id)) reached.add(other);
  return reached;
}

/** These changes and all that they need. */
export function withNeeds(changes: readonly Selectable[], ids: Iterable<string>): Set<string> {
  const needs = new Map(changes.map((change) => [change.id, change.needs]));
  return closure(ids, (id) => needs.get(id) ?? []);
}

/** These changes and all that need them. */
function withDependents(changes: readonly Selectable[], ids: Iterable<string>): Set<string> {
  const dependents = new Map<string, string[]>();
  for (const { id, needs } of changes) {
    for (const need of needs) pushTo(dependents, need, id);
  }
  return closure(ids, (id) => dependents.get(id) ?? []);
}

/** The wanted changes, except those that are blocked or depend on an unwanted one. */
export function selectWhere<C extends Selectable>(changes: readonly C[], wanted: (change: C) => boolean): Set<string> {
  const unwanted = changes.filter((change) => change.blocked || !wanted(change)).map(({ id }) => id);
  const excluded = withDependents(changes, unwanted);
  return new Set(changes.map(({ id }) => id).filter((id) => !excluded.has(id)));
}

export function defaultSelection(changes: readonly Change[]): Set<string> {
  return selectWhere(changes, (change) => change.selected);
}

/** Everything but deletions, which is what TPNote starts with. Deletions that are already selected stay so. */
export function allEdits(changes: readonly Change[], selected: ReadonlySet<string>): Set<string> {
  return selectWhere(changes, ({ id, flags }) => selected.has(id) || !flags.includes("deletes"));
}

/** Ticking a change ticks what it needs; unticking one unticks what needs it. */
export function toggle(changes: readonly Selectable[], selected: ReadonlySet<string>, id: string): Set<string> {
  if (selected.has(id)) return selectWhere(changes, (change) => change.id !== id && selected.has(change.id));
  const added = withNeeds(changes, [id]);
  return selectWhere(changes, (change) => selected.has(change.id) || added.has(change.id));
}
