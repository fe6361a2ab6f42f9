import type { ReactNode } from "react";
import { followingStop, linkedTo, saveBooking } from "../../../schedule/timing/booking-draft.ts";
import { bookingZones } from "../../../trip/bookings.ts";
import { changedFields } from "../../../trip/records/values.ts";
import type { Booking } from "../../../trip/trip.ts";
import { useRecordDraft } from "../../data/drafts/use-draft.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { usePlan } from "../../data/sync/session-context.ts";
import { EditorPanel } from "../../ui/forms/editor-panel.tsx";
import { useFormRecord } from "../../ui/forms/form-record.ts";
import { StopField } from "../../ui/forms/stop-field.tsx";
import { useEdit } from "../../ui/trip/use-edit.ts";
import { BookingFields } from "./booking-fields.tsx";

/** Edits one booking, which may be linked to any stop or to none. */
export function BookingEditor({ seen, isNew, onClose }: { seen: Booking; isNew?: true; onClose(): void }): ReactNode {
  const { t } = useWords();
  const plan = usePlan();
  const { edit } = useEdit();
  const draft = useRecordDraft("bookings", seen.id, isNew);
  const copy = useFormRecord(draft, seen);
  const { value: booking, set } = copy;
  const label = seen.title || t("kind.booking");
  const follower = followingStop(plan, seen, booking);
  const remove = (): Promise<boolean> =>
    edit([{ op: "remove", table: "bookings", id: seen.id }], t("planner.removed", { label }));
  return (
    <EditorPanel
      draft={draft}
      title={t(isNew ? "editor.booking.add" : "editor.booking.edit")}
      changed={changedFields(seen, booking).length > 0}
      onSave={() => edit(saveBooking(plan, isNew ? undefined : seen, booking))}
      onDelete={isNew ? undefined : remove}
      onClose={onClose}
    >
      <StopField
        label={t("editor.booking.stop")}
        value={booking.stopId}
        onChange={(stopId) => set(linkedTo(plan, booking, stopId))}
      />
      <BookingFields
        copy={copy}
        setting={bookingZones(plan, booking.stopId)}
        startHint={follower && t("editor.booking.moves-stop", { label: follower.stop.title })}
      />
    </EditorPanel>
  );
}
