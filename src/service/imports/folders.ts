// Syncs a live trip folder: saved files become revisions, and changes that need a person's approval wait in the inbox.

import { PALACE } from "../../formats/names.ts";
import { hasContent, tripOf } from "../../formats/palace/assemble.ts";
import { EnteredValues } from "../../formats/palace/entered-values.ts";
import { FOLDER_ID, type FolderFiles, inFolderOrder } from "../../formats/palace/file-layout.ts";
import { type ChangedFiles, withChangedFiles } from "../../formats/palace/identify.ts";
import { mergeFolder } from "../../formats/palace/merge.ts";
import { asImported } from "../../formats/palace/misplaced-drives.ts";
import { checkFolderSize } from "../../formats/palace/read.ts";
import {
  titleForFiles,
  type WaitingChanges,
  waitingDocument,
  waitingDrafts,
} from "../../formats/palace/waiting-changes.ts";
import { type FileWrites, ownWritesIn, withWrites } from "../../formats/palace/write-backs.ts";
import type { ChangeDraft } from "../../review/change.ts";
import { diffTrips } from "../../trip/engine/patch.ts";
import type { Actor } from "../../trip/engine/revision.ts";
import { derivedId } from "../../trip/ids.ts";
import { equal } from "../../trip/json.ts";
import { message, Refusal } from "../../trip/message.ts";
import { infoOf } from "../../trip/queries.ts";
import type { FolderFile } from "../../trip/records/log.ts";
import { emptyTrip } from "../../trip/trip.ts";
import { findTrip } from "../accounts/access.ts";
import type { Context } from "../context.ts";
import { fileDocument, type InboxEntry, withdrawProposal } from "../inbox/inbox.ts";
import { commit, type PreparedRevision, storeTrip } from "../revisions/commit.ts";
import { openTrip, type TripState, tripAt } from "../revisions/state.ts";
import { freeSlug } from "../trips/slugs.ts";
import { isFolderOf, type LastServed, readEntered } from "./folder-history.ts";

interface FolderChanges {
  name: string;
  slug: string;
  arrivals: ChangedFiles;
}

/** State carried from one sync of a folder to the next. It is valid only for the same trip and epoch. */
interface LastSync extends Pick<TripState, "id" | "epoch" | "revision"> {
  /** The files that the app has written to the folder since the folder's last revision. */
  written: FileWrites;
  /** The values that people have entered, up to `revision`. */
  entered: EnteredValues;
}

export interface FolderState extends TripState, LastSync {
  /** The files as they are on disk, except that an invalid file keeps its last valid content. */
  files: FolderFiles;
  waiting: ChangeDraft[];
}

/** The trip's history was replaced since the last sync, as by restoring a backup. The folder must be opened again. */
export class HistoryReplaced extends Error {}

const authorOf = ({ id }: Actor, name: string): Actor => ({ id, kind: "agent", name: `${name}/` });

/**
 * Files the folder's held-back changes in the inbox, and returns their entry. They are stored with the trip first and
 * filed again on every sync, so neither a crash nor a full inbox can lose them.
 */
async function fileHeld(context: Context, author: Actor, state: TripState): Promise<InboxEntry | undefined> {
  const held = state.trip.log.files.get(FOLDER_ID)?.held;
  if (!held) return undefined;
  const request = { text: waitingDocument(state.id, held), title: titleForFiles(held.files), trip: state.slug };
  return fileDocument(context, author, request).catch((error) => {
    if (error instanceof Refusal && error.reason.code === "error.inbox-full") return undefined;
    throw error;
  });
}

function waitingIn({ trip }: TripState, entry: InboxEntry | undefined): ChangeDraft[] {
  return entry && entry.state !== "waiting" ? [] : waitingDrafts(trip.log.files);
}

function prepare(
  { trip, revision }: TripState,
  changed: FolderChanges,
  { written, entered }: LastSync,
  waiting: readonly ChangeDraft[],
): PreparedRevision {
  const previous = withWrites(trip.log.files, written);
  const dropped = new Set(waiting.flatMap(({ action, subject }) => (action === "delete" ? subject.id : [])));
  const files = withChangedFiles(previous, changed.arrivals, { trip, dropped, entered });
  const { dayIds } = asImported(previous, { name: changed.name, zone: infoOf(trip.plan).zone }, trip.plan);
  const paths = inFolderOrder(changed.arrivals.keys()).filter(
    (path) => files.get(path) !== previous.get(path) || dayIds.includes(files.get(path)?.ids?.[0] ?? ""),
  );
  const source = {
    kind: "import",
    format: PALACE,
    digest: derivedId(revision, paths),
    title: titleForFiles(paths),
  } as const;
  if (paths.length === 0) return { patch: [], source };
  checkFolderSize(files.values());

  const { patch, held } = mergeFolder(previous, files, { trip, name: changed.name, waiting, entered });
  if (held.length === 0) files.delete(FOLDER_ID);
  else if (!equal(held, waiting)) {
    const earlier = waiting.length > 0 ? (previous.get(FOLDER_ID)?.held?.files ?? []) : [];
    const changes: WaitingChanges["changes"] = JSON.parse(JSON.stringify(held));
    files.set(FOLDER_ID, {
      id: FOLDER_ID,
      held: { revision: revision + 1, files: [...new Set([...earlier, ...paths])], changes },
    });
  }
  return { patch: [...patch, ...diffTrips(trip, { ...trip, log: { ...trip.log, files } })], source };
}

/** Merges saved files into the folder's trip as one revision, titled with their paths. Unchanged files make no revision. */
export async function syncFolder(
  context: Context,
  owner: Actor,
  changed: FolderChanges,
  last: LastSync,
): Promise<FolderState> {
  const { name, slug, arrivals } = changed;
  const author = authorOf(owner, name);
  const { entered } = last;
  let readUpTo = last.revision;
  const catchUp = async (state: TripState): Promise<TripState> => {
    if (state.id !== last.id || state.epoch !== last.epoch || state.revision < readUpTo) throw new HistoryReplaced();
    if (state.revision > readUpTo) await readEntered(context, state, readUpTo, entered);
    readUpTo = state.revision;
    return state;
  };
  const before = await catchUp(await openTrip(context, owner, slug, "edit"));
  const earlier = await fileHeld(context, author, before);
  const request = { slug, requestId: context.newId() };
  const merging = async (state: TripState): Promise<PreparedRevision> =>
    prepare(await catchUp(state), changed, last, waitingIn(state, earlier));
  const isCommitted = arrivals.size > 0 && (await commit(context, owner, request, merging)).revision !== null;

  const state = await catchUp(await openTrip(context, owner, slug));
  const entry = isCommitted ? await fileHeld(context, author, state) : earlier;
  if (earlier?.state === "waiting" && earlier.id !== entry?.id) {
    // A refusal means that the proposal has just been accepted or declined, so there is nothing to withdraw.
    await withdrawProposal(context, author, earlier.id).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
    });
  }
  // Restoring a file's earlier content makes no revision, but undoes the app's write, which must then be forgotten.
  const isOnDisk = ([path, file]: [string, FolderFile | undefined]): boolean =>
    !arrivals.has(path) || equal(arrivals.get(path)?.content, file?.content);
  const written: FileWrites = new Map(isCommitted ? [] : [...last.written].filter(isOnDisk));
  const waiting = waitingIn(state, entry).filter((draft) => !entered.isOmission(state.trip, draft));
  return { ...state, written, entered, files: withWrites(state.trip.log.files, written), waiting };
}

const firstSync = ({ id, epoch }: TripState, written: FileWrites): LastSync => ({
  id,
  epoch,
  revision: 0,
  written,
  entered: new EnteredValues(),
});

/**
 * Starts syncing a folder, given all of its files, and creates its trip if there is none. For an existing trip, files
 * that the app wrote itself are not treated as edits. Returns nothing while no file is usable, and refuses a folder
 * that only shares its name with a trip.
 */
export async function openFolder(
  context: Context,
  owner: Actor,
  { name, slug, arrivals: found }: FolderChanges,
  served: LastServed,
): Promise<FolderState | undefined> {
  if (!(await findTrip(context, owner, { slug }))) {
    const id = context.newId();
    const files = withChangedFiles(new Map(), found, { trip: emptyTrip(id) });
    if (!hasContent(files)) return undefined;
    if ((await freeSlug(context, slug)) !== slug) throw new Refusal(message("error.folder-name-taken", { slug }));
    checkFolderSize(files.values());
    const source = { kind: "import", format: PALACE, digest: id } as const;
    await storeTrip(context, owner, tripOf(id, files, { name }), { slug, requestId: id, source });
    const created = await openTrip(context, owner, slug);
    if (created.id !== id) throw new Refusal(message("error.folder-name-taken", { slug }));
    return syncFolder(context, owner, { name, slug, arrivals: new Map() }, firstSync(created, new Map()));
  }
  const state = await openTrip(context, owner, slug, "edit");
  if (!(await isFolderOf(context, state, found, served)))
    throw new Refusal(message("error.folder-not-joined", { slug }));
  const { writtenUpTo } = served;
  const { files } = state.trip.log;
  const gone = [...files.keys()].filter((path) => path !== FOLDER_ID && !found.has(path));
  const arrivals = new Map([...found, ...gone.map((path) => [path, undefined] as const)]);
  const lastWritten =
    writtenUpTo > 0 && writtenUpTo < state.revision ? [await tripAt(context, state, writtenUpTo)] : [];
  const written = new Map([...lastWritten, state.trip].flatMap((trip) => [...ownWritesIn(arrivals, trip, files)]));
  return syncFolder(context, owner, { name, slug, arrivals }, firstSync(state, written));
}
