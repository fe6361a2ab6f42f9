import { type ReactNode, useState } from "react";
import { LIMITS } from "../../../trip/limits.ts";
import { addDays, clockOf, DAY_MINUTES, dayOffsetOf, daysBetween } from "../../../trip/time/dates.ts";
import { dateAt, formatInstant, instantOf, minutesAt, parseInstant } from "../../../trip/time/zone.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { FieldRow } from "../../ui/fields/field.tsx";
import { TimeField, WholeDateField } from "../../ui/fields/time-fields.tsx";
import { zoneTitle } from "../../ui/trip/zone-words.ts";

interface ClockDateProps {
  label: string;
  /** The date from whose midnight the clock time counts. */
  date: string;
  value: number;
  onChange(minutes: number): void;
}

/** The date of a stop's or note's fixed time, which may differ from its day's date. */
export function ClockDateField({ label, date, value, onChange }: ClockDateProps): ReactNode {
  const { t } = useWords();
  return (
    <WholeDateField
      required
      label={label}
      value={addDays(date, dayOffsetOf(value))}
      problem={Math.abs(value) > LIMITS.minutes ? t("editor.too-far", { limit: LIMITS.days }) : undefined}
      onChange={(chosen = date) => onChange(daysBetween(date, chosen) * DAY_MINUTES + clockOf(value))}
    />
  );
}

interface InstantProps {
  dateLabel: string;
  timeLabel: string;
  zone: string;
  /** The date to assume when only a time is typed. */
  usualDate: string | undefined;
  problem?: string;
  /** Shown under the date. */
  note?: string;
  value: string | undefined;
  onChange(instant: string | undefined): void;
}

/** Date and time fields for an optional instant in a time zone. Emptying the date clears it. */
export function InstantFields(props: InstantProps): ReactNode {
  const { dateLabel, timeLabel, zone, usualDate, problem, note, value, onChange } = props;
  const words = useWords();
  const { t } = words;
  // A time that was typed before any date.
  const [waiting, setWaiting] = useState<number>();
  const instant = parseInstant(value ?? "");
  const date = instant === undefined ? undefined : dateAt(instant, zone);
  const clock = instant !== undefined && date ? minutesAt(instant, date, zone) : waiting;
  const put = (on: string | undefined, at = 0): void => onChange(on && formatInstant(instantOf(on, at, zone), zone));
  return (
    <FieldRow>
      <WholeDateField
        label={dateLabel}
        hint={note}
        value={date}
        problem={date === undefined && clock !== undefined ? t("editor.date-needed") : problem}
        onChange={(chosen) => {
          setWaiting(undefined);
          put(chosen, clock);
        }}
      />
      <TimeField
        label={timeLabel}
        hint={zoneTitle(words, zone)}
        value={clock}
        onChange={(typed) => {
          setWaiting(typed);
          if (date || typed !== undefined) put(date ?? usualDate, typed);
        }}
      />
    </FieldRow>
  );
}
