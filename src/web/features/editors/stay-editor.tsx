import { type ReactNode, useState } from "react";
import { joinWithDots } from "../../../messages/formatting.ts";
import { planAfter } from "../../../trip/edits/consequences.ts";
import {
  blankBookingOf,
  nightsOf,
  setStay,
  staysLosingNightsTo,
  stayValuesOf,
  withCheckInAndOut,
} from "../../../trip/edits/stays.ts";
import type { Operation } from "../../../trip/engine/operation.ts";
import { LIMITS } from "../../../trip/limits.ts";
import { daysOf } from "../../../trip/queries.ts";
import { type Stay, type StayValues, stayOn, stopsOfStay } from "../../../trip/stays.ts";
import { addDays } from "../../../trip/time/dates.ts";
import type { Booking, Day } from "../../../trip/trip.ts";
import { type FormDraft, useDraft, useDraftState } from "../../data/drafts/use-draft.ts";
import { useOpen } from "../../data/overlay.ts";
import { randomId } from "../../data/random-id.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { usePlan } from "../../data/sync/session-context.ts";
import { Button } from "../../ui/button.tsx";
import { Checkbox, FieldRow, Select, TextArea, TextField } from "../../ui/fields/field.tsx";
import { parseNumber } from "../../ui/fields/parse-number.ts";
import { ParsedField } from "../../ui/fields/parsed-field.tsx";
import { TimeField } from "../../ui/fields/time-fields.tsx";
import { useValidity } from "../../ui/fields/use-validity.ts";
import { Collapsible } from "../../ui/forms/collapsible.tsx";
import { EditorPanel, focusFirst } from "../../ui/forms/editor-panel.tsx";
import { type FormRecord, formRecordOf, useFormRecord } from "../../ui/forms/form-record.ts";
import styles from "../../ui/forms/forms.module.css";
import { PlaceField } from "../../ui/forms/place-field.tsx";
import { type PendingPlaces, usePendingPlaces } from "../../ui/forms/use-pending-places.ts";
import { Notice } from "../../ui/status/notice.tsx";
import { TicketsField } from "../../ui/tickets/tickets-field.tsx";
import { useEdit } from "../../ui/trip/use-edit.ts";
import { ContactFields } from "./contact-fields.tsx";

interface StayDraft extends StayValues {
  /** What was typed for each of the stay's bookings, or for its first. */
  bookings: Partial<Booking>[];
  withStops?: boolean;
}

interface StayForm {
  day: Day;
  places: PendingPlaces;
  /** The stay being edited, or undefined for a new one. */
  old: Stay | undefined;
  copy: FormRecord<StayDraft>;
  bookings: FormRecord<Booking>[];
  /** Keeps the existing stay and starts a new one on this night. */
  startAnother(): void;
  operations: Operation[];
}

/** Form state for the stay that covers a day's night. Emptying its name removes the stay. */
export function useStayForm(draft: FormDraft, day: Day): StayForm {
  const { t } = useWords();
  const { date } = day;
  const places = usePendingPlaces(draft, usePlan());
  const [seen] = useState(places.plan);
  const [bookingId] = useState(randomId);
  const [isAnother, setAnother] = useDraftState(draft, "another-stay", false);
  const found = stayOn(seen, date);
  const old = isAnother ? undefined : found;
  const blank = stayValuesOf({ name: "", checkIn: date, nights: 1 });
  const copy = useFormRecord<StayDraft>(draft, { ...stayValuesOf(found ?? blank), bookings: [] }, "stay");
  const { withStops, bookings: typedBookings, ...typed } = copy.value;
  const saved = old?.bookings.length ? old.bookings : [blankBookingOf(old, bookingId)];
  const bookings = saved.map((booking, i) =>
    formRecordOf<Booking>({ ...booking, ...typedBookings[i] }, (values) =>
      copy.set({ bookings: saved.map((_, n) => ({ ...typedBookings[n], ...(n === i && values) })) }),
    ),
  );
  const { name } = typed;
  const stay = name.trim() === "" ? undefined : typed;
  const revised = bookings.map(({ value }) => value);
  const newPlace = places.add(stay?.placeId);
  const plan = planAfter(seen, newPlace);
  const changes = setStay(plan, old && stayOn(plan, date), stay, revised);
  const titles = {
    checkIn: { id: randomId(), title: t("editor.stay.check-in-at", { name }) },
    checkOut: { id: randomId(), title: t("editor.stay.check-out-of", { name }) },
  };
  return {
    day,
    places,
    old,
    copy,
    bookings,
    startAnother: () => {
      setAnother(true);
      copy.set({ ...blank, bookings: [] });
    },
    operations: [
      ...newPlace,
      ...(stay && withStops ? withCheckInAndOut(plan, changes, stay.checkIn, titles) : changes),
    ],
  };
}

function parseNights(text: string): number | undefined {
  const nights = parseNumber(text) ?? 0;
  return Number.isInteger(nights) && nights >= 1 && nights <= LIMITS.days ? nights : undefined;
}

/** A stay's booking has no title or times of its own: they follow the stay's. */
function StayBookingFields({ copy }: { copy: FormRecord<Booking> }): ReactNode {
  const { t } = useWords();
  const { value: booking, set, text } = copy;
  const summary = joinWithDots(booking.contactName, booking.phone, booking.email, booking.website, booking.notes);
  return (
    <>
      <FieldRow>
        <TextField label={t("editor.confirmation")} spellCheck={false} {...text("confirmation")} />
        <TextField label={t("editor.booking.provider")} {...text("provider")} />
      </FieldRow>
      <TicketsField value={booking.tickets} onChange={(tickets) => set({ tickets })} />
      <Collapsible title={t("stay.contact")} summary={summary}>
        <ContactFields copy={copy} />
        <TextArea label={t("editor.notes")} {...text("notes")} />
      </Collapsible>
    </>
  );
}

/** With `required`, the stay must have a name. */
export function StayFields({ form, required }: { form: StayForm; required?: boolean }): ReactNode {
  const { t, day: formatDay } = useWords();
  const open = useOpen();
  const { day, places, old, copy, bookings } = form;
  const { value: stay, set, text } = copy;
  const { plan } = places;
  const name = useValidity(required && stay.name.trim() === "" ? t("editor.stay.name-needed") : undefined);
  const dates = [...new Set(daysOf(plan).map(({ date }) => date))];
  // A stop that spans the stay records its nights whether or not they are days of the trip.
  const kept = old?.spanStops.length ? stay.nights : new Set(nightsOf(plan, stay).map(({ date }) => date)).size;
  const displaced = stay.name === "" ? [] : staysLosingNightsTo(plan, old, stay);
  const lacksStops = !old?.checkInStop && !old?.checkOutStop;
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
      <FieldRow>
        <TimeField
          label={t("stay.check-in-time")}
          value={stay.checkInTime}
          onChange={(checkInTime) => set({ checkInTime })}
        />
        <TimeField
          label={t("stay.check-out-time")}
          value={stay.checkOutTime}
          onChange={(checkOutTime) => set({ checkOutTime })}
        />
      </FieldRow>
      {lacksStops && (
        <Checkbox
          label={t("editor.stay.with-stops")}
          hint={t("editor.stay.with-stops-hint")}
          checked={!!stay.withStops}
          onChange={(withStops) => set({ withStops })}
        />
      )}
      {bookings.map((booking) => (
        <StayBookingFields key={booking.value.id} copy={booking} />
      ))}
      {old && (
        <Collapsible title={t("stay.more")} summary={stay.term}>
          <TextField label={t("editor.photo-search")} hint={t("editor.photo-search-hint")} {...text("term")} />
          {stopsOfStay(old).map((stop) => (
            <Button key={stop.id} className={styles.start} onClick={() => open({ kind: "stop", stop, isAlone: true })}>
              {t("stay.edit-stop", { label: stop.title })}
            </Button>
          ))}
        </Collapsible>
      )}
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
  const plan = usePlan();
  const draft = useDraft(`stay.${day.id}`);
  const form = useStayForm(draft, day);
  const { old, operations } = form;
  const remove = (): Promise<boolean> =>
    edit(setStay(plan, stayOn(plan, day.date), undefined), t("planner.removed", { label: old?.name ?? "" }));
  return (
    <EditorPanel
      draft={draft}
      title={t(old ? "editor.stay.edit" : "editor.stay.add")}
      changed={operations.length > 0}
      onSave={() => edit(operations)}
      onDelete={old && remove}
      onClose={onClose}
    >
      <StayFields required form={form} />
    </EditorPanel>
  );
}
