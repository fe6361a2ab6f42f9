import { Pipette, Trash2 } from "lucide-react";
import { type ReactNode, useId, useState } from "react";
import { update } from "../../../trip/edits/basic.ts";
import { addPhase, movePhase } from "../../../trip/edits/days.ts";
import { daysOf, phasesOf } from "../../../trip/queries.ts";
import type { Phase } from "../../../trip/trip.ts";
import { useWords } from "../../settings/settings.tsx";
import { usePlan } from "../../sync/session-context.ts";
import { useEdit } from "../../sync/use-edit.ts";
import { accentStyle } from "../../ui/accent.ts";
import { Button } from "../../ui/button.tsx";
import { Panel } from "../../ui/dialog.tsx";
import { Select, TextField } from "../../ui/field.tsx";
import { PHASE_COLORS } from "../phase-palette.ts";
import styles from "./days.module.css";
import shared from "./editors.module.css";
import { FormActions } from "./form-actions.tsx";
import { useKeepBooked } from "./keep-booked.tsx";

function ColorField({ value, onChange }: { value: string | undefined; onChange(color: string): void }): ReactNode {
  const { t } = useWords();
  const group = useId();
  const chosen = value?.toLowerCase() ?? "";
  const isOther = chosen !== "" && PHASE_COLORS.every(({ color }) => color !== chosen);
  return (
    <fieldset className={styles.colors}>
      <legend>{t("phase.color")}</legend>
      {PHASE_COLORS.map(({ name, color }) => (
        <label key={name} style={accentStyle(color)} title={t(`phase.color.${name}`)} data-chosen={color === chosen}>
          <input
            type="radio"
            name={group}
            aria-label={t(`phase.color.${name}`)}
            checked={color === chosen}
            onChange={() => onChange(color)}
          />
        </label>
      ))}
      <label
        className={isOther ? undefined : styles.unset}
        style={accentStyle(value)}
        title={t("phase.color.other")}
        data-chosen={isOther}
      >
        <Pipette />
        <input
          type="color"
          aria-label={t("phase.color.other")}
          value={/^#[\da-f]{6}$/.test(chosen) ? chosen : PHASE_COLORS[0].color}
          onChange={(event) => onChange(event.target.value)}
        />
      </label>
    </fieldset>
  );
}

interface Props {
  seen: Phase;
  isNew?: boolean;
  /** The day on which a new phase is to start. */
  dayId?: string;
  onClose(): void;
}

export function PhaseEditor({ seen, isNew, dayId, onClose }: Props): ReactNode {
  const { t, day: formatDay } = useWords();
  const plan = usePlan();
  const { edit } = useEdit();
  const [days, phases] = [daysOf(plan), phasesOf(plan)];
  const [phase, setPhase] = useState(seen);
  const [from, setFrom] = useState(dayId ?? days.find((day) => day.phaseId === undefined)?.id ?? "");
  const [index, setIndex] = useState<number>();
  const [tried, setTried] = useState(false);
  const moving = useKeepBooked(plan, index === undefined ? [] : movePhase(plan, seen.id, index));
  const isBlank = phase.label.trim() === "";
  const save = async (): Promise<void> => {
    setTried(true);
    const operations = isNew ? addPhase(plan, phase, from) : [...update("phases", seen, phase), ...moving.operations];
    if (!isBlank && (await edit(operations))) onClose();
  };
  const remove = async (): Promise<void> => {
    const done = t("phase.removed", { label: seen.label });
    if (await edit([{ op: "remove", table: "phases", id: seen.id }], done)) onClose();
  };
  const actions = (
    <>
      {!isNew && (
        <Button variant="quiet" icon={Trash2} className={shared.remove} onClick={remove}>
          {t("phase.remove")}
        </Button>
      )}
      <FormActions onCancel={onClose} />
    </>
  );
  return (
    <Panel title={t(isNew ? "phase.add" : "phase.edit")} actions={actions} onSubmit={save} onClose={onClose}>
      <TextField
        data-autofocus
        label={t("phase.name")}
        error={tried && isBlank ? t("phase.name-needed") : undefined}
        value={phase.label}
        onChange={(label) => setPhase({ ...phase, label })}
      />
      <ColorField value={phase.color} onChange={(color) => setPhase({ ...phase, color })} />
      {isNew && (
        <Select
          label={t("phase.from")}
          hint={t("phase.from-hint")}
          value={from}
          options={[
            { value: "", label: t("phase.no-days") },
            ...days.map(({ id, date, title }) => ({
              value: id,
              label: [formatDay(date), title].filter(Boolean).join(" · "),
            })),
          ]}
          onChange={setFrom}
        />
      )}
      {!isNew && phases.length > 1 && (
        <Select
          label={t("planner.spot.position")}
          hint={t("phase.position-hint")}
          value={String(index ?? phases.findIndex(({ id }) => id === seen.id))}
          options={[
            { value: "0", label: t("planner.spot.first") },
            ...phases
              .filter(({ id }) => id !== seen.id)
              .map(({ label }, i) => ({ value: String(i + 1), label: t("planner.spot.after", { label }) })),
          ]}
          onChange={(value) => setIndex(Number(value))}
        />
      )}
      {moving.choices}
    </Panel>
  );
}
