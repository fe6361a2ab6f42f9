import type { Impact } from "../trip/impact.ts";
import type { Patch, PatchEntry } from "../trip/patch.ts";
import { fieldOf, sameValue } from "../trip/record.ts";
import { tableOf } from "../trip/trip.ts";
import { type Circumstances, type Draft, FLAGS, type Flag } from "./change.ts";
import { keyOf } from "./mentions.ts";
import { meaningfulFields } from "./trial.ts";

/** Whether the person has changed, since the base, what this write would change. */
function clashes(draft: Draft, write: PatchEntry, circumstances: Circumstances): boolean {
  const { trip, base, departed, departedSince = departed } = circumstances;
  const { table, id, before, after } = write;
  if (write.published) return false;
  const [then, now] = [tableOf(base, table).get(id), tableOf(trip, table).get(id)];
  if (!before) return departedSince.get(table)?.has(id) === true;
  if (!now) return false;
  // Something that the person has added since would go along with what the author meant to delete.
  if (!then) return !after && tableOf(base, draft.subject.table).has(draft.subject.id);
  if (!after) return meaningfulFields(then, now).some((field) => field !== "rank");
  if (draft.action === "delete") return false;
  const isMoved = draft.action === "move" && keyOf(write) === keyOf(draft.subject);
  const fields = isMoved
    ? ["dayId", "rank", "date"]
    : meaningfulFields(before, after).filter((f) => f !== "rank" && f !== "raw");
  return fields.some((field) => !sameValue(fieldOf(then, field), fieldOf(now, field)));
}

function unbooks({ before, after, published }: PatchEntry): boolean {
  return !published && after !== undefined && fieldOf(before, "booked") === true && !fieldOf(after, "booked");
}

/** Why a change should wait to be chosen, given what it writes and disturbs. */
export function flagsOf(draft: Draft, writes: Patch, impact: readonly Impact[], circumstances: Circumstances): Flag[] {
  const flags = new Set([...(draft.flags ?? []), ...impact.map(({ concern }) => concern)]);
  if (draft.action === "delete") flags.add("deletes");
  if (writes.some(unbooks)) flags.add("booked");
  if (writes.some((write) => clashes(draft, write, circumstances))) flags.add("conflict");
  return FLAGS.filter((flag) => flags.has(flag));
}
