import { Pipette } from "lucide-react";
import { type ReactNode, useId } from "react";
import { update } from "../../../trip/edits/basic.ts";
import { addPhase, movePhase } from "../../../trip/edits/days.ts";
import { daysOf, phasesOf } from "../../../trip/queries.ts";
import { changedFields } from "../../../trip/records/values.ts";
import type { Phase } from "../../../trip/trip.ts";
import { useDraftState, useRecordDraft } from "../../data/drafts/use-draft.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { usePlan } from "../../data/sync/session-context.ts";
import { accentStyle } from "../../ui/accent.ts";
import { Select, TextField } from "../../ui/fields/field.tsx";
import { useValidity } from "../../ui/fields/use-validity.ts";
import { EditorPanel } from "../../ui/forms/editor-panel.tsx";
import { useFormRecord } from "../../ui/forms/form-record.ts";
import { GettingAroundField } from "../../ui/forms/party-fields.tsx";
import { dayOptions } from "../../ui/trip/day-names.ts";
import { PHASE_COLORS } from "../../ui/trip/phase-palette.ts";
import { useEdit } from "../../ui/trip/use-edit.ts";
import styles from "./days.module.css";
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
  const words = useWords();
  const { t } = words;
  const plan = usePlan();
  const { edit } = useEdit();
  const draft = useRecordDraft("phases", seen.id, isNew, dayId);
  const days = daysOf(plan);
  const phases = phasesOf(plan);
  const { value: phase, set, text } = useFormRecord(draft, seen);
  const [from, setFrom] = useDraftState(
    draft,
    "from",
    dayId ?? days.find((day) => day.phaseId === undefined)?.id ?? "",
  );
  const [index, setIndex] = useDraftState<number | undefined>(draft, "index", undefined);
  const moving = useKeepBooked(plan, index === undefined ? [] : movePhase(plan, seen.id, index));
  const name = useValidity(phase.label.trim() === "" ? t("phase.name-needed") : undefined);
  const save = (): Promise<boolean> =>
    edit(isNew ? addPhase(plan, phase, from) : [...update("phases", seen, phase), ...moving.operations]);
  const remove = (): Promise<boolean> =>
    edit([{ op: "remove", table: "phases", id: seen.id }], t("phase.removed", { label: seen.label }));
  return (
    <EditorPanel
      draft={draft}
      title={t(isNew ? "phase.add" : "phase.edit")}
      deleteLabel={t("phase.remove")}
      changed={changedFields(seen, phase).length > 0 || index !== undefined}
      onSave={save}
      onDelete={isNew ? undefined : remove}
      onClose={onClose}
    >
      <TextField
        {...name.input}
        onBlur={undefined}
        data-autofocus
        label={t("phase.name")}
        error={name.error}
        {...text("label")}
      />
      <ColorField value={phase.color} onChange={(color) => set({ color })} />
      <GettingAroundField
        unset={t("party.as-trip")}
        value={phase.gettingAround}
        onChange={(gettingAround) => set({ gettingAround })}
      />
      {isNew && (
        <Select
          label={t("phase.from")}
          hint={t("phase.from-hint")}
          value={from}
          options={[{ value: "", label: t("phase.no-days") }, ...dayOptions(words, plan)]}
          onChange={setFrom}
        />
      )}
      {!isNew && phases.length > 1 && (
        <Select
          label={t("planner.position.label")}
          hint={t("phase.position-hint")}
          value={String(index ?? phases.findIndex(({ id }) => id === seen.id))}
          options={[
            { value: "0", label: t("planner.position.first") },
            ...phases
              .filter(({ id }) => id !== seen.id)
              .map(({ label }, i) => ({ value: String(i + 1), label: t("planner.position.after", { label }) })),
          ]}
          onChange={(value) => setIndex(Number(value))}
        />
      )}
      {moving.choices}
    </EditorPanel>
  );
}
