import { useMemo, useRef } from "react";
import type { InboxEntry } from "../../../api/inbox.ts";
import type { Words } from "../../../messages/words.ts";
import { api } from "../../data/api/client.ts";
import { describeError } from "../../data/api/errors.ts";
import { useDraft, useDraftState } from "../../data/drafts/use-draft.ts";
import { randomId } from "../../data/random-id.ts";
import type { Reviewer } from "../../ui/review/use-document-review.ts";
import { showToast } from "../../ui/status/toast.tsx";

/** A fetched list of proposals. If a reload fails, the last list stays. */
export interface Inbox {
  /** Waiting proposals come first. */
  entries: InboxEntry[];
  reload(): Promise<void>;
}

/** An unsent comment. A retry reuses its request id, so it is not posted twice. */
interface Unsent {
  text: string;
  requestId: string;
}

export interface Proposal {
  id: string;
  /** Undefined until the inbox has loaded, and for a proposal too old to be listed. */
  entry?: InboxEntry;
  reviewer: Reviewer;
  draft: string;
  onDraft(text: string): void;
  /** Sends the comment, if there is one. Applying and declining do that first. */
  send(): Promise<void>;
  decline(): Promise<void>;
  reload(): Promise<void>;
}

export function reopen(words: Words, id: string, reload: Inbox["reload"]): Promise<unknown> {
  return api.reopenProposal(id).then(reload, (error) => showToast({ text: describeError(words, error), tone: "bad" }));
}

/** The actions on one proposal: comment, accept and decline. */
export function useProposal({ entries, reload }: Inbox, id: string): Proposal {
  const formDraft = useDraft(`comment.${id}`);
  const [unsent, setUnsent] = useDraftState<Unsent | undefined>(formDraft, "comment", undefined);
  const latest = useRef(unsent);
  const { reviewer, send, decline } = useMemo(() => {
    const send = async (): Promise<void> => {
      const comment = latest.current;
      if (!comment?.text.trim()) return;
      await api.commentOn(id, comment);
      await reload();
      if (latest.current !== comment) return;
      latest.current = undefined;
      formDraft.discard();
      setUnsent(undefined);
    };
    const settle = async <T>(work: () => Promise<T>): Promise<T> => {
      await send();
      return work().finally(reload);
    };
    const reviewer: Reviewer = {
      review: ({ timeZone }) => api.reviewProposal(id, { timeZone }),
      import: ({ timeZone, requestId, accept }) =>
        settle(() => api.acceptProposal(id, { timeZone, requestId, accept })),
    };
    return { reviewer, send, decline: async () => void (await settle(() => api.declineProposal(id))) };
  }, [id, reload, formDraft, setUnsent]);
  const onDraft = (text: string): void => {
    latest.current = text === "" ? undefined : { text, requestId: randomId() };
    setUnsent(latest.current);
  };
  const draft = unsent?.text ?? "";
  return { id, entry: entries.find((entry) => entry.id === id), reviewer, draft, onDraft, send, decline, reload };
}
