import { Info, Lock, Trash2 } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { SHIFTS_BOOKED } from "../../../schedule/booked-times.ts";
import type { Impact } from "../../../trip/engine/impact.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useStore } from "../../data/store.ts";
import { Button } from "../button.tsx";
import { Dialog } from "../dialogs/dialog.tsx";
import { safetyQuestion } from "../trip/use-edit.ts";
import styles from "./decisions.module.css";

const ICONS = { booked: Lock, deletes: Trash2, none: Info };
const ORDER = { booked: 0, deletes: 1, none: 2 };

/** An edit's side effects, with those that need confirmation first. */
export function ImpactList({ impact }: { impact: Impact[] }): ReactNode {
  const { say } = useWords();
  return (
    <ul className={styles.impact}>
      {impact
        .toSorted((a, b) => ORDER[a.concern ?? "none"] - ORDER[b.concern ?? "none"])
        .map((one) => {
          const Icon = ICONS[one.concern ?? "none"];
          return (
            <li key={one.key} data-concern={one.concern}>
              <Icon /> {say(one)}
            </li>
          );
        })}
    </ul>
  );
}

/** The confirmation dialog for any edit that affects a booking or deletes something. */
export function SafetyReview(): ReactNode {
  const { t } = useWords();
  const question = useStore(safetyQuestion);
  useEffect(() => () => safetyQuestion.get()?.answer("cancel"), []);
  if (!question) return null;
  const { impact, answer } = question;
  // A move that only drops a leg is not labelled "Delete".
  const deletes = impact.some(({ concern, code }) => concern === "deletes" && code === "impact.deletes");
  const booked = impact.some(({ concern }) => concern === "booked");
  const shifts = impact.filter(({ code }) => code === SHIFTS_BOOKED);
  const canKeep = shifts.length > 0;
  const confirmVariant = canKeep ? undefined : "primary";
  const actions = (
    <>
      <Button data-autofocus onClick={() => answer("cancel")}>
        {t(canKeep ? "app.cancel" : "safety.dismiss")}
      </Button>
      <Button variant={deletes ? "danger" : confirmVariant} onClick={() => answer("confirm")}>
        {t(deletes ? "safety.delete" : "safety.confirm")}
      </Button>
      {canKeep && (
        <Button variant="primary" onClick={() => answer("keep-booked")}>
          {t(deletes ? "safety.delete-keep" : "safety.keep", {
            count: shifts.length,
            from: shifts[0]?.params?.from ?? 0,
          })}
        </Button>
      )}
    </>
  );
  const moveTitle = booked ? "safety.title-booked" : "safety.title-leg";
  return (
    <Dialog
      alert
      title={t(deletes ? "safety.title-deletes" : moveTitle)}
      actions={actions}
      onClose={() => answer("cancel")}
    >
      <p>{t("safety.count", { count: impact.length })}</p>
      <ImpactList impact={impact} />
      <p className={styles.aside}>{t(booked ? "safety.booked-note" : "safety.undo-note")}</p>
    </Dialog>
  );
}
