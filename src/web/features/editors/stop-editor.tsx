import { type ReactNode, useState } from "react";
import {
  draftOf,
  hasDetails,
  hasEnds,
  movedTo,
  previewOf,
  saveDraft,
  withBooked,
  withDefaultSpot,
} from "../../../schedule/timing/stop-draft.ts";
import { nameProblem, placeAfter, visitsTo } from "../../../trip/edits/places.ts";
import { withPlace, withZones } from "../../../trip/edits/stop-form.ts";
import { equal } from "../../../trip/json.ts";
import { isPublicTransport } from "../../../trip/margins.ts";
import { KINDS } from "../../../trip/records/kinds.ts";
import { changedFields } from "../../../trip/records/values.ts";
import type { Place, Stop } from "../../../trip/trip.ts";
import { useDraftState, useRecordDraft } from "../../data/drafts/use-draft.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { usePlan } from "../../data/sync/session-context.ts";
import { Checkbox, FieldRow, Select, TextArea, TextField } from "../../ui/fields/field.tsx";
import { useValidity } from "../../ui/fields/use-validity.ts";
import { EditorPanel, focusFirst } from "../../ui/forms/editor-panel.tsx";
import { formRecordOf } from "../../ui/forms/form-record.ts";
import { PlaceField } from "../../ui/forms/place-field.tsx";
import { PositionFields } from "../../ui/forms/position-fields.tsx";
import { usePendingPlaces } from "../../ui/forms/use-pending-places.ts";
import { useEdit } from "../../ui/trip/use-edit.ts";
import { useStopActions } from "../../ui/trip/use-stop-actions.ts";
import { AboutPlace } from "./about-place.tsx";
import { MarginFields } from "./margin-fields.tsx";
import { StopExtras } from "./stop-extras.tsx";
import { StopOptions } from "./stop-options.tsx";
import { JourneyTimes, type StopForm, VisitTimes } from "./stop-times.tsx";
import { ModeField } from "./travel-fields.tsx";
import { zoneAt } from "./zone-at.ts";

/** Asks whether a changed name, kind or duration should also apply to the stop's place. */
function ApplyToPlaceField({ form: { plan, seen, draft } }: { form: StopForm }): ReactNode {
  const { t } = useWords();
  const place = plan.places.get(seen.placeId ?? "");
  if (!place) return undefined;
  const count = visitsTo(plan, place).filter(({ id }) => id !== seen.id).length;
  const { reach } = draft.value;
  return (
    <Select
      label={t("editor.reach")}
      hint={t(`editor.reach.${reach}-hint`, { name: place.name })}
      value={reach}
      options={[
        { value: "one", label: t("editor.reach.one") },
        { value: "every", label: count > 0 ? t("editor.reach.every", { count }) : t("editor.reach.place") },
        { value: "detach", label: t("editor.reach.detach") },
      ]}
      onChange={(chosen) => draft.set({ reach: chosen })}
    />
  );
}

interface Props {
  seen: Stop;
  isNew?: boolean;
  /** Where in its day a new stop goes, if not at the end. */
  index?: number;
  onClose(): void;
}

/** Edits a copy of the stop and its related records. Saving is one edit that contains only the changed fields. */
export function StopEditor({ seen, isNew, index, onClose }: Props): ReactNode {
  const { t, say } = useWords();
  const formDraft = useRecordDraft("stops", seen.id, isNew, seen.dayId, seen.title);
  const places = usePendingPlaces(formDraft, usePlan());
  const { plan } = places;
  const { edit } = useEdit();
  const { follow, remove } = useStopActions();
  const [first] = useState(() => draftOf(plan, seen, index));
  const [typed, setValue] = useDraftState(formDraft, "stop", first);
  const value = withDefaultSpot(plan, typed);
  const draft = formRecordOf(value, (values) => setValue((held) => ({ ...held, ...values })));
  const stop = formRecordOf(draft.value.stop, (values) => draft.set({ stop: { ...draft.value.stop, ...values } }));
  const preview = previewOf(plan, seen, draft.value);
  const form: StopForm = { plan, seen, draft, stop, preview };

  const isJourney = preview.isJourney;
  const hasBooking = draft.value.bookings.some(hasDetails);
  const bookedHint = t(hasBooking ? "planner.stop.has-booking" : "planner.stop.booked-hint");
  const fixedAt = stop.value.pin === undefined ? preview.stop.pin : undefined;
  const shared = isNew ? undefined : placeAfter(plan, seen, preview.stop);
  const taken = shared && draft.value.reach === "every" && nameProblem(plan, "places", shared.id, shared.name);
  const untitled = stop.value.title.trim() === "" && (isNew || seen.title !== stop.value.title);
  const takenError = taken ? say(taken) : undefined;
  const name = useValidity(untitled ? t("planner.stop.title-needed") : takenError);
  const zone = stop.value.zone ?? preview.inheritedZone;

  const changed = changedFields(seen, preview.stop).length > 0 || !equal(first, { ...typed, stop: seen });

  const choosePlace = async (end: "placeId" | "endPlaceId", place: Place | undefined): Promise<void> => {
    places.keep(place);
    const placed = withPlace(plan, stop.value, end, place, isNew ? seen : undefined);
    stop.set(placed);
    if (!place || !hasEnds(placed)) return;
    const [from, to] = await Promise.all(
      [placed.placeId, placed.endPlaceId].map((id = "") => zoneAt(id === place.id ? place : plan.places.get(id))),
    );
    const found = { from, to, inherited: preview.inheritedZone };
    setValue((held) => (held.stop[end] === place.id ? { ...held, stop: withZones(held.stop, end, found) } : held));
  };
  const save = async (): Promise<boolean> => {
    const added = places.add(preview.stop.placeId, preview.stop.endPlaceId);
    if (!(await edit([...added, ...saveDraft(plan, first, draft.value, isNew)]))) return false;
    follow(seen.id);
    return true;
  };

  return (
    <EditorPanel
      draft={formDraft}
      title={t(isNew ? "planner.add-stop" : "planner.edit-stop")}
      submit={isNew ? t("planner.stop.add") : undefined}
      changed={changed}
      onSave={save}
      onDelete={isNew ? undefined : () => remove(seen)}
      onClose={onClose}
    >
      <TextField
        {...name.input}
        // No error on blur: choosing a place next will fill in the title.
        onBlur={undefined}
        {...focusFirst(isNew)}
        label={t("planner.stop.title")}
        error={name.error}
        {...stop.text("title")}
      />
      {!isJourney && (
        <PlaceField
          dayId={preview.day?.id}
          name={stop.value.title}
          plan={plan}
          value={stop.value.placeId}
          onChange={(place) => choosePlace("placeId", place)}
        />
      )}
      <FieldRow>
        <Select
          label={t("planner.stop.kind")}
          value={stop.value.kind}
          options={KINDS.map((value) => ({
            value,
            label: t(value === "travel" ? "editor.kind.travel" : `kind.${value}`),
          }))}
          onChange={(kind) => stop.set({ kind })}
        />
        {isJourney && <ModeField {...stop} />}
      </FieldRow>
      {isJourney ? <JourneyTimes form={form} onPlace={choosePlace} /> : <VisitTimes form={form} />}
      {isPublicTransport(preview.stop) && <MarginFields form={form} />}
      {shared && <ApplyToPlaceField form={form} />}
      <PositionFields
        plan={plan}
        moving={[seen.id]}
        value={draft.value.spot}
        onChange={(spot) => setValue(movedTo(spot, value, preview))}
      />
      <Checkbox
        label={t("planner.booked")}
        hint={fixedAt === undefined ? bookedHint : t("editor.booked.fixes", { time: fixedAt })}
        checked={draft.value.bookings.length > 0 || stop.value.booked === true}
        disabled={hasBooking}
        onChange={(booked) => setValue(withBooked(first, value, booked))}
      />
      <TextArea label={t("planner.stop.details")} {...stop.text("details")} />
      {!isJourney && <AboutPlace place={plan.places.get(stop.value.placeId ?? "")} changed={changed} />}
      <StopExtras
        plan={plan}
        copy={draft}
        preview={preview}
        setting={{ date: preview.day?.date, zone, endZone: preview.stop.endZone ?? zone }}
      />
      <StopOptions form={form} />
    </EditorPanel>
  );
}
