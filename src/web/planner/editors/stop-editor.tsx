import { Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { scheduleDay } from "../../../schedule/schedule.ts";
import { addDays, dayOffsetOf } from "../../../trip/calendar.ts";
import { stopAt } from "../../../trip/edits/basic.ts";
import { addStop, pinForClock, reviseStop, type Spot, spotOf } from "../../../trip/edits/stop-form.ts";
import { equal } from "../../../trip/json.ts";
import { KINDS } from "../../../trip/kinds.ts";
import { entriesOf, isBooked, isScheduled } from "../../../trip/queries.ts";
import type { Place, Plan, Stop } from "../../../trip/trip.ts";
import { useWords } from "../../settings/settings.tsx";
import { usePlan } from "../../sync/session-context.ts";
import { useEdit } from "../../sync/use-edit.ts";
import { Button } from "../../ui/button.tsx";
import { Panel } from "../../ui/dialog.tsx";
import { Checkbox, FieldRow, Select, TextArea, TextField } from "../../ui/field.tsx";
import { DurationField, TimeField } from "../../ui/time-fields.tsx";
import { useValidity } from "../../ui/use-validity.ts";
import { useStopActions } from "../use-stop-actions.ts";
import styles from "./editors.module.css";
import { FormActions } from "./form-actions.tsx";
import { PlaceField } from "./place-field.tsx";
import { SpotFields } from "./spot-fields.tsx";
import { StopBookings } from "./stop-bookings.tsx";

/** When the stop before this spot starts. */
function startBefore(plan: Plan, { dayId, index }: Spot, stopId: string): number | undefined {
  const day = plan.days.get(dayId ?? "");
  if (!day) return undefined;
  const earlier = entriesOf(plan, day.id)
    .filter(({ record }) => record.id !== stopId)
    .slice(0, index);
  return scheduleDay(plan, day).stops.findLast(
    ({ stop }) => isScheduled(stop) && earlier.some(({ record }) => record.id === stop.id),
  )?.startClock;
}

/** Edits a copy of the stop. Saving is one edit, of only what was changed here. */
export function StopEditor({
  seen,
  isNew,
  index,
  onClose,
}: {
  seen: Stop;
  isNew?: boolean;
  index?: number;
  onClose(): void;
}): ReactNode {
  const { t } = useWords();
  const plan = usePlan();
  const { edit } = useEdit();
  const { follow, remove } = useStopActions();
  const [stop, setStop] = useState(seen);
  const [firstSpot] = useState(() => spotOf(plan, seen));
  const [spot, setSpot] = useState({ ...firstSpot, index: index ?? firstSpot.index });
  const name = useValidity(stop.title.trim() === "" ? t("planner.stop.title-needed") : undefined);
  const set = (values: Partial<Stop>): void => setStop({ ...stop, ...values });

  const hasBooking = isBooked(plan, { ...stop, booked: false });
  const date = plan.days.get(spot.dayId ?? "")?.date;
  const offset = dayOffsetOf(stop.pin ?? 0);
  const choosePlace = (place: Place | undefined): void =>
    set(place && isNew && stop.title === "" ? stopAt(place, stop.id, stop.dayId) : { placeId: place?.id });
  const save = async (): Promise<void> => {
    const moved = equal(spot, firstSpot) ? undefined : spot;
    if (!(await edit(isNew ? addStop(plan, stop, spot) : reviseStop(plan, seen, stop, moved)))) return;
    onClose();
    follow(stop.id);
  };

  const actions = (
    <>
      {!isNew && (
        <Button
          variant="quiet"
          icon={Trash2}
          className={styles.remove}
          onClick={async () => (await remove(seen)) && onClose()}
        >
          {t("planner.stop.delete")}
        </Button>
      )}
      <FormActions submit={isNew ? t("planner.stop.add") : undefined} onCancel={onClose} />
    </>
  );
  return (
    <Panel
      title={t(isNew ? "planner.add-stop" : "planner.edit-stop")}
      actions={actions}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField
        {...name.input}
        // Moving on to choose a place is no fault: the place gives the stop its name.
        onBlur={undefined}
        // On a phone, the keyboard would hide a stop that is only being read.
        data-autofocus={isNew || matchMedia("(hover: hover)").matches || undefined}
        label={t("planner.stop.title")}
        error={name.error}
        value={stop.title}
        onChange={(title) => set({ title })}
      />
      {plan.places.size > 0 && <PlaceField plan={plan} value={stop.placeId} onChange={choosePlace} />}

      <SpotFields plan={plan} moving={[stop.id]} value={spot} onChange={setSpot} />
      <FieldRow>
        <Select
          label={t("planner.stop.kind")}
          value={stop.kind}
          options={KINDS.map((value) => ({ value, label: t(`kind.${value}`) }))}
          onChange={(kind) => set({ kind })}
        />
        <DurationField
          required
          label={t("planner.stop.duration")}
          value={stop.duration}
          onChange={(duration) => set({ duration })}
        />
      </FieldRow>
      <TimeField
        label={t("planner.stop.pin")}
        hint={
          date && offset !== 0 ? t("planner.stop.pin-on", { date: addDays(date, offset) }) : t("planner.stop.pin-hint")
        }
        value={stop.pin}
        onChange={(clock) =>
          set({
            pin: clock === undefined ? undefined : pinForClock(clock, seen.pin, startBefore(plan, spot, stop.id)),
          })
        }
      />
      <Checkbox
        label={t("planner.booked")}
        hint={t(hasBooking ? "planner.stop.has-booking" : "planner.stop.booked-hint")}
        checked={hasBooking || stop.booked === true}
        disabled={hasBooking}
        onChange={(booked) => set({ booked })}
      />
      <TextArea
        label={t("planner.stop.details")}
        rows={4}
        value={stop.details ?? ""}
        onChange={(details) => set({ details })}
      />
      <StopBookings plan={plan} stop={seen} />
    </Panel>
  );
}
