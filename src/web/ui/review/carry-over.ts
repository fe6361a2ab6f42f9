import type { Change } from "../../../review/change.ts";
import { selectWhere } from "../../../review/selection.ts";

type Seen = Pick<Change, "id" | "needs" | "blocked" | "flags" | "seen">;

interface Carried {
  selected: Set<string>;
  /** The changes that are new, or no longer what the person saw. */
  revised: Set<string>;
}

/**
 * Takes a person's ticks over to a newer review of the same document. A tick is no consent to a flag or an impact that
 * they have not seen, so a flagged change that now differs loses it, and a change that is new starts without one.
 */
export function carryOver(old: readonly Seen[], ticked: ReadonlySet<string>, fresh: readonly Seen[]): Carried {
  const seen = new Map(old.map((change) => [change.id, change.seen]));
  const revised = new Set(fresh.filter((change) => seen.get(change.id) !== change.seen).map(({ id }) => id));
  const selected = selectWhere(fresh, ({ id, flags }) => ticked.has(id) && !(revised.has(id) && flags.length > 0));
  return { selected, revised };
}
