import { type ReactNode, useState } from "react";
import { dayPositionOf } from "../../../trip/edits/stop-form.ts";
import type { Note, Stop } from "../../../trip/trip.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { usePlan } from "../../data/sync/session-context.ts";
import { Dialog } from "../../ui/dialogs/dialog.tsx";
import { FormActions } from "../../ui/forms/form-actions.tsx";
import { PositionFields } from "../../ui/forms/position-fields.tsx";
import { useStopActions } from "../../ui/trip/use-stop-actions.ts";

export function MoveDialog({ stop, onClose }: { stop: Stop | Note; onClose(): void }): ReactNode {
  const { t } = useWords();
  const plan = usePlan();
  const { move } = useStopActions();
  const [position, setPosition] = useState(() => dayPositionOf(plan, stop));
  return (
    <Dialog
      title={t("planner.move.title", { label: stop.title })}
      actions={<FormActions submit={t("planner.move.exact")} onCancel={onClose} />}
      onSubmit={async () => (await move(stop, position.dayId, position.index)) && onClose()}
      onClose={onClose}
    >
      <PositionFields plan={plan} moving={[stop.id]} value={position} onChange={setPosition} />
    </Dialog>
  );
}
