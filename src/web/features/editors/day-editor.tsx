import type { ReactNode } from "react";
import { save } from "../../../trip/edits/basic.ts";
import { daysInNextZone, setDaysZone } from "../../../trip/edits/set-zone.ts";
import { DEFAULT_START } from "../../../trip/queries.ts";
import type { Day } from "../../../trip/trip.ts";
import { useDraftState, useRecordDraft } from "../../data/drafts/use-draft.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { usePlan } from "../../data/sync/session-context.ts";
import { Checkbox, FieldRow, TextArea, TextField } from "../../ui/fields/field.tsx";
import { TimeField, WholeDateField } from "../../ui/fields/time-fields.tsx";
import { ZoneField } from "../../ui/fields/zone/zone-field.tsx";
import { Collapsible } from "../../ui/forms/collapsible.tsx";
import { EditorPanel, focusFirst } from "../../ui/forms/editor-panel.tsx";
import { useFormRecord } from "../../ui/forms/form-record.ts";
import { useEdit } from "../../ui/trip/use-edit.ts";
import { zoneTitle } from "../../ui/trip/zone-words.ts";
import { DayCopy } from "./day-copy.tsx";
import { StayFields, useStayForm } from "./stay-editor.tsx";

export function DayEditor({ seen, onClose }: { seen: Day; onClose(): void }): ReactNode {
  const words = useWords();
  const { t, time, longDay, date: formatDate } = words;
  const plan = usePlan();
  const { edit } = useEdit();
  const draft = useRecordDraft("days", seen.id);
  const copy = useFormRecord(draft, seen);
  const { value: day, set, text } = copy;
  const stay = useStayForm(draft, seen);
  const [zone, setZone] = useDraftState(draft, "zone", seen.zone);
  const [carries, setCarries] = useDraftState(draft, "carries", false);
  const [converts, setConverts] = useDraftState(draft, "converts", false);

  const isRezoned = zone !== seen.zone;
  const later = isRezoned ? daysInNextZone(plan, seen.id).filter((other) => other.zone === seen.zone) : [];
  const rezoned = isRezoned ? [seen, ...(carries ? later : [])] : [];
  const operations = [
    ...save("days", seen, day),
    ...stay.operations,
    ...setDaysZone(plan, rezoned, zone, converts ? "instants" : "clocks"),
  ];
  const { name, nights } = stay.copy.value;

  return (
    <EditorPanel
      draft={draft}
      title={longDay(seen.date)}
      changed={operations.length > 0}
      onSave={() => edit(operations)}
      onClose={onClose}
    >
      <TextField {...focusFirst(seen.title === "")} label={t("planner.day.title")} {...text("title")} />
      <FieldRow>
        <TextField label={t("editor.day.location")} hint={t("editor.day.location-hint")} {...text("location")} />
        <TimeField
          label={t("planner.day.start")}
          hint={t("planner.day.start-hint")}
          placeholder={time(DEFAULT_START)}
          value={day.start}
          onChange={(start) => set({ start })}
        />
      </FieldRow>
      <TextArea label={t("planner.day.description")} {...text("description")} />
      <Collapsible title={t("kind.stay")} summary={name && t("editor.stay.summary", { name, count: nights })}>
        <StayFields form={stay} />
      </Collapsible>
      <DayCopy copy={copy} />
      <Collapsible title={t("editor.day.when")} summary={`${formatDate(day.date)} · ${zoneTitle(words, zone)}`}>
        <WholeDateField
          required
          label={t("editor.date")}
          hint={t("editor.day.date-hint")}
          value={day.date}
          onChange={(date) => set({ date })}
        />
        <ZoneField label={t("planner.zone")} value={zone} onChange={setZone} />
        {later.length > 0 && (
          <Checkbox
            label={t("editor.journey.carry", { count: later.length, zone })}
            checked={carries}
            onChange={setCarries}
          />
        )}
        {isRezoned && (
          <Checkbox
            label={t("editor.day.convert")}
            hint={t("editor.day.convert-hint")}
            checked={converts}
            onChange={setConverts}
          />
        )}
      </Collapsible>
    </EditorPanel>
  );
}
