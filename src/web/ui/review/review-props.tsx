import type { EditReply } from "../../../api/wire.ts";
import { ErrorNotice } from "../status/problem-list.tsx";
import type { NewTripViewProps } from "./new-trip-view.tsx";
import type { DocumentActions, DocumentState, OpenReview } from "./use-document-review.ts";

/** The props that both review views take from the document's state. */
export function reviewPropsOf(
  { busy, error, options }: DocumentState,
  opened: OpenReview,
  actions: DocumentActions,
  onApplied: (reply: EditReply, opened: OpenReview) => void,
): Omit<NewTripViewProps, "origin" | "comments" | "onDismiss"> {
  const { review, trip, selected, revised, request } = opened;
  return {
    ...{ review, trip, selected, revised },
    zone: request.timeZone,
    busy: busy !== undefined,
    failure: error !== undefined && <ErrorNotice error={error} />,
    controls: { request, options, busy: busy !== undefined, onReread: actions.reread },
    onSelect: actions.select,
    onZone: (timeZone) => actions.reread({ timeZone }),
    onApply: async () => {
      const reply = await actions.apply();
      if (reply) onApplied(reply, opened);
    },
  };
}
