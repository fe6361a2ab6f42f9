import { type ReactNode, useState } from "react";
import { originOf } from "../../../../trip/edits/arrange.ts";
import type { DayPosition } from "../../../../trip/edits/stop-form.ts";
import { stopOrNote } from "../../../../trip/queries.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import { usePlan } from "../../../data/sync/session-context.ts";
import { Dialog } from "../../../ui/dialogs/dialog.tsx";
import { FormActions } from "../../../ui/forms/form-actions.tsx";
import { PositionFields } from "../../../ui/forms/position-fields.tsx";

interface Props {
  /** In trip order. */
  ids: string[];
  onMove(dayId: DayPosition["dayId"], index: number): void;
  onClose(): void;
}

export function GroupMoveDialog({ ids, onMove, onClose }: Props): ReactNode {
  const { t } = useWords();
  const plan = usePlan();
  const [position, setPosition] = useState(
    () => originOf(plan, { kind: "entry", id: ids[0] ?? "" }) ?? { dayId: null, index: 0 },
  );
  const labels = ids.map((id) => stopOrNote(plan, id)?.title || t("label.untitled"));
  return (
    <Dialog
      title={t("select.move")}
      actions={<FormActions submit={t("planner.move.exact")} onCancel={onClose} />}
      onSubmit={() => onMove(position.dayId, position.index)}
      onClose={onClose}
    >
      <PositionFields plan={plan} moving={ids} value={position} onChange={setPosition} />
      <p>{t("select.order", { labels })}</p>
    </Dialog>
  );
}
