import type { ReactNode } from "react";
import guide from "../../../../handoff/chatgpt-trip-export.md?raw";
import { useWords } from "../../data/settings/settings.tsx";
import { MarkdownButtons } from "../markdown-buttons.tsx";
import { Step } from "./workspace.tsx";

/** Offers the instructions with which a chatbot writes a whole trip. */
export function NewTripGuide({ number }: { number?: number }): ReactNode {
  const { t } = useWords();
  return (
    <Step number={number} title={t("agent.guide-step")}>
      <p>{t("agent.guide-hint")}</p>
      <MarkdownButtons
        text={guide}
        fileName="chatgpt-trip-export.md"
        copyLabel={t("agent.copy-guide")}
        downloadLabel={t("agent.download-guide")}
      />
    </Step>
  );
}
