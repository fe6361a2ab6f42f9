import { type ReactNode, useState } from "react";
import { displacedBy, keepingDates } from "../../../trip/edits/keep-booked.ts";
import type { Operation } from "../../../trip/engine/operation.ts";
import type { Plan } from "../../../trip/trip.ts";
import { randomId } from "../../data/random-id.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Checkbox } from "../../ui/fields/field.tsx";
import styles from "./days.module.css";

interface KeepBooked {
  /** The checkboxes. Empty if no booked stop would change date. */
  choices: ReactNode;
  /** The operations, with the chosen stops staying on their dates. */
  operations: Operation[];
}

/** Lets a person choose which booked stops and stays remain on their dates when these operations move their days. */
export function useKeepBooked(plan: Plan, operations: Operation[]): KeepBooked {
  const { t } = useWords();
  const [kept, setKept] = useState<ReadonlySet<string>>(new Set());
  const displaced = displacedBy(plan, operations);
  const ids = displaced.map(({ id }) => id);
  const choices = ids.length > 0 && (
    <fieldset className={styles.booked}>
      <legend>{t("dates.booked")}</legend>
      <p>{t("dates.booked-hint")}</p>
      {ids.length > 2 && (
        <Checkbox
          label={t("dates.keep-all")}
          checked={ids.every((id) => kept.has(id))}
          onChange={(all) => setKept(new Set(all ? ids : []))}
        />
      )}
      {displaced.map(({ id: own, label, from, to }) => (
        <Checkbox
          key={own}
          label={t("dates.keep", { label: label || t("label.untitled"), date: from.date })}
          hint={to ? t("dates.else-moves", { date: to }) : t("dates.else-shelved")}
          checked={kept.has(own)}
          onChange={(keep) => setKept(new Set(ids.filter((id) => (id === own ? keep : kept.has(id)))))}
        />
      ))}
    </fieldset>
  );
  return { choices, operations: kept.size > 0 ? keepingDates(plan, operations, kept, randomId) : operations };
}
