// Decides which changes from a live folder are applied without review. This is the only guard that stops a saved file
// from erasing a value that a person entered.
import type { Change } from "../../review/change.ts";
import { keyOf } from "../../review/mentions.ts";
import { applySelection } from "../../review/preview.ts";
import { defaultSelection, selectWhere, withNeeds } from "../../review/selection.ts";
import type { Patch, PatchEntry } from "../../trip/engine/patch.ts";
import { targetsOf } from "../../trip/records/references.ts";
import { type Trip, tableOf } from "../../trip/trip.ts";
import type { FolderView } from "./assemble.ts";
import type { EnteredValues } from "./entered-values.ts";

interface MergeVersions {
  trip: Trip;
  /** The folder before and after the save. */
  seen: FolderView;
  incoming: FolderView;
  entered: EnteredValues;
}

/** The fields that lose a link to a deleted place, where the link was made in the app and not by a file. */
function unlinkedBy({ table, id, before, after }: PatchEntry, deleted: Set<string>, versions: MergeVersions): string[] {
  if (!before || !after) return [];
  const filed = tableOf(versions.incoming, table).has(id) ? tableOf(versions.seen, table).get(id) : undefined;
  const filedLinks = new Set(targetsOf(table, filed ?? {}).map(keyOf));
  const lost = targetsOf(table, before).filter((link) => deleted.has(keyOf(link)) && !filedLinks.has(keyOf(link)));
  return lost.map(({ field }) => field);
}

/** One "record field" key for each field in which the patch erases something that a person entered. */
function lossesIn(patch: Patch, versions: MergeVersions): string[] {
  const deleted = new Set(patch.filter(({ table, after }) => table === "places" && !after).map(keyOf));
  return patch.flatMap((entry) =>
    [...versions.entered.erasedBy(entry), ...unlinkedBy(entry, deleted, versions)].map(
      (field) => `${keyOf(entry)} ${field}`,
    ),
  );
}

/**
 * Applies the unflagged changes and the deletions. If that is invalid or touches a booking, retries without the
 * deletions.
 */
function applyUnflagged(trip: Trip, changes: readonly Change[], mustWait: ReadonlySet<string>): [Patch, Set<string>] {
  const isFree = ({ id, flags }: Change): boolean => !mustWait.has(id) && flags.every((flag) => flag === "deletes");
  for (const selected of [selectWhere(changes, isFree), defaultSelection(changes)]) {
    const outcome = applySelection(trip, changes, selected);
    if (outcome.status === "applied" && outcome.impact.every(({ concern }) => concern !== "booked")) {
      return [outcome.patch, selected];
    }
  }
  return [[], new Set()];
}

/**
 * Returns the patch of the changes that are safe to apply, and the changes that need review. Losses are read from the
 * resulting patch, so side effects count too. Changes that cause a loss are flagged as conflicts, and the rest are
 * retried.
 */
export function autoApply(
  changes: readonly Change[],
  mustWait: ReadonlySet<string>,
  versions: MergeVersions,
): { patch: Patch; remaining: Change[] } {
  const [patch, applied] = applyUnflagged(versions.trip, changes, mustWait);
  const losses = new Set(lossesIn(patch, versions));
  if (losses.size === 0) return { patch, remaining: changes.filter(({ id }) => !applied.has(id)) };

  const needing = changes.filter(({ needs }) => needs.length > 0);
  const causes = [...applied].filter((id) => {
    const alone = applySelection(versions.trip, changes, withNeeds(needing, [id]));
    return alone.status === "applied" && lossesIn(alone.patch, versions).some((loss) => losses.has(loss));
  });
  // If no single change causes the loss, flag them all.
  const conflicting = causes.length > 0 ? new Set(causes) : applied;
  const flagged = changes.map(
    (change): Change =>
      conflicting.has(change.id) ? { ...change, flags: [...change.flags, "conflict"], selected: false } : change,
  );
  return autoApply(flagged, mustWait, versions);
}
