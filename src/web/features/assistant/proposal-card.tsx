import type { ReactNode } from "react";
import type { InboxEntry } from "../../../api/inbox.ts";
import { api } from "../../data/api/client.ts";
import { useFetched } from "../../data/api/use-fetched.ts";
import { showInbox } from "../../data/inbox-url.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Button } from "../../ui/button.tsx";
import { Badge } from "../../ui/status/badge.tsx";
import styles from "./assistant.module.css";

const MAX_CHANGES = 4;

/** Wendbook's own account of the changes, which may differ from the model's. */
function Changes({ id }: { id: string }): ReactNode {
  const { t, say } = useWords();
  const changes = useFetched(id, () => api.reviewProposal(id, {})).value?.changes ?? [];
  if (changes.length === 0) return null;
  return (
    <ul>
      {changes.slice(0, MAX_CHANGES).map((change) => (
        <li key={change.id}>{say(change.summary)}</li>
      ))}
      {changes.length > MAX_CHANGES && <li>{t("ask.more-changes", { count: changes.length - MAX_CHANGES })}</li>}
    </ul>
  );
}

interface Props {
  proposal: InboxEntry;
  /** Undefined if it is no longer in the inbox. */
  state?: InboxEntry["state"];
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
