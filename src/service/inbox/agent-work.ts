// What an agent is told. It is all worked out from `agentView`, so that no answer depends on anything private: not a
// summary, not an error, and not whether a guessed value counts as a change.
import { type ParsedDocument, readDocument } from "../../formats/input/read-document.ts";
import { assess } from "../../review/assess.ts";
import type { Change } from "../../review/change.ts";
import { newTripChange } from "../../review/new-trip.ts";
import { applySelection } from "../../review/preview.ts";
import { selectWhere } from "../../review/selection.ts";
import type { TripRow } from "../../store/store.ts";
import { type Actor, undoneIn } from "../../trip/engine/revision.ts";
import { message, Refusal } from "../../trip/message.ts";
import { agentView } from "../../trip/privacy/agent-view.ts";
import { withoutSecrets } from "../../trip/privacy/masking.ts";
import { infoOf } from "../../trip/queries.ts";
import { emptyTrip, type Plan, type Trip } from "../../trip/trip.ts";
import { needTrip } from "../accounts/access.ts";
import type { Context } from "../context.ts";
import { addressOf, tripFrom } from "../imports/document-review.ts";
import { openTrip, stateOf, type TripState, tripAt } from "../revisions/state.ts";
import { getProposal, type InboxEntry, isAuthor, listInbox, needProposal } from "./inbox.ts";

export async function openForAgent(context: Context, actor: Actor, slug: string): Promise<TripState> {
  const state = await openTrip(context, actor, slug);
  return { ...state, trip: agentView(state.trip) };
}

/** A listed trip's title, which may quote a secret like any other text. A trip that will not open has none. */
export async function titleForAgent(context: Context, actor: Actor, slug: string): Promise<string> {
  try {
    const { plan, published } = (await openTrip(context, actor, slug)).trip;
    return withoutSecrets([plan, published], infoOf(plan).title);
  } catch (error) {
    if (error instanceof Refusal) return "";
    throw error;
  }
}

/** A document's changes, and the plan before and after those that were tried. */
export interface Attempt {
  changes: Change[];
  before: Plan;
  after: Plan;
}

/** Against one revision of a trip or, without a row, as a new trip. */
async function attempt(
  context: Context,
  document: ParsedDocument,
  row: TripRow | undefined,
  { revision = row?.revision ?? 0, only }: { revision?: number; only?: readonly string[] } = {},
): Promise<Attempt> {
  const tried = (trip: Trip, changes: Change[]): Attempt => {
    const selected = selectWhere(changes, ({ id }) => only?.includes(id) ?? true);
    const outcome = applySelection(trip, changes, selected);
    return { changes, before: trip.plan, after: (outcome.status === "applied" ? outcome.trip : trip).plan };
  };
  if (!row || revision === 0) {
    const made = tripFrom(document, context.newId()).trip;
    return tried(emptyTrip(made.id), [newTripChange(made, document.digest)]);
  }
  const { reading } = document;
  if (reading.kind === "page") throw new Refusal(message("error.page-not-trip"));
  const trip = agentView(await tripAt(context, row, revision));
  const base = agentView(await tripAt(context, row, addressOf(reading).baseRevision ?? 1));
  const circumstances = { trip, base, departed: new Map() };
  return tried(trip, assess(reading.propose({ ...circumstances, slug: row.slug }), circumstances, { strict: false }));
}

/** What a proposal would do to the newest revision if all of it were taken. Nothing is written. */
export async function tryProposal(context: Context, actor: Actor, text: string, slug?: string): Promise<Attempt> {
  const row = slug === undefined ? undefined : await needTrip(context, actor, slug, "propose");
  return attempt(context, await readDocument({ text }), row);
}

/** The inbox also holds documents that agents have no business reading. */
export async function listOwnProposals(context: Context, actor: Actor, slug?: string): Promise<InboxEntry[]> {
  return (await listInbox(context, actor, slug)).filter((entry) => isAuthor(actor, entry));
}

export interface Fate extends Attempt {
  entry: InboxEntry;
  accepted: readonly string[];
  /** The revision that it made, and whether that has been undone. */
  landed?: { revision: number; undone: boolean };
}

/** What became of a proposal: as the person had it when they decided or, while it waits, as they would have it now. */
export async function fateOf(context: Context, actor: Actor, id: string): Promise<Fate> {
  const { proposal, row } = await needProposal(context, actor, id, "read");
  if (!isAuthor(actor, proposal)) throw new Refusal(message("error.no-such-proposal", { id }), [], "missing");
  const { against, accepted, revision } = (proposal.state !== "waiting" && proposal.outcome) || {};
  const document = await readDocument({ text: await context.store.inbox.text(id) });
  const later = row && revision ? await context.store.headers(row.id, { after: revision }) : [];
  const { plan = null, published = null } = row ? (await stateOf(context, row)).trip : {};
  const entry = await getProposal(context, actor, id);
  return {
    ...(await attempt(context, document, row, { revision: against, only: accepted })),
    entry: { ...entry, comments: withoutSecrets([plan, published], entry.comments) },
    accepted: accepted ?? [],
    ...(revision && { landed: { revision, undone: undoneIn(later).has(revision) } }),
  };
}
