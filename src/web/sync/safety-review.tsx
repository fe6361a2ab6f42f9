import { Info, Lock, Trash2 } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import type { Impact } from "../../trip/impact.ts";
import { useWords } from "../settings/settings.tsx";
import { useStore } from "../store.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import styles from "./decisions.module.css";
import { safetyQuestion } from "./use-edit.ts";

const ICONS = { booked: Lock, deletes: Trash2, none: Info };

/** What an edit disturbs, with what needs agreeing to first. */
export function ImpactList({ impact }: { impact: Impact[] }): ReactNode {
  const { say } = useWords();
  return (
    <ul className={styles.impact}>
      {impact
        .toSorted((a, b) => Number(!a.concern) - Number(!b.concern))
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

/** The one review of every edit that disturbs something booked or deletes something. */
export function SafetyReview(): ReactNode {
  const { t } = useWords();
  const question = useStore(safetyQuestion);
  useEffect(() => () => safetyQuestion.get()?.answer(false), []);
  if (!question) return null;
  const { impact, answer } = question;
  const deletes = impact.some(({ concern }) => concern === "deletes");
  const actions = (
    <>
      <Button data-autofocus onClick={() => answer(false)}>
        {t("safety.dismiss")}
      </Button>
      <Button variant={deletes ? "danger" : "primary"} onClick={() => answer(true)}>
        {t(deletes ? "safety.delete" : "safety.confirm")}
      </Button>
    </>
  );
  return (
    <Dialog
      alert
      title={t(deletes ? "safety.title-deletes" : "safety.title-booked")}
      actions={actions}
      onClose={() => answer(false)}
    >
      <p>{t("safety.count", { count: impact.length })}</p>
      <ImpactList impact={impact} />
      <p className={styles.aside}>
        {t(impact.some(({ concern }) => concern === "booked") ? "safety.booked-note" : "safety.undo-note")}
      </p>
    </Dialog>
  );
}
