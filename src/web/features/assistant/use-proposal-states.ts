import { useEffect, useState } from "react";
import type { InboxEntry } from "../../../api/inbox.ts";
import { api } from "../../data/api/client.ts";
import { useFetched } from "../../data/api/use-fetched.ts";
import type { Turn } from "../../data/assistant/conversation.ts";
import { useRoute } from "../../data/router.tsx";
import { inboxHints } from "../../data/sync/announcements.ts";

export type ProposalState = InboxEntry["state"] | "undone";

/** The present state of each turn's proposal, by the turn's id. A proposal that has left the inbox has none. */
export function useProposalStates(
  turns: Turn[],
  slug: string | undefined,
  revision: number | undefined,
): Map<string, ProposalState | undefined> {
  const newest = turns.findLast(({ proposal }) => proposal);
  const [newestAtOpening] = useState(newest?.id);
  const { inbox } = useRoute();
  const read = async (): Promise<{ after?: string; entries: InboxEntry[] }> => ({
    after: newest?.id,
    entries: (await api.inbox(slug)).proposals,
  });
  // Read again when a review closes, when anyone settles a proposal, and after each revision, which may be an undo.
  const { value, error, reload } = useFetched(newest && `${newest.id} ${inbox} ${revision}`, read, {
    keepPreviousData: true,
  });
  useEffect(() => inboxHints.subscribe(reload), [reload]);
  const stateOf = (turn: Turn): ProposalState | undefined => {
    // Until the inbox answers, a proposal that has just arrived is known to be waiting.
    const isUnlisted = turn === newest && value?.after !== turn.id;
    if (isUnlisted && (turn.id !== newestAtOpening || error !== undefined)) return "waiting";
    const entry = value?.entries.find(({ id }) => id === turn.proposal?.id);
    return entry?.undone ? "undone" : entry?.state;
  };
  return new Map(turns.map((turn) => [turn.id, stateOf(turn)]));
}
