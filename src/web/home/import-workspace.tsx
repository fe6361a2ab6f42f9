import { type ReactNode, useEffect } from "react";
import { endRound } from "../agent/round.ts";
import { arrive } from "../review/arrive.ts";
import { DocumentInput } from "../review/document-input.tsx";
import { DocumentReview } from "../review/document-review.tsx";
import { useDocumentReview } from "../review/use-document-review.ts";
import { Step } from "../review/workspace.tsx";
import { useWords } from "../settings/settings.tsx";

/** Takes any document: a new trip, or changes to whichever trip it is about. */
export function ImportWorkspace({ source, onClose }: { source?: File | string; onClose(): void }): ReactNode {
  const words = useWords();
  const { t } = words;
  const [state, actions] = useDocumentReview({});
  useEffect(() => {
    if (source !== undefined) actions.open(source);
  }, [source, actions]);
  return (
    <DocumentReview
      title={t(state.opened?.review.revision ? "home.import-changes" : "home.import")}
      onApplied={(reply, opened) => {
        endRound(opened.review);
        arrive(words, reply, opened);
      }}
      {...{ state, actions, onClose }}
    >
      <Step title={t("home.import-step")}>
        <p>{t("home.import-formats")}</p>
        <DocumentInput state={state} actions={actions} chooseLabel={t("home.choose")} pasteLabel={t("home.paste")} />
      </Step>
    </DocumentReview>
  );
}
