// A draft's days and blocks carry their own ids. This sees to those that have none, or one that is no longer theirs.
import { additionId, pairOff } from "../../review/match.ts";
import type { ProposeContext } from "../format.ts";
import type { DraftBlock, PlannerDraft } from "./schema.ts";

const blocksOf = ({ days, backlog = [] }: PlannerDraft): DraftBlock[] => [...days.flatMap((d) => d.blocks), ...backlog];

/**
 * The draft with an id on every block. One that came without is the block of that node or title which the draft has
 * lost, if there is one. Agents also pick the same new ids, such as `lunch`, round after round: an addition whose id has
 * since gone to something else gets another.
 */
export function withIdentities(
  given: PlannerDraft,
  seen: PlannerDraft,
  { trip, base, isRepeat }: ProposeContext,
  salt: string,
): PlannerDraft {
  const draft = structuredClone(given);
  const blocks = blocksOf(draft);
  const claimed = new Set(blocks.map(({ id }) => id));
  const lost = blocksOf(seen).flatMap(({ id, ...block }) => (id && !claimed.has(id) ? { ...block, id } : []));
  const nameless = blocks.flatMap((block, i) => (block.id ? [] : { ...block, id: String(i) }));
  const found = pairOff(nameless, lost, [({ nodeId }) => (nodeId ? [nodeId] : undefined), ({ title }) => [title]]);

  const renamed = new Map<string, string>();
  const idFor = (table: "days" | "stops", id: string, title: string | undefined): string => {
    const holder = base.plan[table].has(id) ? undefined : trip.plan[table].get(id);
    if (!holder) return id;
    const other = additionId(salt, table, id);
    return trip.plan[table].has(other) || (!isRepeat && holder.title !== (title ?? holder.title)) ? other : id;
  };
  for (const [i, block] of blocks.entries()) {
    const { id, title } = block;
    block.id = id ? idFor("stops", id, title) : (found.get(String(i)) ?? additionId(salt, "stops", `#${i}`));
    if (id && block.id !== id) renamed.set(id, block.id);
  }
  for (const day of draft.days) {
    day.key = idFor("days", day.key, day.title);
    if (renamed.size === 0 || !day.routes) continue;
    const rename = (pair: string): string => pair.replace(/[^|]+/g, (id) => renamed.get(id) ?? id);
    day.routes = Object.fromEntries(Object.entries(day.routes).map(([pair, route]) => [rename(pair), route]));
  }
  return draft;
}
