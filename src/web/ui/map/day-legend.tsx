import { type ReactNode, useEffect, useRef } from "react";
import type { DaySchedule } from "../../../schedule/timing/day-schedule.ts";
import { useWords } from "../../data/settings/settings.tsx";
import styles from "./day-legend.module.css";
import { DayMark, dayAccent } from "./day-mark.tsx";

export interface NumberedDay {
  /** The day's number in the trip, which also decides its colour. */
  number: number;
  schedule: DaySchedule;
}

export interface DayChoice {
  days: readonly NumberedDay[];
  /** The id of the day to bring forward. Without one, all days are shown alike. */
  chosenId: string | undefined;
  onChoose(dayId: string | undefined): void;
}

/** The legend of a `DaysMap`, which also chooses its day. It needs no map, so it works without WebGL. */
export function DayLegend({ days, chosenId, onChoose }: DayChoice): ReactNode {
  const { t, day: dayText } = useWords();
  const chosen = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (chosenId) chosen.current?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [chosenId]);
  return (
    <fieldset className={styles.legend} aria-label={t("map.legend")}>
      <button type="button" aria-pressed={chosenId === undefined} onClick={() => onChoose(undefined)}>
        {t("map.all-days")}
      </button>
      {days.map(({ number, schedule: { day } }) => (
        <button
          key={day.id}
          ref={day.id === chosenId ? chosen : undefined}
          type="button"
          style={dayAccent(number)}
          aria-label={t("map.day", { number, date: day.date })}
          aria-pressed={day.id === chosenId}
          onClick={() => onChoose(day.id)}
        >
          <DayMark number={number} />
          {dayText(day.date)}
        </button>
      ))}
    </fieldset>
  );
}
