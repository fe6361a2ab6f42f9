// Merges a live folder's saved files into its trip, using their last valid content as the base. A change that would
// undo a person's edit waits for review.
import { assess } from "../../review/assess.ts";
import type { Change, ChangeDraft } from "../../review/change.ts";
import { REDATE } from "../../review/diff-arrangement.ts";
import type { Patch } from "../../trip/engine/patch.ts";
import { equal } from "../../trip/json.ts";
import { daysOf, infoOf, stopsOf } from "../../trip/queries.ts";
import type { Meal } from "../../trip/records/preparation.ts";
import { tidy } from "../../trip/records/values.ts";
import { ONLY, TABLES, type Trip, tableOf } from "../../trip/trip.ts";
import { assemble, type FolderView } from "./assemble.ts";
import { autoApply } from "./auto-apply.ts";
import { draftsBetween, flagged, withoutPlaces, withRecords } from "./compare.ts";
import type { EnteredValues } from "./entered-values.ts";
import type { FolderFiles } from "./file-layout.ts";
import { asImported } from "./misplaced-drives.ts";

export interface MergeResult {
  /** Changes to the plan and the log. It does not include `log.files`. */
  patch: Patch;
  held: ChangeDraft[];
}

/** The merge base: the trip as the folder last described it. Any difference from it is an edit made in the app. */
function baseOf(seen: FolderView, incoming: FolderView, trip: Trip): Trip {
  // The folder numbers ranks differently from the trip. Where the order is the same, use the trip's ranks so that no
  // move is detected.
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
 * Merges each meal's candidates as a set, keeping those that a person added or chose. A file cannot clear a choice.
 * Returns the adjusted `seen` and `incoming`, and the ids of meals where a file replaces a person's choice.
 */
function mergeMeals(
  seen: FolderView,
  incoming: FolderView,
  { plan }: Trip,
  chosenByHand: ReadonlySet<string>,
): [FolderView, FolderView, Set<string>] {
  const before: [string, Meal][] = [];
  const after: [string, Meal][] = [];
  const contested = new Set<string>();
  for (const meal of incoming.plan.meals.values()) {
    const was = seen.plan.meals.get(meal.id);
    const ours = plan.meals.get(meal.id);
    if (!was || !ours || equal(was, meal)) continue;
    const { candidateIds: old = [], chosenIds: oldChoice = [] } = was;
    const { candidateIds: mine = [], chosenIds: myChoice = [] } = ours;
    const isByHand = chosenByHand.has(meal.id) || !equal(oldChoice, myChoice);
    const isNewChoice = meal.chosenIds !== undefined && !equal(meal.chosenIds, oldChoice);
    const isCovered = isByHand && meal.chosenIds?.every((id) => myChoice.includes(id));
    const chosenIds = isNewChoice && !isCovered ? meal.chosenIds : myChoice;
    const isKept = myChoice.length > 0 ? myChoice.every((id) => chosenIds?.includes(id)) : !chosenIds?.length;
    if (isByHand && !isKept) contested.add(meal.id);
    const offered = (meal.candidateIds ?? []).filter((id) => mine.includes(id) || !old.includes(id));
    const kept = mine.filter((id) => !old.includes(id) || (myChoice.includes(id) && (isByHand || !isNewChoice)));
    before.push([meal.id, tidy({ ...was, candidateIds: mine, chosenIds: myChoice })]);
    after.push([meal.id, tidy({ ...meal, candidateIds: [...new Set([...offered, ...kept])], chosenIds })]);
  }
  return [withRecords(seen, "meals", before), withRecords(incoming, "meals", after), contested];
}

/** Returns a test for changes that are caused by a deleted file and not by a saved one. */
function causedByDeletedFile(previous: FolderFiles, files: FolderFiles): (draft: ChangeDraft) => boolean {
  if ([...previous.values()].every(({ id, content }) => files.has(id) || content === undefined)) return () => false;
  const saved = [...files.values()].filter(({ id, content }) => content !== previous.get(id)?.content);
  const ids = new Set(saved.flatMap(({ id, ids = [] }) => [...ids, ...(previous.get(id)?.ids ?? [])]));
  return ({ subject, action }) => action !== "add" && !ids.has(subject.id);
}

/** The waiting changes that the files have not superseded, followed by the new changes. */
function withWaiting(
  waiting: readonly ChangeDraft[],
  drafts: readonly ChangeDraft[],
  incoming: FolderView,
): ChangeDraft[] {
  const fresh = new Map(drafts.map((draft) => [draft.id, draft]));
  const earlier = waiting.find(({ id }) => id === REDATE);
  const later = fresh.get(REDATE);
  if (earlier && later) {
    const differences = [...(earlier.differences ?? []), ...(later.differences ?? [])];
    fresh.set(REDATE, { ...later, operations: [...earlier.operations, ...later.operations], differences });
  }
  const stands = ({ id, action, subject }: ChangeDraft): boolean =>
    !fresh.has(id) && tableOf(incoming, subject.table).has(subject.id) !== (action === "delete");
  return [...waiting.filter(stands), ...fresh.values()];
}

/**
 * The drafts that were not applied. One that was already waiting keeps its flags: the trip differs from the folder
 * there because of the wait itself, which is not a new conflict.
 */
function stillWaiting(
  drafts: readonly ChangeDraft[],
  changes: readonly Change[],
  waiting: readonly ChangeDraft[],
): ChangeDraft[] {
  const reasons = new Map(changes.map(({ id, flags }) => [id, flags]));
  const earlier = new Map(waiting.map((draft) => [draft.id, draft]));
  return drafts.flatMap((draft) => {
    const flags = reasons.get(draft.id);
    const was = earlier.get(draft.id);
    if (!flags) return [];
    return was === draft ? draft : { ...draft, flags: was?.flags?.length ? was.flags : flags };
  });
}

interface MergeOptions {
  trip: Trip;
  /** The folder's name. */
  name: string;
  waiting: readonly ChangeDraft[];
  entered: EnteredValues;
}

export function mergeFolder(
  previous: FolderFiles,
  files: FolderFiles,
  { trip, name, waiting, entered }: MergeOptions,
): MergeResult {
  const defaults = { name, zone: infoOf(trip.plan).zone };
  const known = asImported(previous, defaults, trip.plan).view;
  const current = assemble(files, defaults);
  // On the first merge into an existing trip, compare `meta.json` with the trip's own title and dates.
  const old = previous.size === 0 && files.has("meta.json") ? withRecords(known, "info", [[ONLY, undefined]]) : known;
  // A place deleted in the app stays deleted. Drop links to it, so that the records that mention it can still apply.
  const deleted = new Set([...old.plan.places.keys()].filter((id) => !trip.plan.places.has(id)));
  for (const { action, subject } of waiting) if (action === "add") deleted.delete(subject.id);
  const byHand = new Set([...files.values()].flatMap(({ chosen, ids }) => (chosen && ids?.[0]) || []));
  const [seen, incoming, contested] = mergeMeals(
    withoutPlaces(old, deleted),
    withoutPlaces(current, deleted),
    trip,
    byHand,
  );

  const isFromDeletedFile = causedByDeletedFile(previous, files);
  const chosen = new Set(
    [...incoming.plan.meals.values()].flatMap(({ id, chosenIds = [] }) =>
      contested.has(id) ? (trip.plan.meals.get(id)?.chosenIds ?? []) : chosenIds,
    ),
  );
  const drafts = draftsBetween(seen, incoming, trip, name).flatMap((draft) => {
    const { id, action, subject } = draft;
    // The app owns `pack-state.json`, and writes it again if it is deleted.
    if (isFromDeletedFile(draft) && subject.table === "ticks") return [];
    if (isFromDeletedFile(draft)) return flagged(draft, action === "delete" ? "deletes" : "conflict");
    const isChoice =
      action === "delete" ? chosen.has(subject.id) : contested.has(subject.id) && id.endsWith(":chosenIds");
    return isChoice ? flagged(draft, "conflict") : draft;
  });

  const all = withWaiting(waiting, drafts, incoming).filter((draft) => !entered.isOmission(trip, draft));
  const changes = assess(
    all,
    { trip, base: baseOf(seen, incoming, trip), deletedRecords: new Map() },
    { strict: false },
  );
  const mustWait = new Set(all.flatMap(({ id, flags }) => (flags?.length ? id : [])));
  const { patch, remaining } = autoApply(changes, mustWait, { trip, seen, incoming, entered });
  return { patch, held: stillWaiting(all, remaining, waiting) };
}
