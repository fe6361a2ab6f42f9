import { Archive, FileSearch, Undo2 } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import type { EditReply } from "../../../api/wire.ts";
import { bylineOf } from "../../../messages/byline.ts";
import { ApiError, describeError } from "../../data/api/errors.ts";
import { useTask } from "../../data/api/use-task.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Button } from "../../ui/button.tsx";
import { NewTripView } from "../../ui/review/new-trip-view.tsx";
import { Refusal } from "../../ui/review/refusal.tsx";
import { reviewPropsOf } from "../../ui/review/review-props.tsx";
import { ReviewView } from "../../ui/review/review-view.tsx";
import type { DocumentActions, DocumentState, OpenReview } from "../../ui/review/use-document-review.ts";
import { NarrowColumn, Workspace } from "../../ui/review/workspace.tsx";
import { EmptyState } from "../../ui/status/empty-state.tsx";
import { ErrorNotice } from "../../ui/status/problem-list.tsx";
import { showToast } from "../../ui/status/toast.tsx";
import { type Proposal, reopen } from "./use-proposal.ts";

interface Props {
  proposal: Proposal;
  state: DocumentState;
  actions: DocumentActions;
  onApplied(reply: EditReply, opened: OpenReview): void;
  onClose(): void;
}

/** The review of a proposal from the inbox. Closing it decides nothing. */
export function ProposalReview({ proposal, state, actions, onApplied, onClose }: Props): ReactNode {
  const words = useWords();
  const { t } = words;
  const { id, entry, draft, onDraft, send, decline, reload } = proposal;
  const { opened, error } = state;
  const sending = useTask();
  const declining = useTask();
  useEffect(() => {
    actions.reread({});
  }, [actions]);

  const onDecline = (): Promise<void> =>
    declining.run(async () => {
      await decline();
      onClose();
      const action = { label: t("edit.undo"), run: () => reopen(words, id, reload) };
      showToast({ text: t("proposals.put-away"), action });
    });
  const actionError = declining.error ?? sending.error;
  const failure = actionError !== undefined && <ErrorNotice error={actionError} />;

  const reviewOf = (shown: OpenReview): ReactNode => {
    const base = reviewPropsOf(state, shown, actions, onApplied);
    const view = {
      ...base,
      origin: entry ? bylineOf(words, entry) : "",
      failure: base.failure || failure,
      comments: {
        draft,
        onDraft,
        sent: entry?.comments.map(({ text }) => text),
        sending: sending.busy,
        onSend: () => sending.run(send),
      },
      dismissLabel: t("proposals.decline"),
      onDismiss: onDecline,
    };
    return shown.review.revision === 0 ? <NewTripView {...view} /> : <ReviewView {...view} />;
  };

  const isSettled = error instanceof ApiError && error.code === "not-waiting";
  const placeholder = (): ReactNode => {
    if (error === undefined) return <EmptyState icon={FileSearch} title={t("reviewing.reading")} />;
    if (isSettled) {
      const again = (): unknown => reopen(words, id, reload).then(() => actions.reread({}));
      const choices = (
        <>
          <Button icon={Undo2} onClick={again}>
            {t("proposals.reopen")}
          </Button>
          <Button variant="primary" onClick={onClose}>
            {t("reviewing.done")}
          </Button>
        </>
      );
      return (
        <EmptyState icon={Archive} title={entry?.title?.trim() || t("proposals.settled")} actions={choices}>
          <span role="alert">{describeError(words, error)}</span>
        </EmptyState>
      );
    }
    if (error instanceof ApiError && error.status === 404) return <ErrorNotice error={error} />;
    return (
      <>
        <Refusal error={error} onRetry={() => actions.reread({})}>
          <Button busy={declining.busy} onClick={onDecline}>
            {t("proposals.decline")}
          </Button>
        </Refusal>
        {failure}
      </>
    );
  };

  return (
    <Workspace title={t("proposals.review")} note={isSettled ? "" : t("proposals.waits")} onClose={onClose}>
      {opened ? reviewOf(opened) : <NarrowColumn>{placeholder()}</NarrowColumn>}
    </Workspace>
  );
}
