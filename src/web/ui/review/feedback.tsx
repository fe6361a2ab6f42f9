import { Send } from "lucide-react";
import { type ReactNode, use } from "react";
import { type Feedback, feedbackText } from "../../../messages/feedback.ts";
import { withoutSecrets } from "../../../trip/privacy/masking.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { SessionContext } from "../../data/sync/session-context.ts";
import { Button } from "../button.tsx";
import { TextArea } from "../fields/field.tsx";
import { CopyButton } from "./copy-button.tsx";
import styles from "./feedback.module.css";

const LONGEST_COMMENT = 5_000;

/** The user's comments on a proposal. They can be sent only for a proposal in the inbox. */
export interface Comments {
  draft: string;
  onDraft(text: string): void;
  sent?: readonly string[];
  sending?: boolean;
  onSend?(): void;
}

export function allOf(comments: Comments | undefined): string[] {
  return comments ? [...(comments.sent ?? []), comments.draft] : [];
}

/** Copies feedback for an agent. With `inFooter` it is hidden on a phone, which has one under the comment. */
export function FeedbackButton({ feedback, inFooter }: { feedback(): Feedback; inFooter?: boolean }): ReactNode {
  const words = useWords();
  const session = use(SessionContext);
  const text = (): string => {
    const { plan = null, published = null } = session?.getState().trip ?? {};
    return withoutSecrets([plan, published], feedbackText(words, feedback())) || words.t("feedback.none");
  };
  return (
    <CopyButton className={inFooter ? styles.wide : undefined} text={text}>
      {words.t("feedback.copy")}
    </CopyButton>
  );
}

export function CommentBox({ comments, feedback }: { comments: Comments; feedback(): Feedback }): ReactNode {
  const { t } = useWords();
  const { draft, onDraft, sent = [], sending, onSend } = comments;
  return (
    <div className={styles.comments}>
      {sent.length > 0 && (
        <ul aria-label={t("feedback.sent")}>
          {sent.map((text, i) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: two may read alike, and the list only grows
            <li key={i}>{text}</li>
          ))}
        </ul>
      )}
      <TextArea
        label={t("feedback.comment")}
        hint={t(onSend ? "feedback.comment-read" : "feedback.comment-copied")}
        rows={2}
        maxLength={LONGEST_COMMENT}
        value={draft}
        onChange={onDraft}
      />
      <div className={styles.buttons}>
        {onSend && (
          <Button icon={Send} busy={sending} disabled={draft.trim() === ""} onClick={onSend}>
            {t("feedback.send")}
          </Button>
        )}
        <span className={styles.narrow}>
          <FeedbackButton feedback={feedback} />
        </span>
      </div>
    </div>
  );
}
