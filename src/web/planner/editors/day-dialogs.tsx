// Adding and removing a day, where there is something to choose.
import { type ReactNode, useState } from "react";
import { planAfter } from "../../../trip/edits/dates.ts";
import { insertDay, removeDay } from "../../../trip/edits/days.ts";
import { daysOf, entriesOf } from "../../../trip/queries.ts";
import type { Day } from "../../../trip/trip.ts";
import { randomId } from "../../random-id.ts";
import { showInPlanner, useRoute } from "../../router.tsx";
import { useWords } from "../../settings/settings.tsx";
import { usePlan } from "../../sync/session-context.ts";
import { useEdit } from "../../sync/use-edit.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Checkbox } from "../../ui/field.tsx";
import { FormActions } from "./form-actions.tsx";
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
      title={t("day.insert")}
      actions={<FormActions submit={t("day.insert")} onCancel={onClose} />}
      onSubmit={async () => (await edit(operations, date && t("day.added", { date }))) && onClose()}
      onClose={onClose}
    >
      {date && <p>{t("day.insert-hint", { date })}</p>}
      {choices}
    </Dialog>
  );
}

export function RemoveDay({ day, onClose }: { day: Day; onClose(): void }): ReactNode {
  const { t } = useWords();
  const plan = usePlan();
  const route = useRoute();
  const { edit } = useEdit();
  const [keepsStops, setKeepsStops] = useState(true);
  const [closeUp, setCloseUp] = useState(false);
  const days = daysOf(plan);
  const index = days.findIndex(({ id }) => id === day.id);
  const heir = days[index + 1] ?? days[index - 1];
  const removal = heir ? removeDay(plan, day.id, { withStops: !keepsStops, closeUp }) : [];
  // Unless later days come forward, the only date that a booked stop could keep is the one that is going.
  const keeping = useKeepBooked(plan, closeUp ? removal : []);
  const remove = async (): Promise<void> => {
    if (!(await edit(closeUp ? keeping.operations : removal, t("day.removed", { date: day.date })))) return;
    if (route.page === "planner" && route.dayId === day.id) showInPlanner({ dayId: heir?.id });
    onClose();
  };
  return (
    <Dialog
      title={t("day.remove-title", { date: day.date })}
      actions={heir && <FormActions submit={t("day.remove")} onCancel={onClose} />}
      onSubmit={remove}
      onClose={onClose}
    >
      {heir && entriesOf(plan, day.id).length > 0 ? (
        <Checkbox
          label={t("day.keep-stops")}
          hint={t(keepsStops ? "day.keep-stops-hint" : "day.delete-stops-hint")}
          checked={keepsStops}
          onChange={setKeepsStops}
        />
      ) : (
        <p>{t(heir ? "day.remove-empty" : "error.last-day")}</p>
      )}
      {index < days.length - 1 && (
        <Checkbox
          label={t("day.close-up")}
          hint={index > 0 ? t("day.close-up-hint") : undefined}
          checked={closeUp}
          onChange={setCloseUp}
        />
      )}
      {keeping.choices}
    </Dialog>
  );
}
