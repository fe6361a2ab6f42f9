import { CircleOff } from "lucide-react";
import { type FormEvent, type ReactNode, useEffect, useRef, useState } from "react";
import type { Correction } from "../../../../review/items/corrections.ts";
import type { GuessedField } from "../../../../review/items/items.ts";
import type { ReadItem } from "../../../../review/items/reading.ts";
import { KINDS } from "../../../../trip/records/kinds.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import { Button } from "../../button.tsx";
import { Select, TextField } from "../../fields/field.tsx";
import { TimeField, WholeDateField } from "../../fields/time-fields.tsx";
import { ZoneField } from "../../fields/zone/zone-field.tsx";
import styles from "./item.module.css";

interface Props {
  item: ReadItem;
  onCorrect(correction: Correction): void;
  onClose(): void;
}

/** Changes one item in place. Finishing it also confirms the item's guesses. */
export function ItemForm({ item, onCorrect, onClose }: Props): ReactNode {
  const { t } = useWords();
  const { type, start, end, guessed } = item;
  const [changed, setChanged] = useState<Correction>({});
  const change = (values: Correction): void => setChanged({ ...changed, ...values });
  const shown = {
    ...{ title: item.title, kind: item.kind ?? "activity", date: start?.date, time: start?.minutes, zone: start?.zone },
    ...{ endDate: end?.date, endTime: end?.minutes, endZone: end?.zone },
    ...changed,
  };
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    form.current?.focus({ preventScroll: true });
    form.current?.scrollIntoView({ block: "nearest" });
  }, []);
  const marked = (field: GuessedField): { hint?: string; className?: string } =>
    guessed.includes(field) ? { hint: t(`reading.guessed.${field}`), className: styles.guessedField } : {};
  const finish = (event: FormEvent): void => {
    event.preventDefault();
    if (guessed.length + Object.keys(changed).length > 0) onCorrect({ ...changed, checked: true });
    onClose();
  };
  const isEvent = type !== "day" && type !== "place" && type !== "expense";
  const hasEndDate = shown.kind === "stay" || (end !== undefined && end.date !== start?.date);
  const endsEarly = changed.endDate && shown.date && shown.kind !== "travel" && changed.endDate < shown.date;
  const hasTime = typeof shown.time === "number";
  return (
    <form
      ref={form}
      tabIndex={-1}
      aria-label={t("reading.change", { title: item.title })}
      className={styles.form}
      onSubmit={finish}
      onKeyDown={(event) => {
        if (event.key !== "Escape" || event.defaultPrevented) return;
        // Otherwise Escape would close the whole review.
        event.preventDefault();
        event.stopPropagation();
        onClose();
      }}
    >
      <TextField
        label={t("reading.field.title")}
        className={styles.wide}
        required={type !== "day"}
        pattern=".*\S.*"
        value={shown.title}
        onChange={(title) => change({ title })}
      />
      {type !== "place" && (
        <WholeDateField
          label={t("reading.field.date")}
          hint={type === "day" ? t("reading.day-hint") : undefined}
          {...marked("date")}
          required={type === "day"}
          problem={hasTime && !shown.date ? t("reading.needs-date") : undefined}
          value={shown.date ?? undefined}
          onChange={(date) => change({ date: date ?? null })}
        />
      )}
      {isEvent && (
        <>
          <TimeField
            label={t("reading.field.time")}
            {...marked("time")}
            value={shown.time ?? undefined}
            onChange={(time) => change({ time: time ?? null })}
          />
          {hasEndDate && (
            <WholeDateField
              label={t("reading.field.end-date")}
              {...marked("end")}
              problem={endsEarly ? t("reading.ends-early") : undefined}
              value={shown.endDate ?? undefined}
              onChange={(endDate) => change({ endDate: endDate ?? null })}
            />
          )}
          <TimeField
            label={t("reading.field.end-time")}
            {...(!hasEndDate && marked("end"))}
            value={shown.endTime ?? undefined}
            onChange={(endTime) => change({ endTime: endTime ?? null })}
          />
        </>
      )}
      {(isEvent || type === "place") && (
        <Select
          label={t("reading.field.kind")}
          {...marked("kind")}
          value={shown.kind}
          options={KINDS.map((value) => ({ value, label: t(`kind.${value}`) }))}
          onChange={(kind) => change({ kind })}
        />
      )}
      {isEvent && (hasTime || guessed.includes("zone")) && (
        <ZoneField
          label={t("reading.field.zone")}
          {...marked("zone")}
          value={shown.zone ?? ""}
          onChange={(zone) => change({ zone })}
        />
      )}
      {shown.kind === "travel" && typeof shown.endTime === "number" && (
        <ZoneField
          label={t("reading.field.end-zone")}
          value={shown.endZone ?? ""}
          onChange={(endZone) => change({ endZone })}
        />
      )}
      <div className={styles.formActions}>
        {type !== "day" && (
          <Button
            icon={CircleOff}
            onClick={() => {
              onCorrect({ skip: true });
              onClose();
            }}
          >
            {t(type === "stop" ? "reading.not-a-stop" : "reading.leave-out")}
          </Button>
        )}
        <Button onClick={onClose}>{t("reading.cancel")}</Button>
        <Button variant="primary" type="submit">
          {t("reading.done")}
        </Button>
      </div>
    </form>
  );
}
