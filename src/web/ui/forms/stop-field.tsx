import type { ReactNode } from "react";
import { daysOf, stopsOf } from "../../../trip/queries.ts";
import { matcher } from "../../../trip/text/search.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { usePlan } from "../../data/sync/session-context.ts";
import { ComboField, type Suggestion } from "../fields/combo-field.tsx";

interface Props {
  label: string;
  /** The id of a stop to leave out of the suggestions. */
  except?: string;
  value: string | undefined;
  onChange(id: string | undefined): void;
}

/** One of the trip's stops or candidates, or none. */
export function StopField({ label, except, value, onChange }: Props): ReactNode {
  const { t, day: formatDay } = useWords();
  const plan = usePlan();
  const search = (query: string): Suggestion[] => {
    const matches = matcher(query);
    return [...daysOf(plan), undefined].flatMap((day) =>
      stopsOf(plan, day?.id)
        .filter(({ id, title }) => id !== except && matches(title))
        .map(({ id, title }) => ({
          value: id,
          label: title,
          detail: day ? formatDay(day.date) : t("planner.candidates"),
        })),
    );
  };
  return (
    <ComboField
      label={label}
      placeholder={t("editor.no-stop")}
      chosen={plan.stops.get(value ?? "")?.title ?? ""}
      search={search}
      onChoose={onChange}
      onClear={() => onChange(undefined)}
    />
  );
}
