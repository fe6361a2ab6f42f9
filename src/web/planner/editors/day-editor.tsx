import { type ReactNode, useState } from "react";
import { update } from "../../../trip/edits/basic.ts";
import { DEFAULT_START } from "../../../trip/queries.ts";
import type { Day } from "../../../trip/trip.ts";
import { useWords } from "../../settings/settings.tsx";
import { useEdit } from "../../sync/use-edit.ts";
import { Panel } from "../../ui/dialog.tsx";
import { TextArea, TextField } from "../../ui/field.tsx";
import { TimeField } from "../../ui/time-fields.tsx";
import { FormActions } from "./form-actions.tsx";

export function DayEditor({ seen, onClose }: { seen: Day; onClose(): void }): ReactNode {
  const { t, time, longDay } = useWords();
  const { edit } = useEdit();
  const [day, setDay] = useState(seen);
  return (
    <Panel
      title={longDay(seen.date)}
      actions={<FormActions onCancel={onClose} />}
      onSubmit={async () => (await edit(update("days", seen, day))) && onClose()}
      onClose={onClose}
    >
      <TextField
        data-autofocus
        label={t("planner.day.title")}
        value={day.title}
        onChange={(title) => setDay({ ...day, title })}
      />
      <TimeField
        label={t("planner.day.start")}
        hint={t("planner.day.start-hint")}
        placeholder={time(DEFAULT_START)}
        value={day.start}
        onChange={(start) => setDay({ ...day, start })}
      />
      <TextArea
        label={t("planner.day.description")}
        value={day.description ?? ""}
        onChange={(description) => setDay({ ...day, description })}
      />
    </Panel>
  );
}
