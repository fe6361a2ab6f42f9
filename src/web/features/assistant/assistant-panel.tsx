import { ClipboardCopy, CornerDownRight, Eraser, Settings2, Sparkles } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import type { AssistantRequest } from "../../../api/assistant.ts";
import { assistant } from "../../data/api/assistant.ts";
import type { Conversation } from "../../data/assistant/conversation.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useStore } from "../../data/store.ts";
import { useAssistantStatus } from "../../ui/assistant/use-assistant-status.ts";
import { AssistantSetup } from "../../ui/assistant-setup/assistant-setup.tsx";
import { Button, IconButton } from "../../ui/button.tsx";
import styles from "./assistant.module.css";
import { Frame } from "./frame.tsx";
import { RequestBox } from "./request-box.tsx";
import { Transcript } from "./transcript.tsx";
import { useProposalStates } from "./use-proposal-states.ts";

interface Props {
  conversation: Conversation;
  /** The trip and its open day. Without them, the assistant proposes a new trip. */
  about?: Pick<AssistantRequest, "trip" | "day">;
  /** The trip's newest revision. */
  revision?: number;
  examples: string[];
  isBeside?: boolean;
  /** Changes each time that the panel is asked for, which moves the focus to the box. */
  opening?: number;
  /** Sends the text in the box on opening, if there is a model. */
  sendsAtOnce?: boolean;
  /** Another way to work with agents, offered under the box. */
  alternative?: ReactNode;
  /** Awaited before each request. */
  prepare?(): Promise<unknown>;
  onCopyAndPaste(request: string): void;
  onAccepted?(): void;
  onClose(): void;
}

function Examples({ examples, onChoose }: { examples: string[]; onChoose(text: string): void }): ReactNode {
  const { t } = useWords();
  return (
    <ul className={styles.examples} aria-label={t("ask.examples")}>
      {examples.map((example) => (
        <li key={example}>
          <button type="button" onClick={() => onChoose(example)}>
            <CornerDownRight /> {example}
          </button>
        </li>
      ))}
    </ul>
  );
}

/** The conversation and its box. Without a model, the box leads to copy and paste. */
export function AssistantPanel(props: Props): ReactNode {
  const { conversation, about, revision, examples, isBeside = false, opening, sendsAtOnce, alternative } = props;
  const { prepare, onCopyAndPaste, onAccepted, onClose } = props;
  const { t } = useWords();
  const state = useStore(conversation);
  const { turns, typed, running, error, isStopped } = state;
  const status = useAssistantStatus().value;
  const hasNoModel = status?.configured === false;
  const [isSettingUp, setIsSettingUp] = useState(false);
  const field = useRef<HTMLTextAreaElement>(null);
  const proposalStates = useProposalStates(turns, about?.trip, revision);
  const newest = turns.findLast(({ proposal }) => proposal);
  const newestState = newest && proposalStates.get(newest.id);
  const waiting = newestState === "waiting" ? newest?.proposal : undefined;
  // The model is told what became of its last proposal. An accepted new trip has left this conversation.
  const last = about && newestState ? newest?.proposal : waiting;
  const isFresh = turns.length === 0 && !running && error === undefined && !isStopped;

  const ask = (): Promise<void> =>
    conversation.send(async (text, before, options) => {
      await prepare?.();
      const earlier = before.map((turn) => ({ text: turn.text, reply: turn.reply }));
      return assistant.ask({ ...about, text, earlier, proposal: last?.id }, options);
    });
  const send = (): unknown => typed.trim() && (hasNoModel ? onCopyAndPaste(typed.trim()) : ask());
  const choose = (example: string): void => {
    if (examples.includes(typed)) conversation.type(example);
    else conversation.suggest(example);
    field.current?.focus();
  };

  const isLoaded = status !== undefined;
  const onLoaded = useEffectEvent(() => sendsAtOnce && !hasNoModel && ask());
  useEffect(() => void (isLoaded && onLoaded()), [isLoaded]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: `opening` changes only to run this again
  useEffect(() => {
    const box = field.current;
    box?.setSelectionRange(box.value.length, box.value.length);
    if (isBeside) box?.focus();
  }, [isBeside, opening]);
  const previousState = useRef(newestState);
  const accepted = useEffectEvent(() => onAccepted?.());
  useEffect(() => {
    if (previousState.current === "waiting" && newestState === "accepted") accepted();
    previousState.current = newestState;
  }, [newestState]);

  const setUp = (): void => setIsSettingUp(true);
  const remedies = (
    <>
      <Button disabled={!typed.trim()} onClick={send}>
        {t("app.retry")}
      </Button>
      {status?.maySetUp && <Button onClick={setUp}>{t("header.assistant-setup")}</Button>}
      <Button variant="quiet" icon={ClipboardCopy} onClick={() => onCopyAndPaste(typed.trim())}>
        {t("ask.copy-instead")}
      </Button>
    </>
  );
  const placeholder = about ? "ask.placeholder" : "ask.placeholder-trip";
  const actions = (
    <div className={styles.composer}>
      <RequestBox
        field={field}
        text={typed}
        placeholder={t(waiting ? "ask.placeholder-revise" : placeholder)}
        sendLabel={t(hasNoModel ? "ask.continue" : "ask.send")}
        isRunning={running !== undefined}
        onType={conversation.type}
        onSend={send}
        onStop={conversation.stop}
      />
      <div className={styles.links}>
        {status?.configured && (
          <Button variant="quiet" icon={Settings2} title={t("header.assistant-setup")} onClick={setUp}>
            <span translate="no">{status.model}</span>
          </Button>
        )}
        {alternative}
        {turns.length > 0 && (
          <IconButton
            icon={Eraser}
            label={t("ask.clear")}
            disabled={running !== undefined}
            onClick={() => {
              conversation.clear();
              field.current?.focus();
            }}
          />
        )}
      </div>
    </div>
  );
  return (
    <>
      <Frame title={t(about ? "planner.ask" : "ask.title-trip")} {...{ isBeside, actions, onClose }}>
        {isFresh && (
          <>
            <p className={styles.note}>{t(about ? "ask.intro" : "ask.intro-trip")}</p>
            <Examples examples={examples} onChoose={choose} />
          </>
        )}
        {hasNoModel && (
          <div className={styles.noModel}>
            <p>{t(status.maySetUp ? "ask.no-model-owner" : "ask.no-model")}</p>
            {status.maySetUp && (
              <Button icon={Sparkles} onClick={setUp}>
                {t("ask.set-up")}
              </Button>
            )}
          </div>
        )}
        <Transcript {...{ state, proposalStates, remedies }} />
      </Frame>
      {isSettingUp && <AssistantSetup onClose={() => setIsSettingUp(false)} />}
    </>
  );
}
