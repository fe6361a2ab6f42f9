import { Sparkles } from "lucide-react";
import { type FormEvent, type ReactNode, useId } from "react";
import { conversationOf } from "../../data/assistant/conversation.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useStore } from "../../data/store.ts";
import { Button } from "../../ui/button.tsx";
import fields from "../../ui/fields/field.module.css";
import { isComposing } from "../../ui/is-composing.ts";
import styles from "./new-trip-bar.module.css";

/** The home page's line for describing a new trip. It holds the same text as the assistant's box. */
export function NewTripBar({ onOpen }: { onOpen(sendsAtOnce: boolean): void }): ReactNode {
  const { t } = useWords();
  const id = useId();
  const conversation = conversationOf();
  const { typed, turns, running } = useStore(conversation);
  const hasRequest = typed.trim() !== "" && !running;
  const isUnfinished = running !== undefined || (turns.length > 0 && !turns.at(-1)?.proposal);
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    // Once a trip has been proposed, a sentence typed here is about another.
    if (hasRequest && !isUnfinished) conversation.clear();
    onOpen(hasRequest);
  };
  return (
    <form className={styles.bar} onSubmit={submit}>
      <label htmlFor={id}>{t("ask.title-trip")}</label>
      <input
        id={id}
        className={fields.control}
        autoComplete="off"
        enterKeyHint="send"
        placeholder={t("ask.example.family")}
        value={typed}
        onChange={(event) => conversation.type(event.target.value)}
        onKeyDown={(event) => event.key === "Enter" && isComposing(event.nativeEvent) && event.preventDefault()}
      />
      <Button type="submit" variant={hasRequest ? "primary" : "secondary"} icon={Sparkles}>
        {t(!hasRequest && isUnfinished ? "ask.resume" : "ask.plan-it")}
      </Button>
    </form>
  );
}
