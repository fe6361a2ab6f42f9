// A tick refers to its item by title, so that it survives when the list is imported or rewritten.

import type { Operation } from "../engine/operation.ts";
import { derivedId } from "../ids.ts";
import { nextRank } from "../queries.ts";
import type { PackingItem } from "../records/preparation.ts";
import { nameKey } from "../text/names.ts";
import type { Log, Plan, Trip } from "../trip.ts";
import { create, saveAll } from "./basic.ts";

/** The titles that are ticked, on the packing list or the safety checklist. */
export function tickedOn(log: Log): Set<string> {
  return new Set([...log.ticks.values()].map(({ title }) => title));
}

/** The tick's id is derived from the title, so two people who tick the same item do not conflict. */
export function setTick(log: Log, title: string, ticked: boolean): Operation[] {
  const ticks = [...log.ticks.values()].filter((tick) => tick.title === title);
  if (!ticked) return ticks.map(({ id }) => ({ op: "remove", table: "ticks", id }));
  return ticks.length > 0 ? [] : [create("ticks", { id: derivedId("tick", title), title })];
}

/** Adds an item for each line that is not already on the list, stripping bullets and checkboxes. */
export function addToPacking(plan: Plan, text: string, newId: () => string): Operation[] {
  const known = new Set([...plan.packing.values()].map(({ title }) => nameKey(title)));
  const rank = nextRank(plan.packing.values());
  const operations: Operation[] = [];
  for (const line of text.split(/[\r\n]+/)) {
    const title = line.replace(/^\s*(?:[-*•]\s+)?(?:\[[ x]\]\s*)?/i, "").trim();
    if (title === "" || known.has(nameKey(title))) continue;
    known.add(nameKey(title));
    operations.push(create("packing", { id: newId(), rank: rank + operations.length, title }));
  }
  return operations;
}

/** Saves the edited list. A renamed item keeps its tick, and a removed item loses it. */
export function revisePacking(
  { log }: Pick<Trip, "log">,
  seen: readonly PackingItem[],
  rows: readonly PackingItem[],
): Operation[] {
  const kept = rows.filter(({ title }) => title.trim() !== "");
  const isInOrder = kept.every(({ rank }, i) => i === 0 || rank > (kept[i - 1]?.rank ?? rank));
  const revised = isInOrder ? kept : kept.map((item, rank) => ({ ...item, rank }));
  const was = tickedOn(log);
  const packed = new Set(seen.filter(({ title }) => was.has(title)).map(({ id }) => id));
  const now = new Set(revised.filter(({ id }) => packed.has(id)).map(({ title }) => title));
  const titles = new Set([...seen, ...revised].map(({ title }) => title));
  return [...saveAll("packing", seen, revised), ...[...titles].flatMap((title) => setTick(log, title, now.has(title)))];
}
