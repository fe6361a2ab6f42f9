// A live trip folder: what its writers save becomes revisions, and what must be asked about waits in the inbox.
import { hasContent, tripOf } from "../../formats/palace/assemble.ts";
import { EnteredValues } from "../../formats/palace/entered.ts";
import { type Files, FOLDER, inFolderOrder } from "../../formats/palace/file-layout.ts";
import { type Held, heldDrafts, heldText, titleOf } from "../../formats/palace/held.ts";
import { type Arrivals, advance } from "../../formats/palace/identify.ts";
import { merge } from "../../formats/palace/merge.ts";
import { NAME } from "../../formats/palace/name.ts";
import { checkFolderSize } from "../../formats/palace/read.ts";
import { echoesIn, type Writes, withWrites } from "../../formats/palace/write-backs.ts";
import type { Draft } from "../../review/change.ts";
import { diffTrips } from "../../trip/engine/patch.ts";
import type { Actor } from "../../trip/engine/revision.ts";
import { derivedId } from "../../trip/ids.ts";
import { equal } from "../../trip/json.ts";
import { message, Refusal } from "../../trip/message.ts";
import type { FolderFile } from "../../trip/records/log.ts";
import { emptyTrip } from "../../trip/trip.ts";
import { findTrip } from "../accounts/access.ts";
import type { Context } from "../context.ts";
import { fileDocument, type InboxEntry, withdrawProposal } from "../inbox/inbox.ts";
import { commit, type Prepared, storeTrip } from "../revisions/commit.ts";
import { openTrip, type TripState, tripAt } from "../revisions/state.ts";
import { freeSlug } from "../trips/slugs.ts";
import { isFolderOf, type LastServed, readEntered } from "./folder-history.ts";

interface FolderNews {
  name: string;
  slug: string;
  arrivals: Arrivals;
}

/** What one look at a folder hands to the next. It holds only for the history in which it was made. */
interface LastLook extends Pick<TripState, "id" | "epoch" | "revision"> {
  /** What the app has written to the folder since the last revision that came from it. */
  written: Writes;
  /** What people have entered, up to `revision`. */
  entered: EnteredValues;
}

export interface FolderState extends TripState, LastLook {
  /** The folder as it is on disk, but for the content of its bad files. */
  files: Files;
  waiting: Draft[];
}

/** The trip is no longer the one of the last look, as after a backup is restored. The folder must be opened again. */
export class HistoryReplaced extends Error {}

const authorOf = ({ id }: Actor, name: string): Actor => ({ id, kind: "agent", name: `${name}/` });

/**
 * The inbox's entry for what the trip's folder last held back. Held changes are committed first and filed here, on
 * every look, so neither a crash nor a full inbox can lose them.
 */
async function fileHeld(context: Context, author: Actor, state: TripState): Promise<InboxEntry | undefined> {
  const held = state.trip.log.files.get(FOLDER)?.held;
  if (!held) return undefined;
  const request = { text: heldText(state.id, held), title: titleOf(held.files), trip: state.slug };
  return fileDocument(context, author, request).catch((error) => {
    if (error instanceof Refusal && error.reason.code === "error.inbox-full") return undefined;
    throw error;
  });
}

function waitingIn({ trip }: TripState, entry: InboxEntry | undefined): Draft[] {
  return entry && entry.state !== "waiting" ? [] : heldDrafts(trip.log.files);
}

function prepare(
  { trip, revision }: TripState,
  news: FolderNews,
  { written, entered }: LastLook,
  waiting: readonly Draft[],
): Prepared {
  const previous = withWrites(trip.log.files, written);
  const dropped = new Set(waiting.flatMap(({ action, subject }) => (action === "delete" ? subject.id : [])));
  const files = advance(previous, news.arrivals, { trip, dropped, entered });
  const paths = inFolderOrder(news.arrivals.keys()).filter((path) => files.get(path) !== previous.get(path));
  const source = { kind: "import", format: NAME, digest: derivedId(revision, paths), title: titleOf(paths) } as const;
  if (paths.length === 0) return { patch: [], source };
  checkFolderSize(files.values());

  const { patch, held } = merge(previous, files, { trip, name: news.name, waiting, entered });
  if (held.length === 0) files.delete(FOLDER);
  else if (!equal(held, waiting)) {
    const earlier = waiting.length > 0 ? (previous.get(FOLDER)?.held?.files ?? []) : [];
    const changes: Held["changes"] = JSON.parse(JSON.stringify(held));
    files.set(FOLDER, {
      id: FOLDER,
      held: { revision: revision + 1, files: [...new Set([...earlier, ...paths])], changes },
    });
  }
  return { patch: [...patch, ...diffTrips(trip, { ...trip, log: { ...trip.log, files } })], source };
}

/** Merges saved files into the folder's trip, as one revision named after them. Files that say nothing new make none. */
export async function syncFolder(
  context: Context,
  owner: Actor,
  news: FolderNews,
  last: LastLook,
): Promise<FolderState> {
  const { name, slug, arrivals } = news;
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
  const merging = async (state: TripState): Promise<Prepared> =>
    prepare(await catchUp(state), news, last, waitingIn(state, earlier));
  const isCommitted = arrivals.size > 0 && (await commit(context, owner, request, merging)).revision !== null;

  const state = await catchUp(await openTrip(context, owner, slug));
  const entry = isCommitted ? await fileHeld(context, author, state) : earlier;
  if (earlier?.state === "waiting" && earlier.id !== entry?.id) {
    // It may have been settled a moment ago, which is as good.
    await withdrawProposal(context, author, earlier.id).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
    });
  }
  // A writer that puts a file back as the trip last knew it makes no revision, but has undone the app's write.
  const isOnDisk = ([path, file]: [string, FolderFile | undefined]): boolean =>
    !arrivals.has(path) || equal(arrivals.get(path)?.content, file?.content);
  const written: Writes = new Map(isCommitted ? [] : [...last.written].filter(isOnDisk));
  const waiting = waitingIn(state, entry).filter((draft) => !entered.isOmission(state.trip, draft));
  return { ...state, written, entered, files: withWrites(state.trip.log.files, written), waiting };
}

const firstLook = ({ id, epoch }: TripState, written: Writes): LastLook => ({
  id,
  epoch,
  revision: 0,
  written,
  entered: new EnteredValues(),
});

/**
 * Starts on a folder, given all of its files. Its trip is made if there is none. Otherwise the files that the app itself
 * wrote, up to revision `writtenUpTo` or since, are told from news. Gives nothing while no file can be used, and refuses
 * a folder that only shares its name with a trip.
 */
export async function openFolder(
  context: Context,
  owner: Actor,
  { name, slug, arrivals: found }: FolderNews,
  served: LastServed,
): Promise<FolderState | undefined> {
  if (!(await findTrip(context, owner, { slug }))) {
    const id = context.newId();
    const files = advance(new Map(), found, { trip: emptyTrip(id) });
    if (!hasContent(files)) return undefined;
    if ((await freeSlug(context, slug)) !== slug) throw new Refusal(message("error.folder-name-taken", { slug }));
    checkFolderSize(files.values());
    const source = { kind: "import", format: NAME, digest: id } as const;
    await storeTrip(context, owner, tripOf(id, files, { name }), { slug, requestId: id, source });
    const created = await openTrip(context, owner, slug);
    if (created.id !== id) throw new Refusal(message("error.folder-name-taken", { slug }));
    return syncFolder(context, owner, { name, slug, arrivals: new Map() }, firstLook(created, new Map()));
  }
  const state = await openTrip(context, owner, slug, "edit");
  if (!(await isFolderOf(context, state, found, served)))
    throw new Refusal(message("error.folder-not-joined", { slug }));
  const { writtenUpTo } = served;
  const { files } = state.trip.log;
  const gone = [...files.keys()].filter((path) => path !== FOLDER && !found.has(path));
  const arrivals = new Map([...found, ...gone.map((path) => [path, undefined] as const)]);
  const then = writtenUpTo > 0 && writtenUpTo < state.revision ? [await tripAt(context, state, writtenUpTo)] : [];
  const written = new Map([...then, state.trip].flatMap((trip) => [...echoesIn(arrivals, trip, files)]));
  return syncFolder(context, owner, { name, slug, arrivals }, firstLook(state, written));
}
