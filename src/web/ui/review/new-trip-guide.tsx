import type { ReactNode } from "react";
import guide from "../../../../handoff/chatgpt-trip-export.md?raw";
import { useWords } from "../../data/settings/settings.tsx";
import { MarkdownButtons } from "../markdown-buttons.tsx";
import { Step } from "./workspace.tsx";

/** Offers the instructions with which a chatbot writes a whole trip, followed by the `request` if there is one. */
export function NewTripGuide({ number, request }: { number?: number; request?: string }): ReactNode {
  const { t } = useWords();
  return (
    <Step number={number} title={t("agent.guide-step")}>
      <p>{t("agent.guide-hint")}</p>
      {request && <p>{t("ask.guide-includes", { request })}</p>}
      <MarkdownButtons
        text={request ? `${guide}\n${t("ask.guide-request", { request })}\n` : guide}
        fileName="chatgpt-trip-export.md"
        copyLabel={t("agent.copy-guide")}
        downloadLabel={t("agent.download-guide")}
      />
    </Step>
  );
}
