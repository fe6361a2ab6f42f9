import { Copy, Download } from "lucide-react";
import type { ReactNode } from "react";
import type { Plan } from "../../../trip/trip.ts";
import { isStale, type RoundState, roundOf, type StoredRound, saveRoundPart, stateOf } from "../../data/agent-round.ts";
import { api } from "../../data/api/client.ts";
import { useTask } from "../../data/api/use-task.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useStore } from "../../data/store.ts";
import { useSession, useSessionState } from "../../data/sync/session-context.ts";
import { Button } from "../../ui/button.tsx";
import { TextArea } from "../../ui/fields/field.tsx";
import { download } from "../../ui/files/download.ts";
import { PrivacyNote } from "../../ui/review/chat-steps.tsx";
import { copyPendingText } from "../../ui/review/copy-button.tsx";
import { ReplyInput } from "../../ui/review/reply-input.tsx";
import type { DocumentActions, DocumentState } from "../../ui/review/use-document-review.ts";
import { Step } from "../../ui/review/workspace.tsx";
import { Badge, type Tone } from "../../ui/status/badge.tsx";
import { Notice } from "../../ui/status/notice.tsx";
import { ErrorNotice } from "../../ui/status/problem-list.tsx";
import { showToast } from "../../ui/status/toast.tsx";
import styles from "./agent.module.css";

/** At about this size an agent's result exceeds 50 kB, which many chats cannot write in one reply. */
const isLong = ({ days, stops }: Plan): boolean => days.size >= 14 || stops.size >= 70;

const TONES: Record<RoundState, Tone> = {
  empty: "neutral",
  saved: "neutral",
  exported: "good",
  stale: "warn",
  returned: "good",
};

function Status({ round }: { round: StoredRound }): ReactNode {
  const { t } = useWords();
  const state = stateOf(round);
  if (round.unstored.length > 0) {
    return (
      <Notice tone="warn" alert>
        {t("agent.unkept")}
      </Notice>
    );
  }
  return (
    <p role="status" className={styles.status}>
      <Badge tone={TONES[state]}>{t(`agent.state.${state}`)}</Badge> {t(`agent.state.${state}-hint`)}
    </p>
  );
}

function Export({ tripId, round }: { tripId: string; round: StoredRound }): ReactNode {
  const { t } = useWords();
  const session = useSession();
  const newest = useSessionState(({ revision }) => revision);
  const copying = useTask();
  const saving = useTask();
  const { request, exported } = round;
  /** Records the handoff as exported only if copying or downloading it succeeded. */
  const handOver = async (deliver: (file: Promise<File>) => Promise<boolean>): Promise<void> => {
    const flushed = session.flush().then(() => session.getState().revision);
    const file = flushed.then(() => api.exportHandoff(session.slug, request));
    if (await deliver(file)) saveRoundPart(tripId, "exported", { request, revision: await flushed });
  };
  const copy = async (file: Promise<File>): Promise<boolean> => {
    const copied = await copyPendingText(file.then((arrived) => arrived.text()));
    showToast(copied ? { text: t("reviewing.copied") } : { text: t("agent.not-copied"), tone: "bad" });
    return copied;
  };
  const save = (file: Promise<File>): Promise<boolean> => file.then(download).then(() => true);
  const error = copying.error ?? saving.error;
  const isDue = !exported || isStale(round);
  return (
    <>
      <p>{t("agent.export-hint")}</p>
      {isStale(round) && <Notice tone="warn">{t("agent.stale")}</Notice>}
      {!isDue && exported.revision < newest && <Notice>{t("agent.edited-since")}</Notice>}
      <div className={styles.buttons}>
        <Button
          variant={isDue ? "primary" : "secondary"}
          icon={Copy}
          busy={copying.busy}
          onClick={() => copying.run(() => handOver(copy))}
        >
          {t("agent.copy-handoff")}
        </Button>
        <Button icon={Download} busy={saving.busy} onClick={() => saving.run(() => handOver(save))}>
          {t("agent.download-handoff")}
        </Button>
      </div>
      <ErrorNotice error={error} />
      <PrivacyNote />
    </>
  );
}

interface Props {
  state: DocumentState;
  actions: DocumentActions;
  onChangeSet(request: string): void;
}

/** The round trip's steps: write a request, export the handoff, and paste the result. */
export function RoundSteps({ state, actions, onChangeSet }: Props): ReactNode {
  const { t } = useWords();
  const { id, plan } = useSessionState(({ trip }) => trip);
  const round = useStore(roundOf(id));
  return (
    <>
      {isLong(plan) && (
        <Notice action={<Button onClick={() => onChangeSet(round.request)}>{t("agent.long-use")}</Button>}>
          {t("agent.long")}
        </Notice>
      )}
      <Status round={round} />
      <Step number={1} title={t("agent.request-step")}>
        <TextArea
          label={t("agent.request")}
          hint={t("agent.request-hint")}
          placeholder={t("agent.request-example")}
          value={round.request}
          onChange={(request) => saveRoundPart(id, "request", request)}
        />
      </Step>
      <Step number={2} title={t("agent.export-step")}>
        <Export tripId={id} round={round} />
      </Step>
      <Step number={3} title={t("agent.result-step")}>
        <ReplyInput {...{ state, actions }} chooseLabel={t("agent.choose-result")} pasteLabel={t("reviewing.paste")} />
      </Step>
    </>
  );
}
