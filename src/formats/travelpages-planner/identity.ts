// Matches a draft's days and blocks to the trip's records, even when an agent has dropped or changed their ids.
import { additionId, type MatchKey, matchByKeys } from "../../review/match.ts";
import type { ProposeContext } from "../format.ts";
import type { DraftBlock, DraftDay, PlannerDraft } from "./schema.ts";

/** A day or block, for matching. `id` is its position in the incoming draft, and its own id in the exported one. */
interface MatchItem {
  id: string;
  ownId?: string;
  title?: string;
}

interface BlockItem extends MatchItem {
  node?: string;
  /** The exported draft's key for its day. A candidate has none. */
  day?: string;
  timing: unknown[];
}

/** Maps each incoming day's index to the exported day's key. Matching content outranks a matching key. */
function matchDays(given: readonly DraftDay[], seen: readonly DraftDay[]): Map<string, string> {
  const itemOf = (
    { key, title, isoDate, blocks }: DraftDay,
    id: string,
  ): MatchItem & { date: string; stops: string[] } => {
    return { id, ownId: key, title, date: isoDate, stops: blocks.map((block) => block.title ?? "").sort() };
  };
  return matchByKeys(
    given.map((day, i) => itemOf(day, String(i))),
    seen.map((day) => itemOf(day, day.key)),
    [
      ({ ownId, stops }) => (stops.length > 0 ? [ownId, stops] : undefined),
      ({ title, stops }) => (stops.length > 0 ? [title ?? "", stops] : undefined),
      ({ ownId, title }) => [ownId, title ?? ""],
      ({ title }) => (title ? [title] : undefined),
      ({ ownId }) => [ownId],
      ({ date }) => [date],
    ],
  );
}

/**
 * Maps each incoming block's index to the exported block's id. If any block on a day clearly has another block's id,
 * that day's ids are not trusted and its blocks are matched by content, as are blocks without an id.
 */
function matchBlocks(given: readonly BlockItem[], seen: readonly BlockItem[]): Map<string, string> {
  const seenIds = new Set(seen.map(({ id }) => id));
  const match = (renumbered: ReadonlySet<string | undefined>): Map<string, string> => {
    const only =
      (applies: (block: BlockItem) => boolean, key: MatchKey<BlockItem>): MatchKey<BlockItem> =>
      (block, isIncoming) =>
        !isIncoming || applies(block) ? key(block, isIncoming) : undefined;
    const idHolds = ({ ownId, day }: BlockItem): boolean => ownId !== undefined && !renumbered.has(day);
    const content: MatchKey<BlockItem> = ({ node, title }) => [node, title];
    const loose: MatchKey<BlockItem>[] = [
      ({ day, node }) => (node ? [day, node] : undefined),
      ({ day, title }) => [day, title],
      ({ node }) => (node ? [node] : undefined),
      ({ title }) => [title],
    ];
    return matchByKeys(given, seen, [
      only(idHolds, ({ ownId, node, title }) => [ownId, node, title]),
      ({ day, node, title, timing }) => [day, node, title, timing],
      ({ day, node, title }) => [day, node, title],
      only(({ ownId = "" }) => seenIds.has(ownId), content),
      only(idHolds, ({ ownId }) => [ownId]),
      content,
      ...loose.map((key) => only((block) => !idHolds(block), key)),
    ]);
  };
  const first = match(new Set());
  const mismatched = given.filter(({ id, ownId }) => ownId !== undefined && (first.get(id) ?? ownId) !== ownId);
  return mismatched.length === 0 ? first : match(new Set(mismatched.map(({ day }) => day)));
}

function blocksOf({ days, backlog = [] }: PlannerDraft): { block: DraftBlock; day?: string }[] {
  const planned = days.flatMap(({ key, blocks }) => blocks.map((block) => ({ block, day: key })));
  return [...planned, ...backlog.map((block) => ({ block }))];
}

function blockItem({ block, day }: { block: DraftBlock; day?: string }, id: string): BlockItem {
  const { id: ownId, nodeId, title, duration, fixedTime } = block;
  return { id, ownId: ownId || undefined, title, node: nodeId || undefined, day, timing: [duration, fixedTime || ""] };
}

/**
 * Returns the draft with the trip's id on every day and block that was in `seen`, the exported draft. Agents also reuse
 * new ids such as `lunch` between rounds, so an addition whose id is already taken gets a derived one.
 */
export function withTripIds(
  given: PlannerDraft,
  seen: PlannerDraft,
  { trip, base, isRepeat }: ProposeContext,
  salt: string,
): PlannerDraft {
  const draft = structuredClone(given);
  const exported = {
    days: new Set(seen.days.map(({ key }) => key)),
    stops: new Set(blocksOf(seen).map(({ block }) => block.id)),
  };
  const newId = (table: "days" | "stops", id: string, title: string | undefined): string => {
    const other = additionId(salt, table, id);
    if (exported[table].has(id)) return other;
    const holder = base.plan[table].has(id) ? undefined : trip.plan[table].get(id);
    if (!holder) return id;
    return trip.plan[table].has(other) || (!isRepeat && holder.title !== (title ?? holder.title)) ? other : id;
  };

  const days = matchDays(draft.days, seen.days);
  for (const [i, day] of draft.days.entries()) day.key = days.get(String(i)) ?? newId("days", day.key, day.title);

  const blocks = blocksOf(draft);
  const found = matchBlocks(
    blocks.map((one, i) => blockItem(one, String(i))),
    blocksOf(seen).map((one) => blockItem(one, one.block.id ?? "")),
  );
  const renamed = new Map<string, string>();
  for (const [i, { block }] of blocks.entries()) {
    const { id, title } = block;
    block.id = found.get(String(i)) ?? (id ? newId("stops", id, title) : additionId(salt, "stops", `#${i}`));
    if (id && block.id !== id) renamed.set(id, block.id);
  }
  for (const day of draft.days) {
    if (renamed.size === 0 || !day.routes) continue;
    const rename = (pair: string): string => pair.replace(/[^|]+/g, (id) => renamed.get(id) ?? id);
    day.routes = Object.fromEntries(Object.entries(day.routes).map(([pair, route]) => [rename(pair), route]));
  }
  return draft;
}
