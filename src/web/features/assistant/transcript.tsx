import { type ReactNode, useEffect, useRef } from "react";
import type { ConversationState } from "../../data/assistant/conversation.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Progress } from "../../ui/assistant/progress.tsx";
import { Notice } from "../../ui/status/notice.tsx";
import { ErrorNotice } from "../../ui/status/problem-list.tsx";
import styles from "./assistant.module.css";
import { ProposalCard } from "./proposal-card.tsx";
import type { ProposalState } from "./use-proposal-states.ts";

interface Props {
  state: ConversationState;
  proposalStates: Map<string, ProposalState | undefined>;
  /** What to offer after a failure. */
  remedies: ReactNode;
}

/** The requests and their answers. A reply is only ever text, so it can neither load a picture nor hide a link. */
export function Transcript({ state, proposalStates, remedies }: Props): ReactNode {
  const { t, say } = useWords();
  const { turns, running, error, isStopped } = state;
  const transcript = useRef<HTMLDivElement>(null);
  // Follows the end as it grows, which a proposal does once its changes have arrived.
  useEffect(() => {
    const element = transcript.current as HTMLDivElement;
    const observer = new ResizeObserver(() => element.parentElement?.scrollTo(0, element.parentElement.scrollHeight));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={transcript} className={styles.transcript}>
      <div role="log" aria-label={t("ask.conversation")}>
        {turns.map(({ id, text, reply, notice, proposal }) => (
          <div key={id} className={styles.turn}>
            <p className={styles.request}>{text}</p>
            {reply && <p className={styles.reply}>{reply}</p>}
            {notice && !proposal && <p className={styles.note}>{say(notice)}</p>}
            {notice && proposal && <Notice tone="warn">{say(notice)}</Notice>}
            {proposal && <ProposalCard proposal={proposal} state={proposalStates.get(id)} />}
          </div>
        ))}
      </div>
      {running && (
        <div className={styles.turn}>
          <p className={styles.request}>{running.text}</p>
          <Progress steps={running.steps} />
        </div>
      )}
      {isStopped && <Notice alert>{t("ask.stopped")}</Notice>}
      {error !== undefined && (
        <div className={styles.turn}>
          <ErrorNotice error={error} />
          <div className={styles.buttons}>{remedies}</div>
        </div>
      )}
    </div>
  );
}
