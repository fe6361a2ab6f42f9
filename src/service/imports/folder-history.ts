// Reads from a trip's history which values people entered, and whether a folder belongs to the trip.

import { PALACE, PALACE_WAITING } from "../../formats/names.ts";
import type { EnteredValues } from "../../formats/palace/entered-values.ts";
import { type FolderFiles, inFolderOrder, roleOf } from "../../formats/palace/file-layout.ts";
import type { ChangedFiles } from "../../formats/palace/identify.ts";
import { itemsOf } from "../../formats/palace/parse.ts";
import { filesOf } from "../../formats/palace/write.ts";
import { withWrites, writeBacks } from "../../formats/palace/write-backs.ts";
import type { RevisionHeader } from "../../store/store.ts";
import type { Actor } from "../../trip/engine/revision.ts";
import { equal, type Json } from "../../trip/json.ts";
import { message, Refusal } from "../../trip/message.ts";
import type { Context } from "../context.ts";
import { openTrip, type TripState, tripAt } from "../revisions/state.ts";

/** How many of a trip's newest exports a folder is compared with. */
const EXPORTS = 20;
const MOST_NAMED = 10;

function mayHoldEntries({ actor, source }: RevisionHeader): boolean {
  if (source.kind === "import") return source.format !== PALACE && source.format !== PALACE_WAITING;
  return actor.kind === "person" && ["edit", "create", "duplicate"].includes(source.kind);
}

/**
 * Adds to `entered` the values that people entered after a revision. From an import or a copy, only journal entries count.
 */
export async function readEntered(
  { store }: Context,
  { id, revision: upTo }: TripState,
  after: number,
  entered: EnteredValues,
): Promise<void> {
  // A folder's own revisions are large, so only the runs between them are fetched.
  const runs: { after: number; upTo: number }[] = [];
  for (const { number } of (await store.headers(id, { after, upTo })).filter(mayHoldEntries)) {
    const last = runs.at(-1);
    if (last?.upTo === number - 1) last.upTo = number;
    else runs.push({ after: number - 1, upTo: number });
  }
  for (const run of runs) {
    for (const { source, patch } of await store.revisions(id, run)) {
      entered.add(patch.filter(({ table }) => table === "journal" || source.kind === "edit"));
    }
  }
}

/** The folders that the trip has been read from or written as, newest first. */
async function* knownFolders(context: Context, state: TripState): AsyncGenerator<FolderFiles> {
  const { trip, slug } = state;
  const { files } = trip.log;
  if (files.size > 0) yield* [files, withWrites(files, writeBacks(trip, files, [], []))];
  const exported = new Set((await context.store.exportMarkers(state.id, PALACE)).map(({ revision }) => revision));
  for (const revision of [...exported].slice(-EXPORTS).reverse()) {
    if (revision <= state.revision) yield filesOf(await tripAt(context, state, revision), slug);
  }
}

type Contents = ReadonlyMap<string, { content?: Json } | undefined>;

function pathsInCommon(found: Contents, known: Contents): string[] {
  return [...found].flatMap(([path, file]) =>
    file?.content !== undefined && equal(file.content, known.get(path)?.content) ? path : [],
  );
}

function datesIn(files: Contents): string[] {
  const items = [...files].flatMap(([path, file]) => (roleOf(path) === "day" ? itemsOf(path, file?.content) : []));
  return items.flatMap((item) => (item.table === "days" ? item.record.date : []));
}

/** Two folders are of the same trip if they share a non-empty file, unless they have no date in common. */
function isSameTrip(found: Contents, known: Contents): boolean {
  const [dates, knownDates] = [datesIn(found), new Set(datesIn(known))];
  if (dates.length > 0 && knownDates.size > 0 && !dates.some((date) => knownDates.has(date))) return false;
  return pathsInCommon(found, known).some((path) => itemsOf(path, found.get(path)?.content).length > 0);
}

/** The fields of `status.json` that the app last wrote in a folder. */
export interface LastServed {
  /** Release 0.1.0 did not write it. */
  tripId?: string;
  writtenUpTo: number;
}

/** Whether the folder has been served as this trip, imported into it or exported from it. A shared name is not enough. */
export async function isFolderOf(
  context: Context,
  state: TripState,
  found: ChangedFiles,
  { tripId, writtenUpTo }: LastServed,
): Promise<boolean> {
  if (tripId ? tripId === state.id : writtenUpTo > 0 && state.trip.log.files.size > 0) return true;
  for await (const known of knownFolders(context, state)) if (isSameTrip(found, known)) return true;
  return false;
}

/**
 * Refuses an export into a folder that is another trip's, or that would replace a file that this trip has never seen.
 * A zip is replaced whole, so every file in it counts.
 */
export async function checkExportFolder(
  context: Context,
  actor: Actor,
  slug: string,
  { path, found, isZip = false }: { path: string; found: ChangedFiles; isZip?: boolean },
): Promise<void> {
  if (found.size === 0) return;
  const state = await openTrip(context, actor, slug);
  const exported = filesOf(state.trip, slug);
  const unseen = new Set([...found.keys()].filter((file) => isZip || exported.has(file)));
  let isOwn = false;
  const isSafeAfter = (known: FolderFiles): boolean => {
    isOwn ||= isSameTrip(found, known);
    for (const file of pathsInCommon(found, known)) unseen.delete(file);
    return isOwn && unseen.size === 0;
  };
  if (isSafeAfter(exported)) return;
  for await (const known of knownFolders(context, state)) if (isSafeAfter(known)) return;
  const files = inFolderOrder(unseen).slice(0, MOST_NAMED);
  if (isOwn) throw new Refusal(message("error.folder-has-changes", { path, slug, files }));
  throw new Refusal(
    isZip ? message("error.zip-in-the-way", { path }) : message("error.folder-of-other-trip", { path }),
  );
}
