import { type ReactNode, useMemo } from "react";
import type { DayPosition } from "../../../trip/edits/stop-form.ts";
import { type DayEntry, entriesOf } from "../../../trip/queries.ts";
import type { Plan } from "../../../trip/trip.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Select } from "../fields/field.tsx";
import { dayOptions } from "../trip/day-names.ts";

interface Props {
  plan: Plan;
  /** Ids of the stops and notes being moved, which are left out of the positions. */
  moving: string[];
  /** For a note that is not in the plan yet: it cannot be a candidate. */
  daysOnly?: boolean;
  value: DayPosition;
  onChange(position: DayPosition): void;
}

/** Fields to choose a day (or the candidates) and a position in it. */
export function PositionFields({ plan, moving, daysOnly, value, onChange }: Props): ReactNode {
  const words = useWords();
  const { t } = words;
  const othersIn = (dayId: string | null): DayEntry[] =>
    entriesOf(plan, dayId ?? undefined).filter(({ record }) => !moving.includes(record.id));
  const others = othersIn(value.dayId);
  const onlyNotes = daysOnly || (moving.length > 0 && moving.every((id) => plan.notes.has(id)));
  const days = useMemo(() => dayOptions(words, plan), [words, plan]);
  return (
    <>
      <Select
        label={t("planner.position.day")}
        value={value.dayId ?? ""}
        options={onlyNotes ? days : [...days, { value: "", label: t("planner.candidates") }]}
        onChange={(dayId) => onChange({ dayId: dayId || null, index: othersIn(dayId || null).length })}
      />
      <Select
        label={t("planner.position.label")}
        value={String(Math.min(value.index, others.length))}
        options={[
          { value: "0", label: t("planner.position.first") },
          ...others.map(({ record }, i) => ({
            value: String(i + 1),
            label: t("planner.position.after", { label: record.title || t("label.untitled") }),
          })),
        ]}
        onChange={(index) => onChange({ ...value, index: Number(index) })}
      />
    </>
  );
}
