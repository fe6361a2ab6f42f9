// Agents' reads of trips and proposals. All are computed from `agentView`, so that private data cannot leak through a
// summary, an error, or whether a guessed value counts as a change.
import { type ParsedDocument, readDocument } from "../../formats/input/read-document.ts";
import { assess } from "../../review/assess.ts";
import type { Change } from "../../review/change.ts";
import { newTripChange } from "../../review/new-trip.ts";
import { applySelection } from "../../review/preview.ts";
import { selectWhere } from "../../review/selection.ts";
import type { TripRow } from "../../store/store.ts";
import type { Actor } from "../../trip/engine/revision.ts";
import { message, Refusal } from "../../trip/message.ts";
import { agentView } from "../../trip/privacy/agent-view.ts";
import { withoutSecrets } from "../../trip/privacy/masking.ts";
import { infoOf } from "../../trip/queries.ts";
import { emptyTrip, type Plan, type Trip } from "../../trip/trip.ts";
import { requireTrip } from "../accounts/access.ts";
import type { Context } from "../context.ts";
import { addressOf, tripFrom } from "../imports/document-review.ts";
import { openTrip, stateOf, type TripState, tripAt } from "../revisions/state.ts";
import { getProposal, type InboxEntry, isAuthor, listInbox, requireProposal } from "./inbox.ts";

export async function openForAgent(context: Context, actor: Actor, slug: string): Promise<TripState> {
  const state = await openTrip(context, actor, slug);
  return { ...state, trip: agentView(state.trip) };
}

/** The title with secrets masked. Empty if the trip cannot be opened. */
export async function titleForAgent(context: Context, actor: Actor, slug: string): Promise<string> {
  try {
    const { plan, published } = (await openTrip(context, actor, slug)).trip;
    return withoutSecrets([plan, published], infoOf(plan).title);
  } catch (error) {
    if (error instanceof Refusal) return "";
    throw error;
  }
}

/** A proposal's changes, and the plan before and after applying them. */
export interface DryRun {
  changes: Change[];
  before: Plan;
  after: Plan;
}

/** Applies a document in memory to a revision of the trip or, without `row`, as a new trip. */
async function dryRun(
  context: Context,
  document: ParsedDocument,
  row: TripRow | undefined,
  { revision = row?.revision ?? 0, only }: { revision?: number; only?: readonly string[] } = {},
): Promise<DryRun> {
  const tried = (trip: Trip, changes: Change[]): DryRun => {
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
  const circumstances = { trip, base, deletedRecords: new Map() };
  return tried(trip, assess(reading.propose({ ...circumstances, slug: row.slug }), circumstances, { strict: false }));
}

/** Applies a whole proposal to the newest revision, without saving. */
export async function tryProposal(context: Context, actor: Actor, text: string, slug?: string): Promise<DryRun> {
  const row = slug === undefined ? undefined : await requireTrip(context, actor, slug, "propose");
  return dryRun(context, await readDocument({ text }), row);
}

/** Only the agent's own proposals: other inbox documents may hold private data. */
export async function listOwnProposals(context: Context, actor: Actor): Promise<InboxEntry[]> {
  return (await listInbox(context, actor)).filter((entry) => isAuthor(actor, entry));
}

export interface ProposalStatus extends DryRun {
  entry: InboxEntry;
  accepted: readonly string[];
  /** The revision that accepting it created. */
  revision?: number;
}

/** Evaluates a proposal against the revision at which it was decided or, if it is waiting, the newest. */
export async function proposalStatus(context: Context, actor: Actor, id: string): Promise<ProposalStatus> {
  const { proposal, row } = await requireProposal(context, actor, id, "read");
  if (!isAuthor(actor, proposal)) throw new Refusal(message("error.no-such-proposal", { id }), [], "missing");
  const { against, accepted, revision } = (proposal.state !== "waiting" && proposal.outcome) || {};
  const document = await readDocument({ text: await context.store.inbox.text(id) });
  const { plan = null, published = null } = row ? (await stateOf(context, row)).trip : {};
  const entry = await getProposal(context, actor, id);
  return {
    ...(await dryRun(context, document, row, { revision: against, only: accepted })),
    entry: { ...entry, comments: withoutSecrets([plan, published], entry.comments) },
    accepted: accepted ?? [],
    revision,
  };
}
