import type { ReactNode } from "react";
import { isDate, parseClock } from "../../../trip/time/dates.ts";
import { parseDuration } from "../../../trip/time/duration.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { ParsedField, type ValueProps } from "./parsed-field.tsx";

/** A time of day, in minutes after midnight. */
export function TimeField(props: ValueProps<number>): ReactNode {
  const words = useWords();
  const unreadable = words.t("input.bad-time", { morning: 9 * 60 + 30, afternoon: 14 * 60 });
  return <ParsedField {...props} parse={parseClock} format={words.time} unreadable={unreadable} />;
}

export function DurationField(props: ValueProps<number>): ReactNode {
  const { t, duration } = useWords();
  return <ParsedField {...props} parse={parseDuration} format={duration} unreadable={t("input.bad-duration")} />;
}

/** Unlike `DateField`, it never reports a date with a half-typed year, so its value is safe to calculate with. */
export function WholeDateField(props: ValueProps<string>): ReactNode {
  const { t } = useWords();
  const parse = (text: string): string | undefined => (isDate(text) ? text : undefined);
  return <ParsedField {...props} type="date" parse={parse} format={String} unreadable={t("editor.bad-date")} />;
}
