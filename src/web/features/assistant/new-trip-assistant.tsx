import type { ReactNode } from "react";
import { conversationOf } from "../../data/assistant/conversation.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { AssistantPanel } from "./assistant-panel.tsx";

const EXAMPLES = ["family", "weekend", "road"] as const;

interface Props {
  sendsAtOnce: boolean;
  onCopyAndPaste(request: string): void;
  onClose(): void;
}

/** The assistant on the home page. */
export function NewTripAssistant(props: Props): ReactNode {
  const { t } = useWords();
  const examples = EXAMPLES.map((name) => t(`ask.example.${name}`));
  return <AssistantPanel {...props} conversation={conversationOf()} examples={examples} />;
}
