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

/** A move that only drops a leg is not labelled "Delete". */
const isDeletion = ({ concern, code }: Impact): boolean => concern === "deletes" && code === "impact.deletes";

/** Offers to go ahead without shifting the booked stops, if the edit would shift any. */
export function KeepBookedButton({ impact, onClick }: { impact: Impact[]; onClick(): void }): ReactNode {
  const { t } = useWords();
  const shifts = impact.filter(({ code }) => code === SHIFTS_BOOKED);
  const from = shifts[0]?.params?.from;
  if (from === undefined) return null;
  return (
    <Button variant="primary" onClick={onClick}>
      {t(impact.some(isDeletion) ? "safety.delete-keep" : "safety.keep", { count: shifts.length, from })}
    </Button>
  );
}

/** The confirmation dialog for any edit that affects a booking or deletes something. */
export function SafetyReview(): ReactNode {
  const { t } = useWords();
  const question = useStore(safetyQuestion);
  useEffect(() => () => safetyQuestion.get()?.answer("cancel"), []);
  if (!question) return null;
  const { impact, answer } = question;
  const deletes = impact.some(isDeletion);
  const booked = impact.some(({ concern }) => concern === "booked");
  const canKeep = impact.some(({ code }) => code === SHIFTS_BOOKED);
  const confirmVariant = canKeep ? undefined : "primary";
  const actions = (
    <>
      <Button data-autofocus onClick={() => answer("cancel")}>
        {t(canKeep ? "app.cancel" : "safety.dismiss")}
      </Button>
      <Button variant={deletes ? "danger" : confirmVariant} onClick={() => answer("confirm")}>
        {t(deletes ? "safety.delete" : "safety.confirm")}
      </Button>
      <KeepBookedButton impact={impact} onClick={() => answer("keep-booked")} />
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
