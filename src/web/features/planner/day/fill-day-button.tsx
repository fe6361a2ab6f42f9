import type { ReactNode } from "react";
import type { Day } from "../../../../trip/trip.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import { AskButton } from "../../../ui/assistant/ask-button.tsx";

/** Offers the assistant on an empty day. */
export function FillDayButton({ day }: { day: Day }): ReactNode {
  const { t, longDay } = useWords();
  return <AskButton request={t("ask.example.fill-day", { day: longDay(day.date) })} />;
}
