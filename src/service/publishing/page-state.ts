// Whether a trip has a journey page. Having an edition is not enough: imports, duplicates and undos bring editions that
// nobody has published. Each revision that turns the page on or off says so in `source.page`, which only the service
// writes, and only publishing turns it on.
import { addsEdition, removesEdition } from "../../trip/engine/patch.ts";
import { type Revision, type RevisionSource, undoneIn } from "../../trip/engine/revision.ts";
import type { Trip } from "../../trip/trip.ts";
import type { Context } from "../context.ts";
import type { TripState } from "../revisions/state.ts";

interface PageHistory {
  /** The revision that put the page online, if it still is. */
  onlineSince?: number;
  /** No revision has `source.page`, as in a history from release 0.1.0. */
  isUnmarked?: boolean;
}

/** Keyed by `Trip`, which is a different object at each revision. */
const histories = new WeakMap<Trip, PageHistory>();

async function readPageHistory({ store }: Context, { id, revision }: TripState): Promise<PageHistory> {
  const headers = await store.pageHeaders(id, revision);
  const marked = headers.findLast(({ source }) => source.page);
  if (marked) return marked.source.page === "online" ? { onlineSince: marked.number } : {};

  // In release 0.1.0, only the patch tells publishing from unpublishing.
  const undone = undoneIn(headers);
  const acts = headers.filter(({ number, source }) => source.kind === "publish" && !undone.has(number));
  const last = acts.at(-1);
  const [latest] = last ? await store.revisions(id, { after: last.number - 1, upTo: last.number }) : [];
  return { onlineSince: latest && !removesEdition(latest.patch) ? acts[0]?.number : undefined, isUnmarked: true };
}

export async function pageHistoryOf(context: Context, state: TripState): Promise<PageHistory> {
  if (!state.trip.published) return {};
  const history = histories.get(state.trip) ?? (await readPageHistory(context, state));
  histories.set(state.trip, history);
  return history;
}

/** In a history from release 0.1.0, a page that its owner gave a visibility also counts as published. */
export async function hasPage(context: Context, state: TripState): Promise<boolean> {
  const { onlineSince, isUnmarked = false } = await pageHistoryOf(context, state);
  return onlineSince !== undefined || (isUnmarked && state.page !== undefined);
}

/**
 * The source to store for the next revision. Unless it is a publication, the page is offline after a revision that adds
 * or removes the edition, and after an undo of the revision that put the page online.
 */
export async function withPageChange(
  context: Context,
  state: TripState,
  { patch, source, undoes }: Pick<Revision, "patch" | "source" | "undoes">,
): Promise<RevisionSource> {
  if (source.page) return source;
  const offline = { ...source, page: "offline" } as const;
  if (addsEdition(patch) || removesEdition(patch)) return offline;
  if (undoes === undefined) return source;
  const { onlineSince, isUnmarked } = await pageHistoryOf(context, state);
  // Without `source.page`, redoing an old publication would count as publishing.
  const mightRepublish = isUnmarked && !(await hasPage(context, state));
  return undoes === onlineSince || mightRepublish ? offline : source;
}
