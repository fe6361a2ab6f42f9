import { type ReactNode, useState } from "react";
import { setTripZone } from "../../../trip/edits/set-zone.ts";
import { infoOf } from "../../../trip/queries.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { usePlan } from "../../data/sync/session-context.ts";
import { Dialog } from "../../ui/dialogs/dialog.tsx";
import { ZoneField } from "../../ui/fields/zone/zone-field.tsx";
import { FormActions } from "../../ui/forms/form-actions.tsx";
import { useEdit } from "../../ui/trip/use-edit.ts";

export function ZoneEditor({ onClose }: { onClose(): void }): ReactNode {
  const { t } = useWords();
  const plan = usePlan();
  const { edit } = useEdit();
  const [zone, setZone] = useState(infoOf(plan).zone ?? "UTC");
  return (
    <Dialog
      title={t("planner.zone.set")}
      actions={<FormActions onCancel={onClose} />}
      onSubmit={async () => (await edit(setTripZone(plan, zone), t("planner.zone.done", { zone }))) && onClose()}
      onClose={onClose}
    >
      <ZoneField
        data-autofocus
        label={t("planner.zone")}
        hint={t("planner.zone.hint")}
        value={zone}
        onChange={setZone}
      />
    </Dialog>
  );
}
