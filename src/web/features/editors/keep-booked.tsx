import { type ReactNode, useState } from "react";
import { departureInTheWay, displacedBy, keepingDates, keptIds } from "../../../trip/edits/keep-booked.ts";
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
  /** Why the stays cannot move, if a departure that keeps its date prevents it. */
  staysHeld?: string;
}

/** The same edit with the stays moving too, and whether the person wants that. */
interface MovingStays {
  operations: Operation[];
  isWanted: boolean;
}

/** Keeps departures and booked stops and stays on their dates when an edit moves their days, unless a person unticks them. */
export function useKeepBooked(plan: Plan, edit: Operation[], movingStays?: MovingStays): KeepBooked {
  const { t } = useWords();
  const [released, setReleased] = useState<ReadonlySet<string>>(new Set());
  const departure = movingStays && departureInTheWay(plan, movingStays.operations, released);
  const operations = movingStays?.isWanted && !departure ? movingStays.operations : edit;
  const kept = keptIds(plan, operations, released);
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
          onChange={(all) => setReleased(new Set(all ? [] : ids))}
        />
      )}
      {displaced.map(({ id: own, label, from, to }) => (
        <Checkbox
          key={own}
          label={t("dates.keep", { label: label || t("label.untitled"), date: from.date })}
          hint={to ? t("dates.else-moves", { date: to }) : t("dates.else-shelved")}
          checked={kept.has(own)}
          onChange={(keep) =>
            setReleased(new Set(keep ? [...released].filter((id) => id !== own) : [...released, own]))
          }
        />
      ))}
    </fieldset>
  );
  return {
    choices,
    operations: kept.size > 0 ? keepingDates(plan, operations, kept, randomId) : operations,
    staysHeld:
      departure && t("days.stays-held", { label: departure.label || t("label.untitled"), date: departure.from.date }),
  };
}
