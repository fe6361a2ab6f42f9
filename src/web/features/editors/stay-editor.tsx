import { type ReactNode, useState } from "react";
import { checkInAndOut, nightsOf, setStay, staysLosingNightsTo } from "../../../trip/edits/stays.ts";
import type { Operation } from "../../../trip/engine/operation.ts";
import { LIMITS } from "../../../trip/limits.ts";
import { daysOf } from "../../../trip/queries.ts";
import { type StayValues, stayOn } from "../../../trip/stays.ts";
import { addDays } from "../../../trip/time/dates.ts";
import type { Day } from "../../../trip/trip.ts";
import { type FormDraft, useDraft, useDraftState } from "../../data/drafts/use-draft.ts";
import { randomId } from "../../data/random-id.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { usePlan } from "../../data/sync/session-context.ts";
import { Button } from "../../ui/button.tsx";
import { Checkbox, FieldRow, Select, TextField } from "../../ui/fields/field.tsx";
import { parseNumber } from "../../ui/fields/parse-number.ts";
import { ParsedField } from "../../ui/fields/parsed-field.tsx";
import { useValidity } from "../../ui/fields/use-validity.ts";
import { EditorPanel, focusFirst } from "../../ui/forms/editor-panel.tsx";
import { type FormRecord, useFormRecord } from "../../ui/forms/form-record.ts";
import styles from "../../ui/forms/forms.module.css";
import { PlaceField } from "../../ui/forms/place-field.tsx";
import { type PendingPlaces, usePendingPlaces } from "../../ui/forms/use-pending-places.ts";
import { Notice } from "../../ui/status/notice.tsx";
import { useEdit } from "../../ui/trip/use-edit.ts";

interface StayForm {
  day: Day;
  places: PendingPlaces;
  /** The stay being edited, or undefined for a new one. */
  old: StayValues | undefined;
  copy: FormRecord<StayValues & { withStops?: boolean }>;
  /** Keeps the existing stay and starts a new one on this night. */
  startAnother(): void;
  operations: Operation[];
}

/** Form state for the stay that covers a day's night. Emptying its name removes the stay. */
export function useStayForm(draft: FormDraft, day: Day): StayForm {
  const { t } = useWords();
  const places = usePendingPlaces(draft, usePlan());
  const [seen] = useState(places.plan);
  const [isAnother, setAnother] = useDraftState(draft, "another-stay", false);
  const old = isAnother ? undefined : stayOn(seen, day.date);
  const blank: StayValues = { name: "", placeId: undefined, term: undefined, checkIn: day.date, nights: 1 };
  const copy = useFormRecord<StayValues & { withStops?: boolean }>(draft, stayOn(seen, day.date) ?? blank, "stay");
  const { withStops, ...typed } = copy.value;
  const stay = typed.name.trim() === "" ? undefined : typed;
  const { name } = typed;
  const checkIn = { id: randomId(), title: t("editor.stay.check-in-at", { name }) };
  const checkOut = { id: randomId(), title: t("editor.stay.check-out-of", { name }) };
  return {
    day,
    places,
    old,
    copy,
    startAnother: () => {
      setAnother(true);
      copy.set(blank);
    },
    operations: [
      ...places.add(stay?.placeId),
      ...setStay(seen, old, stay),
      ...(stay && withStops ? checkInAndOut(seen, stay, checkIn, checkOut) : []),
    ],
  };
}

function parseNights(text: string): number | undefined {
  const nights = parseNumber(text) ?? 0;
  return Number.isInteger(nights) && nights >= 1 && nights <= LIMITS.days ? nights : undefined;
}

/** With `required`, the stay must have a name. */
export function StayFields({ form, required }: { form: StayForm; required?: boolean }): ReactNode {
  const { t, day: formatDay } = useWords();
  const { day, places, old, copy } = form;
  const { value: stay, set, text } = copy;
  const { plan } = places;
  const name = useValidity(required && stay.name.trim() === "" ? t("editor.stay.name-needed") : undefined);
  const dates = [...new Set(daysOf(plan).map(({ date }) => date))];
  const kept = new Set(nightsOf(plan, stay).map(({ date }) => date)).size;
  const displaced = stay.name === "" ? [] : staysLosingNightsTo(plan, old, stay);
  return (
    <>
      <TextField
        {...name.input}
        onBlur={undefined}
        {...(required && focusFirst(!old))}
        label={t("editor.stay.name")}
        error={name.error}
        {...text("name")}
      />
      <PlaceField
        dayId={day.id}
        name={stay.name}
        plan={plan}
        value={stay.placeId}
        onChange={(place) => {
          const follows = stay.name === "" || stay.name === plan.places.get(stay.placeId ?? "")?.name;
          // A place created from this form gets the kind `stay`.
          const placeId = places.keep(place && { ...place, kind: "stay" });
          set({ placeId, ...(place && follows && { name: place.name }) });
        }}
      />
      <FieldRow>
        <Select
          label={t("editor.stay.check-in")}
          options={dates.map((date) => ({ value: date, label: formatDay(date) }))}
          {...text("checkIn")}
        />
        <ParsedField
          required
          label={t("editor.stay.nights")}
          hint={t("editor.stay.check-out", { date: addDays(stay.checkIn, stay.nights) })}
          inputMode="numeric"
          value={stay.nights}
          parse={parseNights}
          format={String}
          unreadable={t("editor.stay.bad-nights", { limit: LIMITS.days })}
          onChange={(nights) => set({ nights })}
        />
      </FieldRow>
      {kept < stay.nights && <Notice>{t("editor.stay.outside", { count: stay.nights - kept })}</Notice>}
      {displaced.length > 0 && <Notice tone="warn">{t("editor.stay.displaces", { names: displaced })}</Notice>}
      {!old && (
        <Checkbox
          label={t("editor.stay.with-stops")}
          hint={t("editor.stay.with-stops-hint")}
          checked={!!stay.withStops}
          onChange={(withStops) => set({ withStops })}
        />
      )}
      {old && <TextField label={t("editor.photo-search")} hint={t("editor.photo-search-hint")} {...text("term")} />}
      {old && old.nights > 1 && (
        <Button className={styles.start} onClick={form.startAnother}>
          {t("editor.stay.another", { date: day.date })}
        </Button>
      )}
    </>
  );
}

export function StayEditor({ day, onClose }: { day: Day; onClose(): void }): ReactNode {
  const { t } = useWords();
  const { edit } = useEdit();
  const draft = useDraft(`stay.${day.id}`);
  const form = useStayForm(draft, day);
  const { old, places, operations } = form;
  return (
    <EditorPanel
      draft={draft}
      title={t(old ? "editor.stay.edit" : "editor.stay.add")}
      changed={operations.length > 0}
      onSave={() => edit(operations)}
      onDelete={old && (() => edit(setStay(places.plan, old, undefined), t("planner.removed", { label: old.name })))}
      onClose={onClose}
    >
      <StayFields required form={form} />
    </EditorPanel>
  );
}
