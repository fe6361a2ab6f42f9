// A live folder's saved files, merged against its last good content. What would undo a person's work is held back.
import { assess } from "../../review/assess.ts";
import type { Change, Draft } from "../../review/change.ts";
import { REDATE } from "../../review/diff-arrangement.ts";
import type { Patch } from "../../trip/engine/patch.ts";
import { equal } from "../../trip/json.ts";
import { daysOf, infoOf, stopsOf } from "../../trip/queries.ts";
import type { Meal } from "../../trip/records/preparation.ts";
import { tidy } from "../../trip/records/values.ts";
import { ONLY, TABLES, type Trip, tableOf } from "../../trip/trip.ts";
import { assemble, type View } from "./assemble.ts";
import { draftsBetween, flagged, withRecords } from "./compare.ts";
import { withoutPlaces } from "./departed-places.ts";
import type { EnteredValues } from "./entered.ts";
import type { Files } from "./file-layout.ts";
import { land } from "./land.ts";

export interface Merged {
  /** To the plan and the log, without the files themselves. */
  patch: Patch;
  held: Draft[];
}

/** The trip as the folder's writers last left it: what differs from this is the person's doing. */
function baseOf(seen: View, incoming: View, trip: Trip): Trip {
  // A folder's ranks are not the trip's. Where the order agrees, they must not look like a person's move.
  const days = daysOf(seen.plan).map((day) => ({ ...day, rank: trip.plan.days.get(day.id)?.rank ?? day.rank }));
  const stops = days.flatMap((day) => {
    const theirs = stopsOf(seen.plan, day.id).filter(({ id }) => trip.plan.stops.get(id)?.dayId === day.id);
    const ours = stopsOf(trip.plan, day.id).filter(({ id }) => seen.plan.stops.get(id)?.dayId === day.id);
    const isSame = theirs.every(({ id }, i) => id === ours[i]?.id);
    return theirs.map((stop, i) => ({ ...stop, rank: isSame ? (ours[i]?.rank ?? 0) : -Infinity }));
  });
  let base = withRecords(
    { ...trip, ...seen },
    "days",
    days.map((day) => [day.id, day]),
  );
  base = withRecords(
    base,
    "stops",
    stops.map((stop) => [stop.id, stop]),
  );
  for (const table of TABLES) {
    const adopted = [...tableOf(incoming, table).keys()].filter((id) => !tableOf(seen, table).has(id));
    base = withRecords(
      base,
      table,
      adopted.map((id) => [id, tableOf(trip, table).get(id)]),
    );
  }
  return base;
}

/**
 * Candidates merge as a set, so a person's own stay, and so does any that is chosen. A file that clears a choice leaves
 * it alone; one that replaces a person's choice is in conflict.
 */
function mergeMeals(
  seen: View,
  incoming: View,
  { plan }: Trip,
  chosenByHand: ReadonlySet<string>,
): [View, View, Set<string>] {
  const [before, after, contested]: [[string, Meal][], [string, Meal][], Set<string>] = [[], [], new Set()];
  for (const meal of incoming.plan.meals.values()) {
    const [was, ours] = [seen.plan.meals.get(meal.id), plan.meals.get(meal.id)];
    if (!was || !ours || equal(was, meal)) continue;
    const { candidateIds: old = [], chosenIds: oldChoice = [] } = was;
    const { candidateIds: mine = [], chosenIds: myChoice = [] } = ours;
    const isByHand = chosenByHand.has(meal.id) || !equal(oldChoice, myChoice);
    const isNews = meal.chosenIds !== undefined && !equal(meal.chosenIds, oldChoice);
    const isCovered = isByHand && meal.chosenIds?.every((id) => myChoice.includes(id));
    const chosenIds = isNews && !isCovered ? meal.chosenIds : myChoice;
    const isKept = myChoice.length > 0 ? myChoice.every((id) => chosenIds?.includes(id)) : !chosenIds?.length;
    if (isByHand && !isKept) contested.add(meal.id);
    const offered = (meal.candidateIds ?? []).filter((id) => mine.includes(id) || !old.includes(id));
    const kept = mine.filter((id) => !old.includes(id) || (myChoice.includes(id) && (isByHand || !isNews)));
    before.push([meal.id, tidy({ ...was, candidateIds: mine, chosenIds: myChoice })]);
    after.push([meal.id, tidy({ ...meal, candidateIds: [...new Set([...offered, ...kept])], chosenIds })]);
  }
  return [withRecords(seen, "meals", before), withRecords(incoming, "meals", after), contested];
}

/** Whether a change follows from a file that has vanished, and not from one that was saved. */
function vanishings(previous: Files, files: Files): (draft: Draft) => boolean {
  if ([...previous.values()].every(({ id, content }) => files.has(id) || content === undefined)) return () => false;
  const saved = [...files.values()].filter(({ id, content }) => content !== previous.get(id)?.content);
  const ids = new Set(saved.flatMap(({ id, ids = [] }) => [...ids, ...(previous.get(id)?.ids ?? [])]));
  return ({ subject, action }) => action !== "add" && !ids.has(subject.id);
}

/** The changes that still wait, less those that the files have overtaken, and then the new ones. */
function withWaiting(waiting: readonly Draft[], drafts: readonly Draft[], incoming: View): Draft[] {
  const fresh = new Map(drafts.map((draft) => [draft.id, draft]));
  const [earlier, later] = [waiting.find(({ id }) => id === REDATE), fresh.get(REDATE)];
  if (earlier && later) {
    const differences = [...(earlier.differences ?? []), ...(later.differences ?? [])];
    fresh.set(REDATE, { ...later, operations: [...earlier.operations, ...later.operations], differences });
  }
  const stands = ({ id, action, subject }: Draft): boolean =>
    !fresh.has(id) && tableOf(incoming, subject.table).has(subject.id) !== (action === "delete");
  return [...waiting.filter(stands), ...fresh.values()];
}

/** While a change waits, the trip differs from the folder there. That is not the person's doing, so it is no conflict. */
function heldOf(drafts: readonly Draft[], changes: readonly Change[], waiting: readonly Draft[]): Draft[] {
  const reasons = new Map(changes.map(({ id, flags }) => [id, flags]));
  const earlier = new Map(waiting.map((draft) => [draft.id, draft]));
  return drafts.flatMap((draft) => {
    const [flags, was] = [reasons.get(draft.id), earlier.get(draft.id)];
    if (!flags) return [];
    return was === draft ? draft : { ...draft, flags: was?.flags?.length ? was.flags : flags };
  });
}

interface MergeContext {
  trip: Trip;
  /** The folder's name. */
  name: string;
  waiting: readonly Draft[];
  entered: EnteredValues;
}

export function merge(previous: Files, files: Files, { trip, name, waiting, entered }: MergeContext): Merged {
  const setting = { name, zone: infoOf(trip.plan).zone };
  const [known, told] = [assemble(previous, setting), assemble(files, setting)];
  // A trip that did not come from this folder has its own title and dates, like any other record that both have.
  const old = previous.size === 0 && files.has("meta.json") ? withRecords(known, "info", [[ONLY, undefined]]) : known;
  // A place that the person has deleted stays deleted, and must not block what mentions it.
  const deleted = new Set([...old.plan.places.keys()].filter((id) => !trip.plan.places.has(id)));
  for (const { action, subject } of waiting) if (action === "add") deleted.delete(subject.id);
  const byHand = new Set([...files.values()].flatMap(({ chosen, ids }) => (chosen && ids?.[0]) || []));
  const [seen, incoming, contested] = mergeMeals(
    withoutPlaces(old, deleted),
    withoutPlaces(told, deleted),
    trip,
    byHand,
  );

  const isVanishing = vanishings(previous, files);
  const chosen = new Set(
    [...incoming.plan.meals.values()].flatMap(({ id, chosenIds = [] }) =>
      contested.has(id) ? (trip.plan.meals.get(id)?.chosenIds ?? []) : chosenIds,
    ),
  );
  const drafts = draftsBetween(seen, incoming, trip, name).flatMap((draft) => {
    const { id, action, subject } = draft;
    // The ticks are the app's own to write, and it writes them again.
    if (isVanishing(draft))
      return subject.table === "ticks" ? [] : flagged(draft, action === "delete" ? "deletes" : "conflict");
    const isChoice =
      action === "delete" ? chosen.has(subject.id) : contested.has(subject.id) && id.endsWith(":chosenIds");
    return isChoice ? flagged(draft, "conflict") : draft;
  });

  const all = withWaiting(waiting, drafts, incoming).filter((draft) => !entered.isOmission(trip, draft));
  const changes = assess(all, { trip, base: baseOf(seen, incoming, trip), departed: new Map() }, { strict: false });
  const mustWait = new Set(all.flatMap(({ id, flags }) => (flags?.length ? id : [])));
  const { patch, left } = land(changes, mustWait, { trip, seen, incoming, entered });
  return { patch, held: heldOf(all, left, waiting) };
}
