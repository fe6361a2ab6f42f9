// The inbox: documents that wait, for as long as it takes, until a person takes or declines them.

import type { Comment, FiledProposal, ProposalState } from "../../store/inbox.ts";
import type { TripRow } from "../../store/store.ts";
import { type Actor, undoneIn } from "../../trip/engine/revision.ts";
import { derivedId } from "../../trip/ids.ts";
import { message, Refusal } from "../../trip/message.ts";
import { authorise, findTrip, forbidden, may, needTrip, type Permission } from "../accounts/access.ts";
import { type Context, timestamp } from "../context.ts";
import { type Author, authorsAmong } from "../revisions/authors.ts";
import { summaryOf } from "../trips/trip-list.ts";

/** An agent that has gone astray cannot bury a person in more than this. */
const MOST_WAITING = 200;
const SETTLED_LISTED = 20;
const ID_LENGTH = 12;

export interface InboxEntry extends Pick<FiledProposal, "id" | "title" | "filedAt" | "state"> {
  author: Author;
  /** The slug of its trip, unless it proposes a new one. */
  trip?: string;
  /** In a list that is not of one trip. */
  tripTitle?: string;
  comments: Comment[];
}

export interface Found {
  proposal: FiledProposal;
  row?: TripRow;
}

/** One that the actor may not read is refused as if it did not exist. */
export async function needProposal(context: Context, actor: Actor, id: string, permission: Permission): Promise<Found> {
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

async function entriesOf(context: Context, found: Found[], comments: Map<string, Comment[]>): Promise<InboxEntry[]> {
  const writers = [...found.map(({ proposal }) => proposal), ...[...comments.values()].flat()];
  const authorOf = await authorsAmong(
    context,
    writers.map(({ author }) => author),
  );
  return found.map(({ proposal: { id, author, title, filedAt, state }, row }) => ({
    ...{ id, author: authorOf(author), title, filedAt, state, trip: row?.slug },
    comments: (comments.get(id) ?? []).map((comment) => ({ ...comment, author: authorOf(comment.author) })),
  }));
}

export async function getProposal(context: Context, actor: Actor, id: string): Promise<InboxEntry> {
  const found = await needProposal(context, actor, id, "read");
  const [entry] = await entriesOf(context, [found], await context.store.inbox.comments({ id }));
  return entry as InboxEntry;
}

/** What waits for one trip, or for all that the actor has a say in, and then what was settled lately. */
export async function listInbox(context: Context, actor: Actor, slug?: string): Promise<InboxEntry[]> {
  const { store } = context;
  const only = slug === undefined ? undefined : await needTrip(context, actor, slug);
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
  /** In any format. Its filer has checked that it can be reviewed. */
  text: string;
  title?: string;
  /** The slug of its trip, unless it proposes a new one. */
  trip?: string;
  /** The revision that it was made from, if it does not say. */
  base?: number;
}

/** Puts a document in the inbox, with the actor as its author. Filing the same one again finds the first. */
export async function fileDocument(context: Context, actor: Actor, request: FilingRequest): Promise<InboxEntry> {
  const { inbox } = context.store;
  const { text, title, trip, base } = request;
  const row = trip === undefined ? undefined : await needTrip(context, actor, trip, "propose");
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

/** Whether changes were taken from a proposal before it was reopened, and have not been undone. */
export async function hasLanded(context: Context, { proposal: { outcome }, row }: Found): Promise<boolean> {
  if (!row || !outcome?.accepted?.length) return false;
  const { revision } = outcome;
  return revision === undefined || !undoneIn(await context.store.headers(row.id, { after: revision })).has(revision);
}

/** Closes a proposal that waits. Doing so twice is no error. One that has landed goes back to being accepted. */
async function closeProposal(context: Context, found: Found, wanted: ProposalState): Promise<void> {
  const { inbox } = context.store;
  const { proposal, row } = found;
  const isLanded = proposal.state === "waiting" && (await hasLanded(context, found));
  const state = isLanded ? "accepted" : wanted;
  const outcome = isLanded ? proposal.outcome : { at: timestamp(context), against: row?.revision ?? 0 };
  if (!(await inbox.move(proposal.id, { state, outcome }, "waiting"))) {
    const now = (await inbox.find(proposal.id))?.state ?? state;
    if (now !== state) throw notWaiting(now);
  }
  if (row) context.watchers.check(row.id);
}

export async function declineProposal(context: Context, actor: Actor, id: string): Promise<void> {
  await closeProposal(context, await needProposal(context, actor, id, "edit"), "declined");
}

/** An author takes back what they filed. */
export async function withdrawProposal(context: Context, actor: Actor, id: string): Promise<void> {
  const found = await needProposal(context, actor, id, "propose");
  if (!isAuthor(actor, found.proposal)) throw forbidden();
  await closeProposal(context, found, "withdrawn");
}

/** Puts a settled proposal back among those that wait. What was taken from it stays in the trip. */
export async function reopenProposal(context: Context, actor: Actor, id: string): Promise<void> {
  const { proposal, row } = await needProposal(context, actor, id, "edit");
  await context.store.inbox.move(id, { state: "waiting", outcome: proposal.outcome });
  if (row) context.watchers.check(row.id);
}

/** Leaves a word for the proposal's author. */
export async function commentOn(
  context: Context,
  actor: Actor,
  id: string,
  { requestId, text }: { requestId: string; text: string },
): Promise<InboxEntry> {
  await needProposal(context, actor, id, "edit");
  await context.store.inbox.comment(id, { id: requestId, author: actor, at: timestamp(context), text });
  return getProposal(context, actor, id);
}
