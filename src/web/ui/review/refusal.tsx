import type { ReactNode } from "react";
import type { Key } from "../../../messages/catalogue.ts";
import { ApiError, Unreachable } from "../../data/api/errors.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Button } from "../button.tsx";
import { ErrorNotice } from "../status/problem-list.tsx";
import styles from "./document-input.module.css";
import { FeedbackButton } from "./feedback.tsx";
import { isForPeople } from "./reading/ask-agent.tsx";
import type { ReviewOptions } from "./use-document-review.ts";

export const AS_COPY: ReviewOptions = { copy: true, trip: undefined };

/** Error codes that can be resolved by reviewing the document again with other options. */
const REMEDIES = new Map<string, { label: Key & `reviewing.remedy.${string}`; options: ReviewOptions }>([
  ["other-trip", { label: "reviewing.remedy.other-trip", options: { trip: undefined } }],
  ["wrong-packet", { label: "reviewing.remedy.wrong-packet", options: { only: undefined, trip: undefined } }],
  ["weekday-mismatch", { label: "reviewing.remedy.weekdays", options: { correctWeekdays: true } }],
  ["no-itinerary", { label: "reviewing.remedy.columns", options: { columns: {} } }],
  ["trip-in-bin", { label: "reviewing.remedy.copy", options: AS_COPY }],
]);

interface Props {
  error: unknown;
  /** False for a document that cannot be a trip of its own. */
  canCopy?: boolean;
  /** No agent wrote such a file, so there is no feedback to copy. */
  isBinary?: boolean;
  /** Reviews the document again with other options. Without it, no remedy is offered. */
  onReread?(options: ReviewOptions): void;
  onRetry?(): void;
  /** Further actions. */
  children?: ReactNode;
}

/** Explains why a document was refused, and offers a remedy if there is one. */
export function Refusal({
  error,
  canCopy = true,
  isBinary,
  onReread,
  onRetry = () => onReread?.({}),
  children,
}: Props): ReactNode {
  const { t } = useWords();
  const remedy = error instanceof ApiError ? REMEDIES.get(error.code) : undefined;
  return (
    <div className={styles.refusal}>
      <ErrorNotice error={error} />
      <div className={styles.buttons}>
        {remedy && onReread && (canCopy || !remedy.options.copy) && (
          <Button variant="primary" onClick={() => onReread(remedy.options)}>
            {t(remedy.label)}
          </Button>
        )}
        {error instanceof Unreachable && <Button onClick={onRetry}>{t("app.retry")}</Button>}
        {error instanceof ApiError && !isBinary && !isForPeople(error) && (
          <FeedbackButton feedback={() => ({ refusal: error })} />
        )}
        {children}
      </div>
    </div>
  );
}
