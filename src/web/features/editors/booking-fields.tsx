import type { ReactNode } from "react";
import { joinWithDots } from "../../../messages/formatting.ts";
import type { BookingZones } from "../../../trip/bookings.ts";
import { parseInstant } from "../../../trip/time/zone.ts";
import type { Booking } from "../../../trip/trip.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Checkbox, FieldRow, TextArea, TextField } from "../../ui/fields/field.tsx";
import { Collapsible } from "../../ui/forms/collapsible.tsx";
import type { FormRecord } from "../../ui/forms/form-record.ts";
import { TicketsField } from "../../ui/tickets/tickets-field.tsx";
import { InstantFields } from "./clock-fields.tsx";
import { ContactFields } from "./contact-fields.tsx";

interface Props {
  copy: FormRecord<Booking>;
  setting: BookingZones;
  /** The stop's start, and whether the booking is for that time. If it is, it shows no times of its own. */
  stopTime?: { clock: number; isSame: boolean; onChange(isSame: boolean): void };
  startHint?: string;
}

export function BookingFields({ copy, setting, stopTime, startHint }: Props): ReactNode {
  const { t } = useWords();
  const { value: booking, set, text } = copy;
  const start = parseInstant(booking.start ?? "");
  const end = parseInstant(booking.end ?? "");
  const reversed = start !== undefined && end !== undefined && end < start;
  const { contactName, phone, email, website } = booking;
  const more = joinWithDots(contactName, phone, email, website);
  return (
    <>
      <TextField label={t("editor.booking.title")} {...text("title")} />
      <FieldRow>
        <TextField label={t("editor.confirmation")} spellCheck={false} {...text("confirmation")} />
        <TextField label={t("editor.booking.provider")} {...text("provider")} />
      </FieldRow>
      {stopTime && (
        <Checkbox
          label={t("editor.booking.same-time", { time: stopTime.clock })}
          checked={stopTime.isSame}
          onChange={stopTime.onChange}
        />
      )}
      {!stopTime?.isSame && (
        <>
          <InstantFields
            dateLabel={t("editor.booking.start-date")}
            timeLabel={t("editor.booking.start-time")}
            zone={setting.zone}
            usualDate={setting.date}
            note={startHint}
            value={booking.start}
            onChange={(instant) => set({ start: instant, ownZone: undefined })}
          />
          <InstantFields
            dateLabel={t("editor.booking.end-date")}
            timeLabel={t("editor.booking.end-time")}
            zone={setting.endZone}
            usualDate={setting.date}
            problem={reversed ? t("editor.booking.reversed") : undefined}
            value={booking.end}
            onChange={(instant) => set({ end: instant })}
          />
        </>
      )}
      <TicketsField value={booking.tickets} onChange={(tickets) => set({ tickets })} />
      <TextArea label={t("editor.notes")} {...text("notes")} />
      <Collapsible title={t("editor.booking.contact-only")} summary={more}>
        <ContactFields copy={copy} />
      </Collapsible>
    </>
  );
}
