import { type ReactNode, useMemo } from "react";
import type { InboxEntry } from "../../../api/inbox.ts";
import { selectWhere } from "../../../review/selection.ts";
import { api } from "../../data/api/client.ts";
import { useFetched } from "../../data/api/use-fetched.ts";
import { showInbox } from "../../data/inbox-url.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useSessionState } from "../../data/sync/session-context.ts";
import { Button } from "../../ui/button.tsx";
import { SeriousFindings } from "../../ui/review/findings.tsx";
import { previewSelection } from "../../ui/review/preview-selection.ts";
import { Badge } from "../../ui/status/badge.tsx";
import styles from "./assistant.module.css";
import type { ProposalState } from "./use-proposal-states.ts";

const MAX_CHANGES = 4;

/** Wendbook's own account of the changes, which may differ from the model's. */
function Changes({ id }: { id: string }): ReactNode {
  const { t, say } = useWords();
  const { trip, revision } = useSessionState((state) => state);
  const review = (): ReturnType<typeof api.reviewProposal> => api.reviewProposal(id, {});
  const changes = useFetched(`${id} ${revision}`, review, { keepPreviousData: true }).value?.changes;
  const effect = useMemo(
    () =>
      changes &&
      previewSelection(
        trip,
        changes,
        selectWhere(changes, () => true),
      ).effect,
    [trip, changes],
  );
  if (!changes?.length) return null;
  return (
    <>
      <ul>
        {changes.slice(0, MAX_CHANGES).map((change) => (
          <li key={change.id}>{say(change.summary)}</li>
        ))}
        {changes.length > MAX_CHANGES && <li>{t("ask.more-changes", { count: changes.length - MAX_CHANGES })}</li>}
      </ul>
      <SeriousFindings effect={effect} />
    </>
  );
}

interface Props {
  proposal: InboxEntry;
  /** Undefined if it is no longer in the inbox. */
  state?: ProposalState;
}

export function ProposalCard({ proposal: { id, title, trip }, state }: Props): ReactNode {
  const { t } = useWords();
  const name = title?.trim() || t("ask.proposal");
  if (state !== "waiting") {
    return (
      <p className={styles.settled}>
        <span>{name}</span>
        {state && (
          <Badge tone={state === "accepted" ? "good" : "neutral"}>
            {t(state === "withdrawn" ? "ask.replaced" : `proposals.${state}`)}
          </Badge>
        )}
      </p>
    );
  }
  return (
    <div className={styles.proposal}>
      <h3>{name}</h3>
      {trip && <Changes id={id} />}
      <Button variant="primary" onClick={() => showInbox(id)}>
        {t(trip ? "ask.review" : "ask.review-trip")}
      </Button>
    </div>
  );
}
