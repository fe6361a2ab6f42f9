import type { ReactNode } from "react";
import { numberedDays } from "../../../schedule/day-numbers.ts";
import { save } from "../../../trip/edits/basic.ts";
import type { Meal } from "../../../trip/records/preparation.ts";
import { changedFields } from "../../../trip/records/values.ts";
import { useRecordDraft } from "../../data/drafts/use-draft.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { usePlan, useSessionState } from "../../data/sync/session-context.ts";
import { Select, TextArea, TextField } from "../../ui/fields/field.tsx";
import { parseNumber } from "../../ui/fields/parse-number.ts";
import { ParsedField } from "../../ui/fields/parsed-field.tsx";
import { useValidity } from "../../ui/fields/use-validity.ts";
import { EditorPanel, focusFirst } from "../../ui/forms/editor-panel.tsx";
import { useFormRecord } from "../../ui/forms/form-record.ts";
import { usePendingPlaces } from "../../ui/forms/use-pending-places.ts";
import { PlacesField } from "../../ui/places/places-field.tsx";
import { useEdit } from "../../ui/trip/use-edit.ts";

export function MealEditor({ seen, isNew, onClose }: { seen: Meal; isNew?: true; onClose(): void }): ReactNode {
  const { t, day: formatDay } = useWords();
  const draft = useRecordDraft("meals", seen.id, isNew);
  const places = usePendingPlaces(draft, usePlan());
  const { edit } = useEdit();
  const { value: meal, set, text } = useFormRecord(draft, seen);
  const name = useValidity(meal.title.trim() === "" ? t("problem.name-needed") : undefined);
  const days = numberedDays(useSessionState(({ trip }) => trip));
  const numbers = [...new Set([...days.keys(), seen.dayNumber])].sort((a, b) => a - b);
  const options = numbers.map((number) => {
    const date = days.get(number)?.date;
    return { value: String(number), label: `${t("planner.day", { number })}${date ? ` · ${formatDay(date)}` : ""}` };
  });
  const remove = (): Promise<boolean> =>
    edit([{ op: "remove", table: "meals", id: seen.id }], t("planner.removed", { label: seen.title }));
  return (
    <EditorPanel
      draft={draft}
      title={t(isNew ? "meals.add" : "meals.edit")}
      changed={changedFields(seen, meal).length > 0}
      onSave={() =>
        edit([...places.add(...(meal.candidateIds ?? [])), ...save("meals", isNew ? undefined : seen, meal)])
      }
      onDelete={isNew ? undefined : remove}
      onClose={onClose}
    >
      <TextField
        {...name.input}
        onBlur={undefined}
        {...focusFirst(isNew)}
        label={t("place.name")}
        placeholder={t("meals.name-example")}
        error={name.error}
        {...text("title")}
      />
      <TextField label={t("meals.subtitle")} {...text("subtitle")} />
      <Select
        label={t("planner.position.day")}
        value={String(meal.dayNumber)}
        options={options}
        onChange={(number) => set({ dayNumber: Number(number) })}
      />
      <ParsedField
        label={t("meals.budget")}
        inputMode="decimal"
        value={meal.budget}
        parse={(typed) => parseNumber(typed.replace(/^\s*[A-Z]{0,3}\p{Sc}|[\p{Sc}元円]\s*$/gu, ""))}
        format={String}
        unreadable={t("editor.bad-number")}
        onChange={(budget) => set({ budget })}
      />
      <PlacesField
        label={t("meals.candidates")}
        places={places}
        fresh={{ kind: "meal" }}
        dayId={days.get(meal.dayNumber)?.id}
        value={[...new Set([...(meal.candidateIds ?? []), ...(meal.chosenIds ?? [])])]}
        onChange={(ids) => set({ candidateIds: ids, chosenIds: meal.chosenIds?.filter((id) => ids.includes(id)) })}
      />
      <TextArea rows={2} label={t("meals.preferences")} {...text("preferences")} />
      <TextArea rows={2} label={t("meals.notes")} {...text("notes")} />
    </EditorPanel>
  );
}
