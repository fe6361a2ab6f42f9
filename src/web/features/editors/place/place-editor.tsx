import { type ReactNode, useState } from "react";
import { bestPosition, isOuting } from "../../../../schedule/optimise/fit.ts";
import { create, withoutBlankRows } from "../../../../trip/edits/basic.ts";
import { removePlace, revisePlace, visitsTo } from "../../../../trip/edits/places.ts";
import type { DayPosition } from "../../../../trip/edits/stop-form.ts";
import { compareText } from "../../../../trip/queries.ts";
import { KINDS } from "../../../../trip/records/kinds.ts";
import { changedFields, tidy } from "../../../../trip/records/values.ts";
import { areaName } from "../../../../trip/text/labels.ts";
import type { Area, Place } from "../../../../trip/trip.ts";
import { visitLength } from "../../../../trip/visit-length.ts";
import { useDraftState, useRecordDraft } from "../../../data/drafts/use-draft.ts";
import { randomId } from "../../../data/random-id.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import { usePlan } from "../../../data/sync/session-context.ts";
import { Checkbox, FieldRow, Select, TextArea } from "../../../ui/fields/field.tsx";
import { DurationField } from "../../../ui/fields/time-fields.tsx";
import { EditorPanel, focusFirst } from "../../../ui/forms/editor-panel.tsx";
import { useFormRecord } from "../../../ui/forms/form-record.ts";
import { PositionFields } from "../../../ui/forms/position-fields.tsx";
import { NameField } from "../../../ui/places/name-field.tsx";
import { priorityControl } from "../../../ui/places/priority.ts";
import { usePlaceActions } from "../../../ui/places/use-place-actions.ts";
import { useEdit } from "../../../ui/trip/use-edit.ts";
import { AboutDraft } from "./about-draft.tsx";
import { HoursField } from "./hours-field.tsx";
import { LocationFields } from "./location-fields.tsx";
import { PlaceDetails } from "./place-details.tsx";

interface Props {
  seen: Place;
  isNew?: boolean;
  /** The open day, to which a new place may be added. */
  dayId?: string;
  onClose(): void;
}

/** Edits a copy of the place. Saving is one edit, which also updates the stops at that place. */
export function PlaceEditor({ seen, isNew, dayId, onClose }: Props): ReactNode {
  const words = useWords();
  const { t, duration } = words;
  const plan = usePlan();
  const { edit } = useEdit();
  const draft = useRecordDraft("places", seen.id, isNew, seen.name);
  const { keep, insert } = usePlaceActions();
  const copy = useFormRecord(draft, seen);
  const { value: place, set } = copy;
  const [blankArea] = useState<Area>(() => ({ id: randomId(), name: "" }));
  const [area = blankArea, setArea] = useDraftState<Area | undefined>(draft, "area", undefined);
  const [position, setPosition] = useDraftState<DayPosition | undefined>(draft, "spot", undefined);
  const revised = tidy(withoutBlankRows(place));
  const count = visitsTo(plan, seen).length;
  const areas = [...plan.areas.values()].sort((a, b) => compareText(a.name, b.name));

  const save = (): Promise<boolean> => {
    const first = place.areaId === area.id ? [create("areas", area)] : [];
    if (!isNew) return edit([...first, ...revisePlace(plan, seen, revised)]);
    return position ? insert(revised, position, first) : keep(revised, first);
  };
  const remove = (): Promise<boolean> => edit(removePlace(plan, seen), t("place.removed", { label: seen.name }));
  return (
    <EditorPanel
      draft={draft}
      title={t(isNew ? "pool.new" : "place.edit")}
      submit={isNew ? t("place.save-new") : undefined}
      changed={changedFields(seen, revised).length > 0}
      onSave={save}
      onDelete={isNew ? undefined : remove}
      onClose={onClose}
    >
      <NameField
        plan={plan}
        table="places"
        record={place}
        {...focusFirst(seen.name === "")}
        label={t("place.name")}
        hint={count > 0 ? t("place.linked", { count }) : undefined}
        onChange={(name) => set({ name })}
      />
      <AboutDraft plan={plan} draft={place} />
      <FieldRow>
        <Select
          label={t("place.kind")}
          value={place.kind}
          options={KINDS.map((value) => ({ value, label: t(`kind.${value}`) }))}
          onChange={(kind) => set({ kind })}
        />
        <DurationField
          label={t("place.duration")}
          placeholder={duration(visitLength({ ...place, duration: undefined }))}
          value={place.duration}
          onChange={(minutes) => set({ duration: minutes })}
        />
      </FieldRow>
      {isOuting(plan, place) && <Select label={t("planning.priority")} {...priorityControl(words, place, set)} />}
      <Select
        label={t("place.area")}
        hint={place.areaId && t("place.area-hint")}
        value={place.areaId ?? ""}
        options={[
          { value: "", label: t("place.area-none") },
          ...areas.map((one) => ({ value: one.id, label: areaName(one) })),
          { value: area.id, label: t("place.area-new") },
        ]}
        onChange={(areaId) => {
          set({ areaId: areaId || undefined });
          if (areaId === area.id) setArea(area);
        }}
      />
      {place.areaId === area.id && (
        <NameField
          plan={plan}
          table="areas"
          record={area}
          label={t("place.area-name")}
          onChange={(name) => setArea({ ...area, name })}
        />
      )}
      {isNew && (
        <Checkbox
          label={t("place.schedule")}
          checked={position !== undefined}
          onChange={(checked) => setPosition(checked ? bestPosition(plan, dayId, place) : undefined)}
        />
      )}
      {position && <PositionFields plan={plan} moving={[]} value={position} onChange={setPosition} />}
      <LocationFields plan={plan} place={place} dayId={dayId} onChange={set} />
      <HoursField plan={plan} place={place} dayId={dayId} onChange={(hours) => set({ hours })} />
      <TextArea label={t("place.notes")} {...copy.text("notes")} />
      <PlaceDetails {...copy} />
    </EditorPanel>
  );
}
