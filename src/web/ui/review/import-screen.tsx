import { type ReactNode, useEffect } from "react";
import { useWords } from "../../data/settings/settings.tsx";
import { DocumentInput } from "./document-input.tsx";
import { DocumentReview } from "./document-review.tsx";
import type { TripReview } from "./trip-review.tsx";
import { Step } from "./workspace.tsx";

interface Props extends TripReview {
  /** What was dropped or pasted to open the screen. */
  source?: File | string;
  onClose(): void;
}

/** Takes a document in any format, chosen, dropped or pasted. */
export function ImportScreen({ source, ...review }: Props): ReactNode {
  const { t } = useWords();
  const { state, actions } = review;
  useEffect(() => {
    if (source !== undefined) actions.open(source);
  }, [source, actions]);
  return (
    <DocumentReview title={t(state.opened?.review.revision ? "reviewing.title" : "home.import")} {...review}>
      <Step title={t("home.import-step")}>
        {state.error === undefined && <p>{t("home.import-formats")}</p>}
        <DocumentInput state={state} actions={actions} chooseLabel={t("home.choose")} pasteLabel={t("home.paste")} />
      </Step>
    </DocumentReview>
  );
}
