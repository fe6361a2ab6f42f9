import type { Change } from "../../../review/change.ts";
import type { Review } from "../../../review/review.ts";
import { defaultSelection, selectWhere } from "../../../review/selection.ts";

type ReviewedChange = Pick<Change, "id" | "needs" | "blocked" | "flags" | "seen">;

interface CarriedSelection {
  selected: Set<string>;
  /** Ids of the changes that are new or differ from the earlier review. */
  revised: Set<string>;
}

/**
 * Carries ticks over to a newer review of the same document. A tick is not consent to a flag or impact that the user
 * has not seen, so new changes, and flagged changes that now differ, start unticked.
 */
export function carryOver(
  old: readonly ReviewedChange[],
  ticked: ReadonlySet<string>,
  fresh: readonly ReviewedChange[],
): CarriedSelection {
  const seen = new Map(old.map((change) => [change.id, change.seen]));
  const revised = new Set(fresh.filter((change) => seen.get(change.id) !== change.seen).map(({ id }) => id));
  const selected = selectWhere(fresh, ({ id, flags }) => ticked.has(id) && !(revised.has(id) && flags.length > 0));
  return { selected, revised };
}

/** After a correction, a change that is as it was keeps the person's tick, and any other has its default. */
export function ticksAfterRereading(
  old: { review: Review; selected: ReadonlySet<string> } | undefined,
  { changes }: Review,
): Set<string> {
  if (!old) return defaultSelection(changes);
  const seen = new Map(old.review.changes.map((change) => [change.id, change.seen]));
  return selectWhere(changes, (one) => (seen.get(one.id) === one.seen ? old.selected.has(one.id) : one.selected));
}
