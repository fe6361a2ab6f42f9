import { Scissors } from "lucide-react";
import { type ReactNode, useDeferredValue, useEffect, useMemo, useRef, useState } from "react";
import { completeReply, cutOffAt } from "../../../formats/json/continuation.ts";
import type { Words } from "../../../messages/words.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Button } from "../button.tsx";
import { TextArea } from "../fields/field.tsx";
import { Notice } from "../status/notice.tsx";
import { dismissToast, showToast } from "../status/toast.tsx";
import { CopyButton } from "./copy-button.tsx";
import { DocumentInput } from "./document-input.tsx";
import styles from "./reply-input.module.css";
import { SeamQuestion } from "./seam-question.tsx";
import type { DocumentActions, DocumentState } from "./use-document-review.ts";

/** Wraps the actions so that text pasted after a truncated reply is appended to it, instead of replacing it. */
export function withContinuation({ t }: Words, { text }: DocumentState, actions: DocumentActions): DocumentActions {
  const open: DocumentActions["open"] = async (source, options) => {
    if (typeof source !== "string") return actions.open(source, options);
    const isRest = source !== text && cutOffAt(text) !== undefined;
    const joined = isRest ? completeReply(text, source) : completeReply(source);
    if (isRest && !joined) return void showToast({ text: t("agent.stray"), tone: "bad" });
    if (isRest) dismissToast();
    if (!joined?.options) return actions.open(joined?.json ?? source);
    // The join is ambiguous, so put the text in its field, where `SeamQuestion` asks how to join it.
    if (isRest) actions.typeFollowUp(source);
    else actions.type(source);
  };
  return { ...actions, open };
}

interface Props {
  reply: string;
  end: string;
  more: string;
  onMore(text: string): void;
  /** The error from the last attempt to review the reply. A new one moves the focus to this field. */
  refusal: unknown;
  onJoin(text: string): void;
}

const NO_CHOICES: readonly number[] = [];

function Continuation({ reply, end, more, onMore, refusal, onJoin }: Props): ReactNode {
  const { t } = useWords();
  // The person's choices are discarded when either text changes.
  const [answered, setAnswered] = useState({ reply, more, choices: NO_CHOICES });
  const choices = answered.reply === reply && answered.more === more ? answered.choices : NO_CHOICES;
  const options = useMemo(() => completeReply(reply, more, choices)?.options, [reply, more, choices]);
  const question = useRef<HTMLFieldSetElement>(null);
  const [misfit, setMisfit] = useState(false);
  const [isJoined, setJoined] = useState(false);
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    if (refusal !== undefined) field.current?.focus();
  }, [refusal]);
  const join = (chosen: readonly number[]): void => {
    const joined = completeReply(reply, more, chosen);
    setMisfit(!joined);
    if (!joined) return;
    if (joined.options) {
      setAnswered({ reply, more, choices: chosen });
      question.current?.focus();
      return;
    }
    onMore("");
    setJoined(true);
    onJoin(joined.json);
  };
  return (
    <div className={styles.continuation}>
      <Notice tone="warn" icon={Scissors} alert>
        {t(isJoined ? "agent.cut-again" : "agent.cut")}
        <code className={styles.end}>…{end}</code>
      </Notice>
      <TextArea
        ref={field}
        label={t("agent.continuation")}
        error={misfit ? t("agent.misfit") : undefined}
        className={styles.json}
        rows={4}
        spellCheck={false}
        value={more}
        onChange={onMore}
      />
      {options && <SeamQuestion ref={question} options={options} onChoose={(index) => join([...choices, index])} />}
      <div className={styles.buttons}>
        <CopyButton text={() => t("agent.go-on", { end })}>{t("agent.copy-go-on")}</CopyButton>
        <Button variant={options ? "secondary" : "primary"} disabled={more.trim() === ""} onClick={() => join(choices)}>
          {t("agent.join")}
        </Button>
      </div>
    </div>
  );
}

/** An agent's reply, chosen or pasted. One that was cut off asks for the rest. */
export function ReplyInput(props: Parameters<typeof DocumentInput>[0]): ReactNode {
  const { state, actions } = props;
  const text = useDeferredValue(state.text);
  const end = useMemo(() => cutOffAt(text), [text]);
  const onJoin = (joined: string): void => void (cutOffAt(joined) ? actions.type(joined) : actions.open(joined));
  return (
    <>
      <div className={styles.json}>
        {/* Hide the parse error of a truncated reply, since `Continuation` explains it. */}
        <DocumentInput
          {...props}
          isAside={end !== undefined}
          state={end === undefined ? state : { ...state, error: undefined }}
        />
      </div>
      {end !== undefined && (
        <Continuation
          reply={state.text}
          more={state.followUp}
          onMore={actions.typeFollowUp}
          end={end}
          refusal={state.error}
          onJoin={onJoin}
        />
      )}
    </>
  );
}
