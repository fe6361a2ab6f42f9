import { Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import { conversationOf } from "../../data/assistant/conversation.ts";
import { useOpen } from "../../data/overlay.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useSession } from "../../data/sync/session-context.ts";
import { Button, type Look } from "../button.tsx";

/** Opens the assistant with `request` in its box, for the person to change or send. */
export function AskButton({ request, variant }: { request: string } & Pick<Look, "variant">): ReactNode {
  const { t } = useWords();
  const open = useOpen();
  const session = useSession();
  const ask = (): void => {
    conversationOf(session.getState().trip.id).suggest(request);
    open({ kind: "assistant" });
  };
  return (
    <Button edits variant={variant} icon={Sparkles} onClick={ask}>
      {t("planner.ask")}
    </Button>
  );
}
