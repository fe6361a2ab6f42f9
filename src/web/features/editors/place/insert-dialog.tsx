import { type ReactNode, useState } from "react";
import { bestPosition } from "../../../../schedule/optimise/fit.ts";
import type { Place } from "../../../../trip/trip.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import { usePlan } from "../../../data/sync/session-context.ts";
import { Dialog } from "../../../ui/dialogs/dialog.tsx";
import { FormActions } from "../../../ui/forms/form-actions.tsx";
import { PositionFields } from "../../../ui/forms/position-fields.tsx";
import { usePlaceActions } from "../../../ui/places/use-place-actions.ts";

/** Adds a stop at a place, on any day and at an exact position. */
export function InsertDialog({ place, dayId, onClose }: { place: Place; dayId?: string; onClose(): void }): ReactNode {
  const { t } = useWords();
  const plan = usePlan();
  const { insert } = usePlaceActions();
  const [position, setPosition] = useState(() => bestPosition(plan, dayId, place));
  return (
    <Dialog
      title={t("place.insert", { label: place.name })}
      actions={<FormActions submit={t("place.insert-submit")} onCancel={onClose} />}
      onSubmit={async () => (await insert(place, position)) && onClose()}
      onClose={onClose}
    >
      <PositionFields plan={plan} moving={[]} value={position} onChange={setPosition} />
    </Dialog>
  );
}
