import type { RevisionHeader } from "../../store/store.ts";
import { type Actor, type Revision, undoneIn } from "../../trip/engine/revision.ts";
import type { Message } from "../../trip/message.ts";
import type { Role } from "../../trip/records/roles.ts";
import type { Plan } from "../../trip/trip.ts";
import { requireTrip, roleOf } from "../accounts/access.ts";
import type { Context } from "../context.ts";
import { type Author, loadAuthors } from "./authors.ts";
import { summarise } from "./revision-summary.ts";
import { openTrip } from "./state.ts";

export interface HistoryEntry extends Pick<RevisionHeader, "number" | "at" | "source" | "undoes"> {
  actor: Author;
  undone: boolean;
  summary: Message;
}

interface HistoryPage {
  newest: number;
  /** Newest first. */
  entries: HistoryEntry[];
  /** The `before` that gives the next page, or `null` after the last. */
  next: number | null;
}

export function historyEntryOf(
  revision: Revision,
  plan: Plan,
  undone: boolean,
  earlier?: ReadonlyMap<number, Revision>,
): HistoryEntry {
  const { number, at, actor, source, undoes } = revision;
  return { number, at, actor, source, undoes, undone, summary: summarise(revision, plan, earlier) };
}

/** These revisions by number, with every older one that they undo, directly or through other undos. */
async function withUndone({ store }: Context, id: string, revisions: Revision[]): Promise<Map<number, Revision>> {
  const found = new Map(revisions.map((revision) => [revision.number, revision]));
  // Iterating a Map also visits the entries that are added meanwhile.
  for (const { undoes } of found.values()) {
    if (undoes === undefined || found.has(undoes)) continue;
    const [older] = await store.revisions(id, { after: undoes - 1, upTo: undoes });
    if (older) found.set(undoes, older);
  }
  return found;
}

/** Up to `limit` of the revisions whose numbers are below `before`. */
export async function historyOf(
  context: Context,
  actor: Actor,
  slug: string,
  { before = Infinity, limit = Infinity }: { before?: number; limit?: number } = {},
): Promise<HistoryPage> {
  const { id, trip, revision: newest } = await openTrip(context, actor, slug);
  const upTo = Math.min(newest, before - 1);
  const after = Math.max(0, upTo - limit);
  const undone = undoneIn(await context.store.headers(id, { after, upTo: newest }));
  const revisions = await context.store.revisions(id, { after, upTo });
  const authorOf = await loadAuthors(
    context,
    revisions.map((revision) => revision.actor),
  );
  const earlier = await withUndone(context, id, revisions);
  const entries = revisions.map((revision) => ({
    ...historyEntryOf(revision, trip.plan, undone.has(revision.number), earlier),
    actor: authorOf(revision.actor),
  }));
  return { newest, entries: entries.reverse(), next: after > 0 ? after + 1 : null };
}

/** The revisions that a client at revision `after` needs to catch up. */
export async function revisionsAfter(
  context: Context,
  actor: Actor,
  slug: string,
  after: number,
): Promise<{ epoch: string; role?: Role; revisions: Revision[]; afterAt?: string }> {
  const row = await requireTrip(context, actor, slug);
  return {
    epoch: row.epoch,
    role: roleOf(actor, row),
    revisions: await context.recent.after(row, after),
    afterAt: await context.recent.timeOf(row, after),
  };
}
