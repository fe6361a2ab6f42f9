import { ArrowUp, Square } from "lucide-react";
import type { KeyboardEvent, ReactNode, RefObject } from "react";
import { useWords } from "../../data/settings/settings.tsx";
import { Button } from "../../ui/button.tsx";
import { isComposing } from "../../ui/is-composing.ts";
import styles from "./assistant.module.css";

interface Props {
  field: RefObject<HTMLTextAreaElement | null>;
  text: string;
  placeholder: string;
  sendLabel: string;
  isRunning: boolean;
  onType(text: string): void;
  onSend(): void;
  onStop(): void;
}

/** Enter sends the request, and Shift+Enter starts a new line. */
export function RequestBox(props: Props): ReactNode {
  const { field, text, placeholder, sendLabel, isRunning, onType, onSend, onStop } = props;
  const { t } = useWords();
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || event.shiftKey || isComposing(event.nativeEvent)) return;
    event.preventDefault();
    onSend();
  };
  return (
    <div className={styles.box}>
      <textarea
        ref={field}
        // On a phone the keyboard would cover the examples and the reply.
        data-autofocus={matchMedia("(hover: hover)").matches || undefined}
        rows={2}
        enterKeyHint="send"
        aria-label={t("ask.request")}
        placeholder={placeholder}
        value={text}
        onChange={(event) => onType(event.target.value)}
        onKeyDown={onKeyDown}
      />
      <Button
        variant={isRunning ? "secondary" : "primary"}
        icon={isRunning ? Square : ArrowUp}
        disabled={!isRunning && text.trim() === ""}
        // The second click of a double click on Send must not stop the request.
        onClick={({ detail }) => (isRunning ? detail < 2 && onStop() : onSend())}
      >
        {isRunning ? t("ask.stop") : sendLabel}
      </Button>
    </div>
  );
}
