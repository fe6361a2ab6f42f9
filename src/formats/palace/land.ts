// Which of a live folder's changes land unasked. This is the one place that keeps a file from erasing a person's work.
import type { Change } from "../../review/change.ts";
import { keyOf } from "../../review/mentions.ts";
import { applySelection } from "../../review/preview.ts";
import { defaultSelection, selectWhere, withNeeds } from "../../review/selection.ts";
import type { Patch, PatchEntry } from "../../trip/engine/patch.ts";
import { targetsOf } from "../../trip/records/references.ts";
import { type Trip, tableOf } from "../../trip/trip.ts";
import type { View } from "./assemble.ts";
import type { EnteredValues } from "./entered.ts";

interface Versions {
  trip: Trip;
  /** The folder before and after the save. */
  seen: View;
  incoming: View;
  entered: EnteredValues;
}

/** The fields that lose a link to a deleted place, where that link is not the folder's to take away. */
function unlinkedBy({ table, id, before, after }: PatchEntry, deleted: Set<string>, versions: Versions): string[] {
  if (!before || !after) return [];
  const filed = tableOf(versions.incoming, table).has(id) ? tableOf(versions.seen, table).get(id) : undefined;
  const filedLinks = new Set(targetsOf(table, filed ?? {}).map(keyOf));
  const lost = targetsOf(table, before).filter((link) => deleted.has(keyOf(link)) && !filedLinks.has(keyOf(link)));
  return lost.map(({ field }) => field);
}

/** A key for each field of a record in which the patch loses something of the person's. */
function lossesIn(patch: Patch, versions: Versions): string[] {
  const deleted = new Set(patch.filter(({ table, after }) => table === "places" && !after).map(keyOf));
  return patch.flatMap((entry) =>
    [...versions.entered.erasedBy(entry), ...unlinkedBy(entry, deleted, versions)].map(
      (field) => `${keyOf(entry)} ${field}`,
    ),
  );
}

/** A record that a file drops is deleted without asking, unless that is all that makes the rest unsound. */
function applyFree(trip: Trip, changes: readonly Change[], mustWait: ReadonlySet<string>): [Patch, Set<string>] {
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
 * The patch of the changes that land, and the others. Losses are read off the resulting patch, so that side effects
 * count too; the changes that cause them are flagged as conflicts, and the rest is tried again.
 */
export function land(
  changes: readonly Change[],
  mustWait: ReadonlySet<string>,
  versions: Versions,
): { patch: Patch; left: Change[] } {
  const [patch, landed] = applyFree(versions.trip, changes, mustWait);
  const losses = new Set(lossesIn(patch, versions));
  if (losses.size === 0) return { patch, left: changes.filter(({ id }) => !landed.has(id)) };

  const needing = changes.filter(({ needs }) => needs.length > 0);
  const causes = [...landed].filter((id) => {
    const alone = applySelection(versions.trip, changes, withNeeds(needing, [id]));
    return alone.status === "applied" && lossesIn(alone.patch, versions).some((loss) => losses.has(loss));
  });
  // If the loss takes several changes together, none of them is safe.
  const held = causes.length > 0 ? new Set(causes) : landed;
  const flagged = changes.map(
    (change): Change =>
      held.has(change.id) ? { ...change, flags: [...change.flags, "conflict"], selected: false } : change,
  );
  return land(flagged, mustWait, versions);
}
