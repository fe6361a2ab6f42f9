import { type ReactNode, useState } from "react";
import { addNote, dayPositionOf, pinForClock, reviseNote } from "../../../trip/edits/stop-form.ts";
import { equal } from "../../../trip/json.ts";
import { NOTE_KINDS } from "../../../trip/records/kinds.ts";
import { changedFields } from "../../../trip/records/values.ts";
import type { Note } from "../../../trip/trip.ts";
import { useDraftState, useRecordDraft } from "../../data/drafts/use-draft.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { usePlan } from "../../data/sync/session-context.ts";
import { FieldRow, Select, TextArea, TextField } from "../../ui/fields/field.tsx";
import { TimeField } from "../../ui/fields/time-fields.tsx";
import { useValidity } from "../../ui/fields/use-validity.ts";
import { Collapsible } from "../../ui/forms/collapsible.tsx";
import { EditorPanel, focusFirst } from "../../ui/forms/editor-panel.tsx";
import { useFormRecord } from "../../ui/forms/form-record.ts";
import { PositionFields } from "../../ui/forms/position-fields.tsx";
import { StopField } from "../../ui/forms/stop-field.tsx";
import { useEdit } from "../../ui/trip/use-edit.ts";
import { ClockDateField } from "./clock-fields.tsx";

export function NoteEditor({ seen, isNew, onClose }: { seen: Note; isNew?: true; onClose(): void }): ReactNode {
  const { t } = useWords();
  const plan = usePlan();
  const { edit } = useEdit();
  const draft = useRecordDraft("notes", seen.id, isNew, seen.dayId);
  const { value: note, set, text } = useFormRecord(draft, seen);
  const [firstPosition] = useState(() => dayPositionOf(plan, seen));
  const [position, setPosition] = useDraftState(draft, "spot", firstPosition);
  const name = useValidity(`${note.title}${note.body ?? ""}`.trim() === "" ? t("editor.note.empty") : undefined);
  const moved = equal(position, firstPosition) ? undefined : position;
  const date = plan.days.get(position.dayId ?? "")?.date;
  const label = seen.title || t(`kind.${seen.kind}`);

  const save = (): Promise<boolean> => {
    if (isNew) return edit(addNote(plan, note, position));
    const done = date && position.dayId !== seen.dayId ? t("planner.moved", { label, date }) : undefined;
    return edit(reviseNote(plan, seen, note, moved), done);
  };
  const remove = (): Promise<boolean> =>
    edit([{ op: "remove", table: "notes", id: seen.id }], t("planner.removed", { label }));
  return (
    <EditorPanel
      draft={draft}
      title={t(isNew ? "editor.note.add" : "editor.note.edit")}
      changed={changedFields(seen, note).length > 0 || moved !== undefined}
      onSave={save}
      onDelete={isNew ? undefined : remove}
      onClose={onClose}
    >
      <TextField
        {...name.input}
        onBlur={undefined}
        {...focusFirst(isNew)}
        label={t("planner.stop.title")}
        error={name.error}
        {...text("title")}
      />
      <TextArea label={t("editor.note.body")} {...text("body")} />
      <FieldRow>
        <Select
          label={t("planner.stop.kind")}
          value={note.kind}
          options={NOTE_KINDS.map((value) => ({ value, label: t(`kind.${value}`) }))}
          onChange={(kind) => set({ kind })}
        />
        <TimeField
          label={t("editor.time")}
          hint={t("editor.note.time-hint")}
          value={note.time}
          onChange={(clock) => set({ time: clock === undefined ? clock : pinForClock(clock, seen.time, undefined) })}
        />
      </FieldRow>
      <PositionFields daysOnly plan={plan} moving={[seen.id]} value={position} onChange={setPosition} />
      <Collapsible title={t("editor.more")} summary={plan.stops.get(note.parentId ?? "")?.title}>
        {date && note.time !== undefined && (
          <ClockDateField label={t("editor.date")} date={date} value={note.time} onChange={(time) => set({ time })} />
        )}
        <StopField label={t("editor.parent")} value={note.parentId} onChange={(parentId) => set({ parentId })} />
      </Collapsible>
    </EditorPanel>
  );
}
