import { CircleHelp } from "lucide-react";
import type { ReactNode } from "react";
import { uncheckedNote } from "../../../schedule/findings/unchecked.ts";
import type { DaySchedule } from "../../../schedule/timing/day-schedule.ts";
import { useHolidays } from "../../data/holiday-data.ts";
import { useWords } from "../../data/settings/settings.tsx";
import styles from "./unchecked.module.css";

/** A quiet line that says what the checks could not tell about these days. */
export function Unchecked({ days }: { days: readonly DaySchedule[] }): ReactNode {
  const { say } = useWords();
  useHolidays();
  const note = uncheckedNote(days);
  return (
    note && (
      <p className={styles.unchecked}>
        <CircleHelp aria-hidden />
        {say(note)}
      </p>
    )
  );
}
