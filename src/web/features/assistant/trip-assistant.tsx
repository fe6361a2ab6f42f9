import { Repeat } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { conversationOf } from "../../data/assistant/conversation.ts";
import { useOpen } from "../../data/overlay.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useStore } from "../../data/store.ts";
import { useSession, useSessionState } from "../../data/sync/session-context.ts";
import { Button } from "../../ui/button.tsx";
import { CopyAndPaste } from "../../ui/review/copy-and-paste.tsx";
import { AssistantPanel } from "./assistant-panel.tsx";
import { examplesFor } from "./examples.ts";
import { useIsWide } from "./frame.tsx";

interface Props {
  dayId: string | undefined;
  opening: number;
  onClose(): void;
}

/** The assistant in the planner. */
export function TripAssistant({ dayId, opening, onClose }: Props): ReactNode {
  const words = useWords();
  const open = useOpen();
  const session = useSession();
  const { id, plan } = useSessionState(({ trip }) => trip);
  const revision = useSessionState((state) => state.revision);
  const isBeside = useIsWide();
  const examples = useMemo(() => examplesFor(words, plan, dayId), [words, plan, dayId]);
  const conversation = conversationOf(id);
  const { typed } = useStore(conversation);
  const [isCopying, setIsCopying] = useState(false);
  // A sheet would hide what has just changed.
  const onAccepted = isBeside ? undefined : onClose;
  const openRoundTrip = (): void => {
    onClose();
    open({ kind: "review", roundTrip: true });
  };
  return (
    <>
      <AssistantPanel
        {...{ conversation, revision, examples, isBeside, opening, onAccepted, onClose }}
        about={{ trip: session.slug, day: dayId }}
        alternative={
          <Button variant="quiet" icon={Repeat} title={words.t("ask.round-trip-hint")} onClick={openRoundTrip}>
            {words.t("ask.round-trip")}
          </Button>
        }
        prepare={() => session.flush()}
        onCopyAndPaste={() => setIsCopying(true)}
      />
      {isCopying && (
        <CopyAndPaste
          request={typed}
          dayId={dayId}
          onRequest={conversation.type}
          onApplied={() => {
            conversation.type("");
            onClose();
          }}
          onClose={() => setIsCopying(false)}
        />
      )}
    </>
  );
}
