import type { ReactNode } from "react";
import type { Booking } from "../../../trip/trip.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { TextField } from "../../ui/fields/field.tsx";
import { LinkField } from "../../ui/fields/link-field.tsx";
import type { FormRecord } from "../../ui/forms/form-record.ts";

/** Whom to contact about a booking. */
export function ContactFields({ copy: { text } }: { copy: FormRecord<Booking> }): ReactNode {
  const { t } = useWords();
  return (
    <>
      <TextField label={t("editor.booking.contact")} {...text("contactName")} />
      <LinkField label={t("editor.booking.phone")} inputMode="tel" {...text("phone")} />
      <LinkField label={t("editor.booking.email")} inputMode="email" {...text("email")} />
      <LinkField label={t("editor.booking.website")} inputMode="url" {...text("website")} />
    </>
  );
}
