import type { ReactNode } from "react";
import { nameProblem } from "../../../trip/edits/places.ts";
import type { Area, Place, Plan } from "../../../trip/trip.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { TextField } from "../fields/field.tsx";
import { useValidity } from "../fields/use-validity.ts";

interface Props {
  plan: Plan;
  table: "places" | "areas";
  record: Place | Area;
  label: string;
  hint?: string;
  "data-autofocus"?: true;
  onChange(name: string): void;
}

/** A missing or duplicate name blocks the form's submission. */
export function NameField({ plan, table, record, ...field }: Props): ReactNode {
  const { say } = useWords();
  const problem = nameProblem(plan, table, record.id, record.name);
  const { input, error } = useValidity(problem && say(problem));
  // Validate on submit, not on blur: the message would move the button that is being pressed.
  return <TextField {...field} {...input} onBlur={undefined} error={error} value={record.name} />;
}
