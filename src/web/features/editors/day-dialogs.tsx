// Dialogs for adding and removing a day.

import { type ReactNode, useState } from "react";
import { planAfter } from "../../../trip/edits/consequences.ts";
import { insertDay, removeDay, stayChoiceAt } from "../../../trip/edits/days.ts";
import { isBookedFrom } from "../../../trip/edits/keep-booked.ts";
import { daysOf, entriesOf } from "../../../trip/queries.ts";
import { stayOn, staysOf } from "../../../trip/stays.ts";
import type { Day } from "../../../trip/trip.ts";
import { randomId } from "../../data/random-id.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { usePlan } from "../../data/sync/session-context.ts";
import { Dialog } from "../../ui/dialogs/dialog.tsx";
import { Checkbox } from "../../ui/fields/field.tsx";
import { FormActions } from "../../ui/forms/form-actions.tsx";
import { useEdit } from "../../ui/trip/use-edit.ts";
import { useKeepBooked } from "./keep-booked.tsx";

export function InsertDay({ index, onClose }: { index: number; onClose(): void }): ReactNode {
  const { t } = useWords();
  const plan = usePlan();
  const { edit } = useEdit();
  const [id] = useState(randomId);
  const offer = stayChoiceAt(plan, index);
  const eve = daysOf(plan)[index - 1]?.date ?? "";
  const lastNight = stayOn(plan, eve);
  const [movesStays, setMovesStays] = useState(() => !isBookedFrom(plan, eve));
  const hasLaterStays = staysOf(plan).some(({ checkIn }) => checkIn > eve);
  const movedHint = hasLaterStays ? t("days.later-stays-move") : undefined;
  const moving = { operations: insertDay(plan, id, index, offer), isWanted: movesStays };
  const { choices, operations, staysHeld } = useKeepBooked(plan, insertDay(plan, id, index), moving);
  const date = planAfter(plan, operations).days.get(id)?.date;
  return (
    <Dialog
      title={t("days.insert")}
      actions={<FormActions submit={t("days.insert")} onCancel={onClose} />}
      onSubmit={async () => (await edit(operations, date && t("days.added", { date }))) && onClose()}
      onClose={onClose}
    >
      {date && <p>{t("days.insert-hint", { date })}</p>}
      {offer !== "keep" && (
        <Checkbox
          label={lastNight ? t("days.extend-stay", { name: lastNight.name }) : t("days.move-stays")}
          hint={staysHeld ?? (movesStays ? movedHint : t("days.nights-keep-dates"))}
          checked={movesStays && !staysHeld}
          disabled={Boolean(staysHeld)}
          onChange={setMovesStays}
        />
      )}
      {choices}
    </Dialog>
  );
}

export function RemoveDay({ day, onClose }: { day: Day; onClose(): void }): ReactNode {
  const { t } = useWords();
  const plan = usePlan();
  const { edit } = useEdit();
  const [keepsStops, setKeepsStops] = useState(true);
  const [closeUp, setCloseUp] = useState(false);
  const [movesStays, setMovesStays] = useState(() => !isBookedFrom(plan, day.date));
  const hasNights = staysOf(plan).some(({ checkOut }) => checkOut > day.date);
  const days = daysOf(plan);
  const index = days.findIndex(({ id }) => id === day.id);
  const canGo = days.length > 1;
  const options = { withStops: !keepsStops, closeUp };
  const removal = canGo ? removeDay(plan, day.id, options) : [];
  const moving =
    canGo && closeUp
      ? { operations: removeDay(plan, day.id, { ...options, movesStays: true }), isWanted: movesStays }
      : undefined;
  // Offered only when later days move up. Otherwise the only date that a booked stop could keep is the removed one.
  const keeping = useKeepBooked(plan, closeUp ? removal : [], moving);
  const remove = async (): Promise<void> => {
    if (await edit(closeUp ? keeping.operations : removal, t("days.removed", { date: day.date }))) onClose();
  };
  return (
    <Dialog
      title={t("days.remove-title", { date: day.date })}
      actions={canGo && <FormActions submit={t("days.remove")} onCancel={onClose} />}
      onSubmit={remove}
      onClose={onClose}
    >
      {canGo && entriesOf(plan, day.id).length > 0 ? (
        <Checkbox
          label={t("days.keep-stops")}
          hint={t(keepsStops ? "days.keep-stops-hint" : "days.delete-stops-hint")}
          checked={keepsStops}
          onChange={setKeepsStops}
        />
      ) : (
        <p>{t(canGo ? "days.remove-empty" : "error.last-day")}</p>
      )}
      {index < days.length - 1 && (
        <Checkbox
          label={t("days.close-up")}
          hint={index > 0 ? t("days.close-up-hint") : undefined}
          checked={closeUp}
          onChange={setCloseUp}
        />
      )}
      {closeUp && hasNights && (
        <Checkbox
          label={t("days.move-stays")}
          hint={
            keeping.staysHeld ?? (movesStays ? t("days.drops-night", { date: day.date }) : t("days.nights-keep-dates"))
          }
          checked={movesStays && !keeping.staysHeld}
          disabled={Boolean(keeping.staysHeld)}
          onChange={setMovesStays}
        />
      )}
      {keeping.choices}
    </Dialog>
  );
}
