// A stop's time fields: start and duration for a visit; place, time and zone at each end for a journey.
import type { ReactNode } from "react";
import type { StopDraft, StopPreview } from "../../../schedule/timing/stop-draft.ts";
import { pinForClock } from "../../../trip/edits/stop-form.ts";
import { LIMITS } from "../../../trip/limits.ts";
import { addDays, clockOf, dayOffsetOf } from "../../../trip/time/dates.ts";
import type { Place, Plan, Stop } from "../../../trip/trip.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Checkbox, FieldRow } from "../../ui/fields/field.tsx";
import { DurationField, TimeField, WholeDateField } from "../../ui/fields/time-fields.tsx";
import { ZoneField } from "../../ui/fields/zone/zone-field.tsx";
import type { FormRecord } from "../../ui/forms/form-record.ts";
import styles from "../../ui/forms/forms.module.css";
import { JourneyPlaceField } from "./airport-field.tsx";

/** State shared by the parts of the stop editor. */
export interface StopForm {
  plan: Plan;
  seen: Stop;
  draft: FormRecord<StopDraft>;
  stop: FormRecord<Stop>;
  preview: StopPreview;
}

function PinField({ form, label }: { form: StopForm; label: string }): ReactNode {
  const { t, time } = useWords();
  const { seen, stop, preview } = form;
  const { pin } = stop.value;
  const offset = dayOffsetOf(pin ?? 0);
  const date = offset !== 0 && preview.day && addDays(preview.day.date, offset);
  const emptyHint = pin === undefined ? t("planner.stop.pin-hint") : undefined;
  return (
    <TimeField
      label={label}
      hint={date ? t("planner.stop.pin-on", { date }) : emptyHint}
      placeholder={preview.timed && time(preview.timed.startClock)}
      value={pin}
      onChange={(clock) =>
        stop.set({
          pin: clock === undefined ? undefined : pinForClock(clock, seen.pin, preview.previousStart),
          fold: false,
        })
      }
    />
  );
}

function LengthField({ form: { draft, preview }, hint }: { form: StopForm; hint?: string }): ReactNode {
  const { t } = useWords();
  return (
    <DurationField
      required
      label={t("editor.duration")}
      hint={hint}
      value={Math.max(0, preview.stop.duration)}
      onChange={(duration = 0) => draft.set({ stop: { ...draft.value.stop, duration }, arrival: undefined })}
    />
  );
}

export function VisitTimes({ form }: { form: StopForm }): ReactNode {
  const { t } = useWords();
  const { timed } = form.preview;
  return (
    <FieldRow>
      <PinField form={form} label={t("planner.stop.pin")} />
      <LengthField form={form} hint={timed && t("editor.until", { end: timed.endClock })} />
    </FieldRow>
  );
}

function ArrivalFields({ form: { draft, preview } }: { form: StopForm }): ReactNode {
  const { t } = useWords();
  const { day, timed, stop } = preview;
  if (!day || !timed) return undefined;
  const { arrival } = draft.value;
  const clock = arrival?.clock ?? clockOf(timed.endClock);
  const early = stop.duration < 0 ? t("editor.journey.early") : undefined;
  return (
    <FieldRow>
      <TimeField
        required
        label={t("editor.journey.arrives")}
        value={clock}
        onChange={(typed = clock) => draft.set({ arrival: { ...arrival, clock: typed } })}
      />
      <WholeDateField
        required
        label={t("editor.journey.arrival-date")}
        problem={stop.duration > LIMITS.minutes ? t("editor.too-far", { limit: LIMITS.days }) : early}
        value={arrival?.date ?? addDays(day.date, dayOffsetOf(timed.endClock))}
        onChange={(date) => draft.set({ arrival: { clock, date } })}
      />
    </FieldRow>
  );
}

interface JourneyProps {
  form: StopForm;
  onPlace(end: "placeId" | "endPlaceId", place: Place | undefined): void;
}

export function JourneyTimes({ form, onPlace }: JourneyProps): ReactNode {
  const { t } = useWords();
  const { plan, draft, stop, preview } = form;
  const { placeId, endPlaceId, zone, endZone } = stop.value;
  const [first] = preview.laterDays;
  return (
    <>
      <div className={styles.end}>
        <JourneyPlaceField
          stop={stop.value}
          label={t("editor.journey.from")}
          dayId={preview.day?.id}
          plan={plan}
          value={placeId}
          onChange={(place) => onPlace("placeId", place)}
        />
        <ZoneField
          label={t("editor.journey.zone")}
          inherited={preview.inheritedZone}
          value={zone ?? ""}
          onChange={(chosen) => stop.set({ zone: chosen || undefined })}
        />
        <FieldRow>
          <PinField form={form} label={t("editor.journey.departs")} />
          <LengthField form={form} />
        </FieldRow>
      </div>
      <div className={styles.end}>
        <JourneyPlaceField
          stop={stop.value}
          label={t("editor.journey.to")}
          dayId={preview.day?.id}
          plan={plan}
          value={endPlaceId}
          onChange={(place) => onPlace("endPlaceId", place)}
        />
        <ZoneField
          label={t("editor.journey.end-zone")}
          inherited={zone ?? preview.inheritedZone}
          value={endZone ?? ""}
          onChange={(chosen) => stop.set({ endZone: chosen || undefined })}
        />
        <ArrivalFields form={form} />
        {first && endZone && (
          <Checkbox
            label={t("editor.journey.carry", { count: preview.laterDays.length, zone: endZone })}
            hint={t("editor.journey.carry-hint", { date: first.date })}
            checked={draft.value.carriesZone}
            onChange={(carriesZone) => draft.set({ carriesZone })}
          />
        )}
      </div>
    </>
  );
}
