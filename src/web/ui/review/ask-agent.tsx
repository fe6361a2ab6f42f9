import { type ReactNode, useMemo } from "react";
import { api } from "../../data/api/client.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Notice } from "../status/notice.tsx";
import { CopyButton } from "./copy-button.tsx";
import styles from "./document-input.module.css";

async function requestOf(text: string, trip: string | undefined): Promise<string> {
  return (await api.confirmationRequest({ text, trip })).request;
}

/** Offers to copy a confirmation's text, with instructions for an agent to answer with a change set. */
export function AskAgent({ text, slug }: { text: string; slug?: string }): ReactNode {
  const { t } = useWords();
  // Built in advance, because some browsers allow copying only just after a press. On failure, the press retries.
  const ready = useMemo(() => requestOf(text, slug).catch(() => undefined), [text, slug]);
  return (
    <div className={styles.refusal}>
      <Notice alert>{t("confirmation.ask")}</Notice>
      <div className={styles.buttons}>
        <CopyButton text={async () => (await ready) ?? requestOf(text, slug)}>
          {t("confirmation.copy-request")}
        </CopyButton>
      </div>
    </div>
  );
}
