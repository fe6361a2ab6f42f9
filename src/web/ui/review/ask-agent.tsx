import { type ReactNode, useMemo } from "react";
import type { Target } from "../../../formats/confirmation/request.ts";
import { daysOf } from "../../../trip/queries.ts";
import { fromData } from "../../../trip/records/data.ts";
import { api } from "../../data/api/client.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Notice } from "../notice.tsx";
import { CopyButton } from "./copy-button.tsx";
import styles from "./document-input.module.css";

async function targetOf(slug: string): Promise<Target> {
  const { trip, revision } = await api.openTrip(slug);
  return { slug, revision, dates: daysOf(fromData(trip).plan).map(({ date }) => date) };
}

async function requestOf(text: string, slug: string | undefined): Promise<string> {
  const { requestFor } = await import("../../../formats/confirmation/request.ts");
  return requestFor(text, slug === undefined ? undefined : await targetOf(slug));
}

/** Offers to copy a confirmation's words, with what an agent needs to answer with a change set. */
export function AskAgent({ text, slug }: { text: string; slug?: string }): ReactNode {
  const { t } = useWords();
  // Made ahead, because some browsers allow copying only just after a press. If that fails, the press tries again.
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
