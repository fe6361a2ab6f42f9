// The inbox holds proposals until a person accepts or declines them.

import type { FiledProposal, ProposalComment, ProposalState } from "../../store/inbox.ts";
import type { TripRow } from "../../store/store.ts";
import { type Actor, undoneIn } from "../../trip/engine/revision.ts";
import { derivedId } from "../../trip/ids.ts";
import { message, Refusal } from "../../trip/message.ts";
import { authorise, findTrip, forbidden, may, type Permission, requireTrip } from "../accounts/access.ts";
import { type Context, timestamp } from "../context.ts";
import { type Author, loadAuthors } from "../revisions/authors.ts";
import { summaryOf } from "../trips/trip-list.ts";

/** Stops a runaway agent from flooding an inbox. */
const MOST_WAITING = 200;
const SETTLED_LISTED = 20;
const ID_LENGTH = 12;

export interface InboxEntry extends Pick<FiledProposal, "id" | "title" | "filedAt" | "state"> {
  author: Author;
  /** The slug of its trip, unless it proposes a new one. */
  trip?: string;
  /** Set only in lists that span several trips. */
  tripTitle?: string;
  /** It was accepted, and that revision has been undone. */
  undone?: boolean;
  comments: ProposalComment[];
}

export interface LoadedProposal {
  proposal: FiledProposal;
  row?: TripRow;
}

/** A proposal that the actor may not read is reported as missing. */
export async function requireProposal(
  context: Context,
  actor: Actor,
  id: string,
  permission: Permission,
): Promise<LoadedProposal> {
  const proposal = /^[0-9a-f]+$/.test(id) ? await context.store.inbox.find(id) : undefined;
  const row = proposal?.trip === undefined ? undefined : await findTrip(context, actor, { id: proposal.trip });
  if (!proposal || (proposal.trip === undefined ? proposal.owner !== actor.id : !row)) {
    throw new Refusal(message("error.no-such-proposal", { id }), [], "missing");
  }
  authorise(actor, permission, row ?? proposal);
  if (row?.deletedAt) throw new Refusal(message("error.trip-in-bin", { slug: row.slug }), [], "missing");
  return { proposal, row };
}

export function isAuthor(actor: Actor, { author }: Pick<InboxEntry, "author">): boolean {
  return author.kind === actor.kind && author.id === actor.id;
}

export function notWaiting(state: ProposalState): Refusal {
  return new Refusal(message("error.not-waiting", { context: state }), [], "conflict");
}

/** The ids of the accepted proposals whose revisions are undone. It reads each trip's history once. */
async function undoneAmong(context: Context, found: LoadedProposal[]): Promise<Set<string>> {
  const accepted = found.flatMap(({ proposal: { id, state, outcome }, row }) =>
    state === "accepted" && row && outcome?.revision && outcome.revision < row.revision
      ? { id, trip: row.id, revision: outcome.revision }
      : [],
  );
  const ids = new Set<string>();
  for (const trip of new Set(accepted.map((one) => one.trip))) {
    const own = accepted.filter((one) => one.trip === trip);
    const after = Math.min(...own.map(({ revision }) => revision));
    const undone = undoneIn(await context.store.headers(trip, { after }));
    for (const { id, revision } of own) if (undone.has(revision)) ids.add(id);
  }
  return ids;
}

async function entriesOf(
  context: Context,
  found: LoadedProposal[],
  comments: Map<string, ProposalComment[]>,
): Promise<InboxEntry[]> {
  const writers = [...found.map(({ proposal }) => proposal), ...[...comments.values()].flat()];
  const authorOf = await loadAuthors(
    context,
    writers.map(({ author }) => author),
  );
  const undone = await undoneAmong(context, found);
  return found.map(({ proposal: { id, author, title, filedAt, state }, row }) => ({
    id,
    author: authorOf(author),
    title,
    filedAt,
    state,
    ...(undone.has(id) && { undone: true }),
    trip: row?.slug,
    comments: (comments.get(id) ?? []).map((comment) => ({ ...comment, author: authorOf(comment.author) })),
  }));
}

export async function getProposal(context: Context, actor: Actor, id: string): Promise<InboxEntry> {
  const found = await requireProposal(context, actor, id, "read");
  const [entry] = await entriesOf(context, [found], await context.store.inbox.comments({ id }));
  return entry as InboxEntry;
}

/** Lists waiting proposals, then recently decided ones, for one trip or all that the actor can edit. */
export async function listInbox(context: Context, actor: Actor, slug?: string): Promise<InboxEntry[]> {
  const { store } = context;
  const only = slug === undefined ? undefined : await requireTrip(context, actor, slug);
  const among = only ? { trip: only.id } : { person: actor.id };
  const proposals = await store.inbox.list(among, SETTLED_LISTED);
  if (proposals.length === 0) return [];
  const rows = only ? [only] : await store.lists.withIds(proposals.flatMap(({ trip }) => trip ?? []));
  const found = proposals
    .map((proposal) => ({ proposal, row: rows.find(({ id }) => id === proposal.trip) }))
    .filter(({ proposal, row }) => may(actor, "propose", row ?? proposal));
  const entries = await entriesOf(context, found, await store.inbox.comments(among));
  if (only) return entries;
  const titles = new Map<string | undefined, string>();
  for (const row of rows) titles.set(row.slug, (await summaryOf(context, row)).title);
  return entries.map((entry) => ({ ...entry, tripTitle: titles.get(entry.trip) }));
}

interface FilingRequest {
  /** The document, in any format. The caller has checked that it can be reviewed. */
  text: string;
  title?: string;
  /** The slug of its trip, unless it proposes a new one. */
  trip?: string;
  /** The base revision, for a document that names none. */
  base?: number;
}

/** Adds a document to the inbox. Filing the same one again returns the existing entry. */
export async function fileDocument(context: Context, actor: Actor, request: FilingRequest): Promise<InboxEntry> {
  const { inbox } = context.store;
  const { text, title, trip, base } = request;
  const row = trip === undefined ? undefined : await requireTrip(context, actor, trip, "propose");
  const owner = row?.owner ?? actor.id;
  authorise(actor, "propose", row ?? { owner });
  const id = derivedId(actor.id, row?.id, base, text).slice(-ID_LENGTH).toLowerCase();
  const earlier = await inbox.find(id);
  if (!earlier || earlier.state === "withdrawn") {
    if ((await inbox.list({ owner }, 0)).length >= MOST_WAITING) {
      throw new Refusal(message("error.inbox-full", { limit: MOST_WAITING }), [], "conflict");
    }
    if (earlier) await inbox.move(id, { state: "waiting" }, "withdrawn");
    else await inbox.file({ id, owner, trip: row?.id, author: actor, title, base, filedAt: timestamp(context) }, text);
    if (row) context.watchers.check(row.id);
  }
  return getProposal(context, actor, id);
}

/** Whether a reopened proposal has accepted changes that have not been undone. */
export async function hasAppliedChanges(
  context: Context,
  { proposal: { outcome }, row }: LoadedProposal,
): Promise<boolean> {
  if (!row || !outcome?.accepted?.length) return false;
  const { revision } = outcome;
  return revision === undefined || !undoneIn(await context.store.headers(row.id, { after: revision })).has(revision);
}

/** Idempotent. A reopened proposal whose changes are still in the trip returns to "accepted". */
async function closeProposal(context: Context, found: LoadedProposal, wanted: ProposalState): Promise<void> {
  const { inbox } = context.store;
  const { proposal, row } = found;
  const isApplied = proposal.state === "waiting" && (await hasAppliedChanges(context, found));
  const state = isApplied ? "accepted" : wanted;
  const outcome = isApplied ? proposal.outcome : { at: timestamp(context), against: row?.revision ?? 0 };
  if (!(await inbox.move(proposal.id, { state, outcome }, "waiting"))) {
    const now = (await inbox.find(proposal.id))?.state ?? state;
    if (now !== state) throw notWaiting(now);
  }
  if (row) context.watchers.check(row.id);
}

export async function declineProposal(context: Context, actor: Actor, id: string): Promise<void> {
  await closeProposal(context, await requireProposal(context, actor, id, "edit"), "declined");
}

export async function withdrawProposal(context: Context, actor: Actor, id: string): Promise<void> {
  const found = await requireProposal(context, actor, id, "propose");
  if (!isAuthor(actor, found.proposal)) throw forbidden();
  await closeProposal(context, found, "withdrawn");
}

/** Marks a decided proposal as waiting again. Its accepted changes stay in the trip. */
export async function reopenProposal(context: Context, actor: Actor, id: string): Promise<void> {
  const { proposal, row } = await requireProposal(context, actor, id, "edit");
  await context.store.inbox.move(id, { state: "waiting", outcome: proposal.outcome });
  if (row) context.watchers.check(row.id);
}

export async function commentOn(
  context: Context,
  actor: Actor,
  id: string,
  { requestId, text }: { requestId: string; text: string },
): Promise<InboxEntry> {
  await requireProposal(context, actor, id, "edit");
  await context.store.inbox.comment(id, { id: requestId, author: actor, at: timestamp(context), text });
  return getProposal(context, actor, id);
}
