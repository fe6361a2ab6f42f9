import type { ReactNode } from "react";
import { useWords } from "../../data/settings/settings.tsx";
import { useSession } from "../../data/sync/session-context.ts";
import { ChatSteps } from "./chat-steps.tsx";
import { DocumentReview } from "./document-review.tsx";
import { withContinuation } from "./reply-input.tsx";
import { useTripReview } from "./trip-review.tsx";

interface Props {
  /** What the traveller has asked for so far. */
  request: string;
  /** The open day, which is sent in full if the request names no other. */
  dayId?: string;
  onRequest(text: string): void;
  /** Called in place of `onClose` after the reply's changes are applied. */
  onApplied(): void;
  onClose(): void;
}

/** A full-window screen that takes a request about the open trip to any chat, and reviews the pasted reply. */
export function CopyAndPaste({ request, dayId, onRequest, onApplied: afterApplying, onClose }: Props): ReactNode {
  const words = useWords();
  const { state, onApplied, ...review } = useTripReview(
    { trip: useSession().slug, draftName: "changes" },
    afterApplying,
  );
  const actions = withContinuation(words, state, review.actions);
  return (
    <DocumentReview
      title={words.t("agent.chat-title")}
      onDismiss={actions.leave}
      {...{ state, actions, onApplied, onClose }}
    >
      <ChatSteps {...{ request, dayId, onRequest, state, actions }} />
    </DocumentReview>
  );
}
