import { Mail } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "../../data/settings/settings.tsx";
import { Panel } from "../../ui/dialogs/dialog.tsx";
import { useTripReview } from "../../ui/review/trip-review.tsx";
import { EmptyState } from "../../ui/status/empty-state.tsx";
import styles from "./inbox.module.css";
import { ProposalList } from "./proposal-list.tsx";
import { ProposalReview } from "./proposal-review.tsx";
import type { Inbox } from "./use-proposal.ts";
import { useProposal } from "./use-proposal.ts";

interface Props {
  inbox: Inbox;
  /** Empty for the list. */
  id: string;
  onClose(): void;
}

function Opened({ inbox, id, onClose }: Props): ReactNode {
  const proposal = useProposal(inbox, id);
  return <ProposalReview {...useTripReview({ reviewer: proposal.reviewer }, onClose)} {...{ proposal, onClose }} />;
}

export function PlannerInbox(props: Props): ReactNode {
  const { t } = useWords();
  const { inbox, id, onClose } = props;
  if (id) return <Opened key={id} {...props} />;
  return (
    <Panel title={t("inbox.title")} onClose={onClose}>
      {!inbox.entries.some(({ state }) => state === "waiting") && (
        <EmptyState icon={Mail} title={t("proposals.none")}>
          {t("proposals.none-hint")} <code className={styles.address}>{location.origin}/mcp</code>
        </EmptyState>
      )}
      <ProposalList {...inbox} />
    </Panel>
  );
}
