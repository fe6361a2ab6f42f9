import type { ReactNode } from "react";
import { joinWithDots } from "../../../messages/formatting.ts";
import { isBookedReservation } from "../../../trip/bookings.ts";
import type { Reservation } from "../../../trip/records/day.ts";
import type { Day } from "../../../trip/trip.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Checkbox, FieldRow, TextArea, TextField } from "../../ui/fields/field.tsx";
import { LinkField } from "../../ui/fields/link-field.tsx";
import { ListField, TextsField } from "../../ui/fields/list-field.tsx";
import { Collapsible } from "../../ui/forms/collapsible.tsx";
import { type FormRecord, formRowOf } from "../../ui/forms/form-record.ts";
import { PillsField } from "../../ui/forms/pills-field.tsx";

const BOOKED = "booked";

const listed = (texts: readonly string[] = []): string => joinWithDots(...texts);

function ReservationFields({ copy: { value, set, text } }: { copy: FormRecord<Reservation> }): ReactNode {
  const { t } = useWords();
  const isBooked = isBookedReservation(value);
  return (
    <>
      <TextField label={t("editor.name")} {...text("label")} />
      <FieldRow>
        <TextField label={t("editor.reservation.date")} {...text("date")} />
        <TextField label={t("editor.time")} {...text("time")} />
      </FieldRow>
      <Checkbox
        label={t("planner.booked")}
        checked={isBooked}
        onChange={(booked) => set({ status: booked ? BOOKED : undefined })}
      />
      <TextField label={t("editor.status")} {...text("status")} />
      <TextArea label={t("editor.notes")} {...text("notes")} />
    </>
  );
}

/** Collapsible editors for the lists of descriptive text on a day. */
export function DayCopy({ copy: { value: day, set, text } }: { copy: FormRecord<Day> }): ReactNode {
  const { t } = useWords();
  return (
    <>
      <Collapsible
        title={t("editor.day.plans")}
        summary={listed([...(day.reservations ?? []).map(({ label }) => label), ...(day.uncertainties ?? [])])}
      >
        <ListField<Reservation>
          label={t("editor.reservations")}
          add={t("editor.reservation.add")}
          blank={{ label: "" }}
          value={day.reservations}
          onChange={(reservations) => set({ reservations })}
        >
          {(row, put) => <ReservationFields copy={formRowOf(row, put, "label")} />}
        </ListField>
        <TextsField
          long
          label={t("editor.to-confirm")}
          add={t("editor.to-confirm.add")}
          value={day.uncertainties}
          onChange={(uncertainties) => set({ uncertainties })}
        />
      </Collapsible>
      <Collapsible title={t("editor.links")} summary={listed(day.links?.map(({ label, url }) => label || url))}>
        <ListField
          label={t("editor.day.links")}
          add={t("editor.link.add")}
          blank={{ label: "", url: "" }}
          value={day.links}
          onChange={(links) => set({ links })}
        >
          {(link, put) => (
            <>
              <TextField label={t("editor.name")} value={link.label} onChange={(label) => put({ ...link, label })} />
              <LinkField
                label={t("editor.link.url")}
                inputMode="url"
                value={link.url}
                onChange={(url) => put({ ...link, url })}
              />
            </>
          )}
        </ListField>
      </Collapsible>
      <Collapsible
        title={t("editor.day.story")}
        summary={listed(day.pills?.map(({ label }) => label)) || listed(day.narrative)}
      >
        <PillsField value={day.pills} onChange={(pills) => set({ pills })} />
        <TextsField
          long
          label={t("editor.narrative")}
          add={t("editor.narrative.add")}
          value={day.narrative}
          onChange={(narrative) => set({ narrative })}
        />
        <TextField label={t("editor.day.map-label")} hint={t("editor.day.map-label-hint")} {...text("mapLabel")} />
      </Collapsible>
    </>
  );
}
