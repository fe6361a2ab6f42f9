import { type ReactNode, useState } from "react";
import { parseClock } from "../../trip/calendar.ts";
import { useWords } from "../settings/settings.tsx";
import { type FieldProps, TextField } from "./field.tsx";
import { parseDuration } from "./parse-duration.ts";
import { useValidity } from "./use-validity.ts";

interface MinutesProps extends FieldProps {
  value: number | undefined;
  /** Called only with what could be read. `undefined` is an empty field. */
  onChange(minutes: number | undefined): void;
  required?: boolean;
  placeholder?: string;
}

interface Notation {
  parse(text: string): number | undefined;
  format(minutes: number): string;
  problem: string;
}

/** Text that cannot be read stays as it was typed, and holds back the form. */
function MinutesField({ value, onChange, parse, format, problem, ...field }: MinutesProps & Notation): ReactNode {
  const [typed, setTyped] = useState<string>();
  const text = typed ?? (value === undefined ? "" : format(value));
  const accepts = (entry: string): boolean => (entry.trim() === "" ? !field.required : parse(entry) !== undefined);
  const readable = typed === undefined ? value !== undefined || !field.required : accepts(typed);
  const { error, input } = useValidity(readable ? undefined : problem);
  return (
    <TextField
      {...field}
      {...input}
      value={text}
      error={error ?? field.error}
      onChange={(entry) => {
        setTyped(entry);
        if (accepts(entry)) onChange(parse(entry));
      }}
      onBlur={() => (readable ? setTyped(undefined) : input.onBlur())}
    />
  );
}

/** A time of day, in minutes after midnight. */
export function TimeField(props: MinutesProps): ReactNode {
  const words = useWords();
  const problem = words.t("input.bad-time", { morning: 9 * 60 + 30, afternoon: 14 * 60 });
  return <MinutesField {...props} parse={parseClock} format={words.time} problem={problem} />;
}

export function DurationField(props: MinutesProps): ReactNode {
  const { t, duration } = useWords();
  return <MinutesField {...props} parse={parseDuration} format={duration} problem={t("input.bad-duration")} />;
}
