import { BetweenHorizontalEnd, BetweenHorizontalStart, Flag, type LucideIcon, Pencil, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { planAfter } from "../../../trip/edits/consequences.ts";
import { arrangeDay } from "../../../trip/edits/dates.ts";
import { daysOf, phasesOf } from "../../../trip/queries.ts";
import type { Day } from "../../../trip/trip.ts";
import { useOpen } from "../../data/overlay.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { usePlan } from "../../data/sync/session-context.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialogs/dialog.tsx";
import { Select } from "../../ui/fields/field.tsx";
import { FormActions } from "../../ui/forms/form-actions.tsx";
import { dayName } from "../../ui/trip/day-names.ts";
import { nameOf } from "../../ui/trip/drag-words.ts";
import { newPhase } from "../../ui/trip/phase-palette.ts";
import { useEdit } from "../../ui/trip/use-edit.ts";
import { useInsertDay } from "../../ui/trip/use-insert-day.ts";
import styles from "./days.module.css";
import { useKeepBooked } from "./keep-booked.tsx";

/** Further actions on a day. Each closes this dialog. */
function DayActions({
  day,
  index,
  isOnly,
  onClose,
}: {
  day: Day;
  index: number;
  isOnly: boolean;
  onClose(): void;
}): ReactNode {
  const { t } = useWords();
  const plan = usePlan();
  const open = useOpen();
  const insert = useInsertDay();
  const action = (icon: LucideIcon, label: string, act: () => void, disabled = false): ReactNode => (
    <Button variant="quiet" icon={icon} disabled={disabled} onClick={act}>
      {label}
    </Button>
  );
  return (
    <div className={styles.actions}>
      {action(BetweenHorizontalStart, t("days.insert-before"), async () => (await insert(index)) && onClose())}
      {action(BetweenHorizontalEnd, t("days.insert-after"), async () => (await insert(index + 1)) && onClose())}
      {action(Pencil, t("days.details"), () => open({ kind: "day", day }))}
      {action(Flag, t("days.start-phase"), () =>
        open({ kind: "phase", phase: newPhase(plan), isNew: true, dayId: day.id }),
      )}
      {action(Trash2, t("days.remove"), () => open({ kind: "remove-day", day }), isOnly)}
      {isOnly && <p>{t("error.last-day")}</p>}
    </div>
  );
}

/** Edits a day's position and phase. Changing one may change the other, so both fields show the result. */
export function ArrangeDay({ seen, onClose }: { seen: Day; onClose(): void }): ReactNode {
  const words = useWords();
  const { t } = words;
  const plan = usePlan();
  const { edit } = useEdit();
  const [wish, setWish] = useState<{ index?: number; phaseId?: string }>({});
  const moves = arrangeDay(plan, seen.id, wish);
  const { choices, operations } = useKeepBooked(plan, moves);
  const next = planAfter(plan, moves);
  const days = daysOf(plan);
  const phases = phasesOf(plan);
  const day = next.days.get(seen.id) ?? seen;
  const isThis = ({ id }: Day): boolean => id === seen.id;
  const label = nameOf(words, plan, { kind: "day", id: seen.id });
  return (
    <Dialog
      title={dayName(words, seen)}
      actions={<FormActions onCancel={onClose} />}
      onSubmit={async () => (await edit(operations, t("days.arranged", { label, date: day.date }))) && onClose()}
      onClose={onClose}
    >
      <Select
        data-autofocus
        label={t("planner.position.label")}
        hint={t("days.position-hint")}
        value={String(daysOf(next).findIndex(isThis))}
        options={days.map(({ date }, i) => ({
          value: String(i),
          label: `${t("planner.day", { number: i + 1 })} · ${words.day(date)}`,
        }))}
        onChange={(index) => setWish({ index: Number(index) })}
      />
      {phases.length > 0 && (
        <Select
          label={t("days.phase")}
          hint={t("days.phase-hint")}
          value={day.phaseId ?? ""}
          options={[
            ...(plan.days.get(seen.id)?.phaseId && day.phaseId ? [] : [{ value: "", label: t("days.no-phase") }]),
            ...phases.map((phase) => ({ value: phase.id, label: phase.label || t("label.untitled") })),
          ]}
          onChange={(phaseId) => setWish({ ...wish, phaseId: phaseId || undefined })}
        />
      )}
      {choices}
      {moves.length === 0 && days.some(isThis) && (
        <DayActions day={day} index={days.findIndex(isThis)} isOnly={days.length === 1} onClose={onClose} />
      )}
    </Dialog>
  );
}
