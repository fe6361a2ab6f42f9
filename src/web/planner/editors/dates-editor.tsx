import { type ReactNode, useState } from "react";
import { firstDays } from "../../../trip/edits/first-days.ts";
import { checkNewTrip } from "../../../trip/edits/new-trip.ts";
import type { Problem } from "../../../trip/message.ts";
import { infoOf } from "../../../trip/queries.ts";
import { useWords } from "../../settings/settings.tsx";
import { usePlan } from "../../sync/session-context.ts";
import { useEdit } from "../../sync/use-edit.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { DateField, FieldRow } from "../../ui/field.tsx";
import { browserZone, ZoneField } from "../../ui/zone-field.tsx";
import { FormActions } from "./form-actions.tsx";

/** Gives a trip its first days. */
export function DatesEditor({ onClose }: { onClose(): void }): ReactNode {
  const { t, say } = useWords();
  const plan = usePlan();
  const { edit } = useEdit();
  const info = infoOf(plan);
  const [startDate, setStartDate] = useState(info.startDate ?? "");
  const [endDate, setEndDate] = useState(info.endDate ?? "");
  const [zone, setZone] = useState(info.zone ?? browserZone());
  const [problems, setProblems] = useState<Problem[]>([]);
  const errorAt = (path: string): string => say(problems.filter((problem) => problem.path === path));
  const save = async (): Promise<void> => {
    const answers = { title: info.title || t("label.untitled"), zone, startDate, endDate: endDate || startDate };
    const found = checkNewTrip(answers);
    setProblems(found);
    if (found.length === 0 && (await edit(firstDays(plan, answers)))) onClose();
  };
  return (
    <Dialog
      title={t("planner.dates.choose")}
      actions={<FormActions onCancel={onClose} />}
      onSubmit={save}
      onClose={onClose}
    >
      <FieldRow>
        <DateField
          data-autofocus
          required
          label={t("planner.dates.first")}
          error={errorAt("startDate")}
          value={startDate}
          onChange={setStartDate}
        />
        <DateField label={t("planner.dates.last")} error={errorAt("endDate")} value={endDate} onChange={setEndDate} />
      </FieldRow>
      <ZoneField label={t("planner.zone")} value={zone} onChange={setZone} />
    </Dialog>
  );
}
