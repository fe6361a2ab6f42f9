import type { ReactNode } from "react";
import { showInbox } from "../../data/inbox-url.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { openImportedTrip } from "../../ui/review/open-imported-trip.ts";
import { useDocumentReview } from "../../ui/review/use-document-review.ts";
import { ProposalReview } from "./proposal-review.tsx";
import type { Inbox } from "./use-proposal.ts";
import { useProposal } from "./use-proposal.ts";

export function HomeProposal({ inbox, id, onClose }: { inbox: Inbox; id: string; onClose(): void }): ReactNode {
  const words = useWords();
  const proposal = useProposal(inbox, id);
  const [state, actions] = useDocumentReview({ reviewer: proposal.reviewer });
  return (
    <ProposalReview
      {...{ proposal, state, actions }}
      onApplied={(reply, opened) => {
        // Remove the proposal from the URL, so that Back does not reopen it.
        showInbox();
        openImportedTrip(words, reply, opened);
      }}
      onClose={onClose}
    />
  );
}
