// Dialogs for adding and removing a day.

import { type ReactNode, useState } from "react";
import { planAfter } from "../../../trip/edits/consequences.ts";
import { insertDay, removeDay } from "../../../trip/edits/days.ts";
import { daysOf, entriesOf } from "../../../trip/queries.ts";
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
  const { choices, operations } = useKeepBooked(plan, insertDay(plan, id, index));
  const date = planAfter(plan, operations).days.get(id)?.date;
  return (
    <Dialog
      title={t("days.insert")}
      actions={<FormActions submit={t("days.insert")} onCancel={onClose} />}
      onSubmit={async () => (await edit(operations, date && t("days.added", { date }))) && onClose()}
      onClose={onClose}
    >
      {date && <p>{t("days.insert-hint", { date })}</p>}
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
  const days = daysOf(plan);
  const index = days.findIndex(({ id }) => id === day.id);
  const canGo = days.length > 1;
  const removal = canGo ? removeDay(plan, day.id, { withStops: !keepsStops, closeUp }) : [];
  // Offered only when later days move up. Otherwise the only date that a booked stop could keep is the removed one.
  const keeping = useKeepBooked(plan, closeUp ? removal : []);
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
      {keeping.choices}
    </Dialog>
  );
}
