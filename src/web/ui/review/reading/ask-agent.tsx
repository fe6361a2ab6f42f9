// Hands what the rules could not read to the assistant or to an agent in a chat, and takes its answer.
import { type ReactNode, useMemo, useState } from "react";
import type { ReviewRequest } from "../../../../api/wire.ts";
import { isBinaryUpload } from "../../../../formats/input/upload.ts";
import { api } from "../../../data/api/client.ts";
import { ApiError } from "../../../data/api/errors.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import { useAssistantStatus } from "../../assistant/use-assistant-status.ts";
import { Button } from "../../button.tsx";
import { TextArea } from "../../fields/field.tsx";
import { CopyButton } from "../copy-button.tsx";
import type { DocumentActions, DocumentState, ReviewOptions } from "../use-document-review.ts";
import styles from "./ask-agent.module.css";
import { ReadWithAssistant } from "./read-with-assistant.tsx";

async function agentRequestOf(request: ReviewRequest): Promise<string> {
  return (await api.confirmationRequest(request)).request;
}

interface Props {
  request: ReviewRequest;
  /** Says what the copied request holds. */
  hint: string;
  answer: string;
  busy: boolean;
  onType(answer: string): void;
  onSubmit(answer: string): void;
}

function AskAgent({ request, hint, answer, busy, onType, onSubmit }: Props): ReactNode {
  const { t } = useWords();
  const status = useAssistantStatus().value;
  // Built in advance, because some browsers allow copying only just after a press. On failure, the press retries.
  const ready = useMemo(() => agentRequestOf(request).catch(() => undefined), [request]);
  return (
    <section className={styles.ask}>
      <h4>{t("reading.ask-title")}</h4>
      <p>{hint}</p>
      {status?.configured && (
        <>
          <ReadWithAssistant request={request} onAnswer={onSubmit} />
          <p>{t("ask.read-hint", { model: status.model ?? "" })}</p>
        </>
      )}
      <CopyButton text={async () => (await ready) ?? agentRequestOf(request)}>
        {t("confirmation.copy-request")}
      </CopyButton>
      <TextArea label={t("confirmation.answer")} spellCheck={false} value={answer} onChange={onType} />
      <Button busy={busy} disabled={answer.trim() === ""} onClick={() => onSubmit(answer)}>
        {t("reading.add-answer")}
      </Button>
    </section>
  );
}

/** Whether the refusal is of words written for people, and not of a file that an agent wrote. */
export function isForPeople({ code }: ApiError): boolean {
  return ["no-reservation", "no-plan-in-text", "no-itinerary"].includes(code);
}

/** A workbook has no text to quote. */
export function agentMayRead(error: unknown, upload: string): boolean {
  return error instanceof ApiError && isForPeople(error) && !(error.code === "no-itinerary" && isBinaryUpload(upload));
}

/** For a text that was refused. The answer takes its place. */
export function AskAboutText({ state, actions }: { state: DocumentState; actions: DocumentActions }): ReactNode {
  const { t } = useWords();
  const { text, followUp, options, busy } = state;
  // The text as it was refused, so that editing it does not build a request for each key.
  const [request] = useState({ text, trip: options.trip });
  return (
    <AskAgent
      request={request}
      hint={t("reading.ask-text-hint")}
      answer={followUp}
      busy={busy !== undefined}
      onType={actions.typeFollowUp}
      onSubmit={(answer) => actions.open(answer)}
    />
  );
}

/** For the lines that were not used. The answer joins what was read. */
export function AskAboutUnread(
  props: Pick<Props, "request" | "busy"> & { onReread(options: ReviewOptions): void },
): ReactNode {
  const { request, busy, onReread } = props;
  const { t } = useWords();
  const [answer, setAnswer] = useState("");
  return (
    <AskAgent
      {...{ request, answer, busy }}
      hint={t("reading.ask-hint")}
      onType={setAnswer}
      onSubmit={(given) => onReread({ answers: [...(request.answers ?? []), given] })}
    />
  );
}
