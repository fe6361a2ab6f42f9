import { Copy, Download, Lock } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { LONGEST_REQUEST, OPENING } from "../../../api/chat-request.ts";
import { daysMentioned } from "../../../formats/proposal/days-mentioned.ts";
import { joinWithDots } from "../../../messages/formatting.ts";
import { daysOf } from "../../../trip/queries.ts";
import { api } from "../../data/api/client.ts";
import { useTask } from "../../data/api/use-task.ts";
import { useRoute } from "../../data/router.tsx";
import { useWords } from "../../data/settings/settings.tsx";
import { useSession, useSessionState } from "../../data/sync/session-context.ts";
import { Button } from "../button.tsx";
import { Checkbox, TextArea } from "../fields/field.tsx";
import { download } from "../files/download.ts";
import { Collapsible } from "../forms/collapsible.tsx";
import { Notice } from "../status/notice.tsx";
import { ErrorNotice } from "../status/problem-list.tsx";
import { showToast } from "../status/toast.tsx";
import styles from "./chat-steps.module.css";
import { copyPendingText } from "./copy-button.tsx";
import { ReplyInput } from "./reply-input.tsx";
import type { DocumentActions, DocumentState } from "./use-document-review.ts";
import { Step } from "./workspace.tsx";

/** Says what a copied request or file leaves out. */
export function PrivacyNote(): ReactNode {
  return (
    <p className={styles.privacy}>
      <Lock />
      {useWords().t("agent.privacy")}
    </p>
  );
}

const MOST_DAYS_NAMED = 5;

function DayChoice({ chosen, onTick }: { chosen: string[]; onTick(id: string, isTicked: boolean): void }): ReactNode {
  const { t, say, day: dateOf } = useWords();
  const days = daysOf(useSessionState(({ trip }) => trip.plan));
  const dates = days.flatMap(({ id, date }) => (chosen.includes(id) ? dateOf(date) : []));
  const isListed = dates.length > 0 && dates.length <= MOST_DAYS_NAMED;
  if (days.length === 0) return null;
  return (
    <Collapsible
      title={t("agent.chat-days")}
      summary={isListed ? say(dates) : t("count.days", { count: dates.length })}
    >
      <p>{t("agent.chat-days-hint")}</p>
      <div className={styles.days}>
        {days.map(({ id, date, title }, i) => (
          <Checkbox
            key={id}
            label={joinWithDots(t("agent.chat-day", { number: i + 1 }), dateOf(date))}
            hint={title || undefined}
            checked={chosen.includes(id)}
            onChange={(isTicked) => onTick(id, isTicked)}
          />
        ))}
      </div>
    </Collapsible>
  );
}

function CopyRequest({ request, days }: { request: string; days: string[] }): ReactNode {
  const { t } = useWords();
  const session = useSession();
  const copying = useTask();
  const saving = useTask();
  const fetchText = async (): Promise<string> => {
    await session.flush();
    return (await api.chatRequest(session.slug, { request, days })).text;
  };
  const copy = async (): Promise<void> => {
    const copied = await copyPendingText(fetchText());
    showToast(copied ? { text: t("reviewing.copied") } : { text: t("agent.not-copied"), tone: "bad" });
  };
  const save = async (): Promise<void> =>
    download(new File([await fetchText()], `${session.slug}.request.txt`, { type: "text/plain" }));
  return (
    <>
      <div className={styles.buttons}>
        <Button variant="primary" icon={Copy} busy={copying.busy} onClick={() => copying.run(copy)}>
          {t("agent.chat-copy")}
        </Button>
        <Button icon={Download} busy={saving.busy} onClick={() => saving.run(save)}>
          {t("agent.chat-download")}
        </Button>
      </div>
      <ErrorNotice error={copying.error ?? saving.error} />
    </>
  );
}

interface Props {
  request: string;
  onRequest(text: string): void;
  /** The day to send if the request names none. By default, the one in the page's address. */
  dayId?: string;
  state: DocumentState;
  actions: DocumentActions;
  /** Another way to give a chat the trip, shown in the second step. */
  children?: ReactNode;
}

/** The steps of asking any chat for changes: write a request, copy it with the days concerned, and paste the reply. */
export function ChatSteps({ request, onRequest, dayId, state, actions, children }: Props): ReactNode {
  const { t } = useWords();
  const plan = useSessionState(({ trip }) => trip.plan);
  const route = useRoute();
  const openDayId = dayId ?? (route.page === "planner" ? route.dayId : undefined);
  // The person's own ticks override the guess, which goes on following the request's words.
  const [ticks, setTicks] = useState<ReadonlyMap<string, boolean>>(new Map());
  const mentioned = useMemo(() => daysMentioned(plan, request, openDayId), [plan, request, openDayId]);
  const chosen = daysOf(plan).flatMap((day) => ((ticks.get(day.id) ?? mentioned.includes(day)) ? day.id : []));
  // The clipboard still holds the request if copying the reply failed.
  const isOwnRequest = state.text.startsWith(OPENING) && !state.text.includes("```");
  return (
    <>
      <Step number={1} title={t("agent.request-step")}>
        <TextArea
          label={t("agent.chat-request")}
          hint={t("agent.request-hint")}
          placeholder={t("agent.request-example")}
          maxLength={LONGEST_REQUEST}
          value={request}
          onChange={onRequest}
        />
        <DayChoice chosen={chosen} onTick={(id, isTicked) => setTicks(new Map(ticks).set(id, isTicked))} />
      </Step>
      <Step number={2} title={t("agent.chat-step")}>
        <p>{t("agent.chat-hint")}</p>
        <CopyRequest request={request} days={chosen} />
        <PrivacyNote />
        {children}
      </Step>
      <Step number={3} title={t("reviewing.answer")}>
        {isOwnRequest && (
          <Notice tone="warn" alert>
            {t("agent.chat-own")}
          </Notice>
        )}
        <ReplyInput
          state={isOwnRequest ? { ...state, error: undefined } : state}
          actions={actions}
          chooseLabel={t("reviewing.choose")}
          pasteLabel={t("reviewing.paste")}
        />
      </Step>
    </>
  );
}
