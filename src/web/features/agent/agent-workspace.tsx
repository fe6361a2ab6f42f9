import { BookOpenText, GitCompareArrows, MapPlus, Plug, Repeat } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import guide from "../../../../handoff/chatgpt-trip-export.md?raw";
import { roundOf, saveRoundPart } from "../../data/agent-round.ts";
import { useDraft, useDraftState } from "../../data/drafts/use-draft.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useSession, useSessionState } from "../../data/sync/session-context.ts";
import { openModals } from "../../ui/dialogs/modal.tsx";
import type { Sources } from "../../ui/files/sources.ts";
import { Collapsible } from "../../ui/forms/collapsible.tsx";
import { ChatSteps } from "../../ui/review/chat-steps.tsx";
import { CopyButton } from "../../ui/review/copy-button.tsx";
import { DocumentReview } from "../../ui/review/document-review.tsx";
import { Handoff } from "../../ui/review/handoff.tsx";
import { NewTripGuide } from "../../ui/review/new-trip-guide.tsx";
import { ReplyInput, withContinuation } from "../../ui/review/reply-input.tsx";
import { ExampleOffer, type TripReview, UndoOffer, useTripReview } from "../../ui/review/trip-review.tsx";
import { Step } from "../../ui/review/workspace.tsx";
import { Notice } from "../../ui/status/notice.tsx";
import { Background } from "./background.tsx";
import { RoundSteps } from "./round-steps.tsx";
import { Tabs } from "./tabs.tsx";

const TABS = [
  { id: "round", icon: Repeat },
  { id: "changes", icon: GitCompareArrows },
  { id: "new", icon: MapPlus },
  { id: "background", icon: BookOpenText },
] as const;
type TabId = (typeof TABS)[number]["id"];

type Reply = Pick<TripReview, "state" | "actions">;

function NewTripSteps(reply: Reply): ReactNode {
  const { t } = useWords();
  return (
    <>
      <NewTripGuide number={1} />
      <Step number={2} title={t("agent.new-step")}>
        <p>{t("agent.new-hint")}</p>
        <ReplyInput {...reply} chooseLabel={t("agent.choose-trip")} pasteLabel={t("reviewing.paste")} />
      </Step>
    </>
  );
}

function ConnectOffer(): ReactNode {
  const { t } = useWords();
  const address = `${location.origin}/mcp`;
  return (
    <Notice icon={Plug} action={<CopyButton text={() => address}>{t("along.copy-address")}</CopyButton>}>
      {t("agent.connect", { address })}
    </Notice>
  );
}

/** The review of the round trip's result. The result's text is stored in the browser as it changes. */
function useResult(onClose: () => void): TripReview {
  const tripId = useSessionState(({ trip }) => trip.id);
  const [kept] = useState(() => roundOf(tripId).get().result);
  const review = useTripReview({ trip: useSession().slug, only: "result", kept, draftName: "result" }, onClose);
  const { text, fileName } = review.state;
  useEffect(() => {
    const { result } = roundOf(tripId).get();
    if (text !== result.text || fileName !== result.fileName) saveRoundPart(tripId, "result", { text, fileName });
  }, [tripId, text, fileName]);
  return review;
}

interface Props {
  /** Opens on the round trip tab, instead of the changes tab. */
  roundTrip?: boolean;
  onClose(): void;
}

/** The tabs for working with an agent by copy and paste. Each tab keeps its reply while another is shown. */
export function AgentWorkspace({ roundTrip, onClose }: Props): ReactNode {
  const words = useWords();
  const { t } = words;
  const [tab, setTab] = useState<TabId>(roundTrip ? "round" : "changes");
  const result = useResult(onClose);
  const draft = useDraft("chat-request");
  const [request, setRequest] = useDraftState(draft, "text", "");
  const changes = useTripReview({ trip: useSession().slug, draftName: "changes" }, () => {
    draft.discard();
    onClose();
  });
  const askForChanges = (typed: string): void => {
    if (typed.trim() !== "") setRequest(typed);
    setTab("changes");
  };
  const newTrip = useTripReview({ draftName: "new-trip" }, onClose);
  const openAsChanges = (source: Sources): Promise<void> => {
    setTab("changes");
    return changes.actions.open(source);
  };

  const shown = { round: result, changes, new: newTrip, background: changes }[tab];
  const { state, onApplied } = shown;
  // A stray paste or drop must not close an editor that is open on top.
  const openUnlessEditing: typeof openAsChanges = async (source) =>
    openModals.get().length > 1 ? undefined : openAsChanges(source);
  const actions =
    tab === "background"
      ? { ...shown.actions, open: openUnlessEditing }
      : withContinuation(words, state, shown.actions);
  return (
    <DocumentReview
      title={t(tab === "changes" ? "reviewing.title" : "ask.round-trip")}
      onDismiss={tab === "changes" ? undefined : actions.leave}
      {...{ state, actions, onApplied, onClose }}
    >
      <Tabs<TabId>
        label={t("agent.tabs")}
        tabs={TABS.map(({ id, icon }) => ({ id, icon, label: t(`agent.tab.${id}`), hint: t(`agent.tab.${id}-hint`) }))}
        chosen={tab}
        onChoose={setTab}
      >
        <UndoOffer />
        {(tab === "round" || tab === "changes") && <ExampleOffer onTry={openAsChanges} />}
        {tab === "round" && <RoundSteps {...{ state, actions }} onChangeSet={askForChanges} />}
        {tab === "changes" && (
          <ChatSteps {...{ request, state, actions }} onRequest={setRequest}>
            <Collapsible title={t("agent.chat-tpnote")}>
              <Handoff />
            </Collapsible>
          </ChatSteps>
        )}
        {tab === "new" && <NewTripSteps {...{ state, actions }} />}
        {tab === "background" && <Background guide={guide} />}
        {(tab === "round" || tab === "changes") && <ConnectOffer />}
      </Tabs>
    </DocumentReview>
  );
}
