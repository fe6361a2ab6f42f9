import { ChevronLeft, ChevronRight, X } from "lucide-react";
import type { ReactNode } from "react";
import { daysOf } from "../../../trip/queries.ts";
import { showInPlanner, useRoute } from "../../data/router.tsx";
import { useWords } from "../../data/settings/settings.tsx";
import { usePlan } from "../../data/sync/session-context.ts";
import { accentStyle } from "../accent.ts";
import { IconButton } from "../button.tsx";
import { Dialog } from "../dialogs/dialog.tsx";
import { Modal } from "../dialogs/modal.tsx";
import { dayName } from "../trip/day-names.ts";
import { phaseColor } from "../trip/phase-color.ts";
import styles from "./large-map.module.css";
import { DayMap } from "./lazy-maps.ts";
import { hasWebGl } from "./webgl.ts";

/** The map over the whole window, a day at a time. */
export function LargeMap({ onClose }: { onClose(): void }): ReactNode {
  const words = useWords();
  const { t } = words;
  const plan = usePlan();
  const route = useRoute();
  const days = daysOf(plan);
  const index = Math.max(
    0,
    days.findIndex(({ id }) => route.page === "planner" && id === route.dayId),
  );
  const day = days[index];
  const go = (step: number): void => showInPlanner({ dayId: days[index + step]?.id });
  if (!hasWebGl()) {
    return (
      <Dialog title={t("pool.map")} onClose={onClose}>
        {t("pool.map.no-webgl")}
      </Dialog>
    );
  }
  return (
    <Modal
      aria-label={t("pool.map")}
      className={styles.large}
      style={accentStyle(phaseColor(plan, day))}
      onClose={onClose}
    >
      <div className={styles.head}>
        <IconButton icon={ChevronLeft} label={t("map.previous")} disabled={index === 0} onClick={() => go(-1)} />
        <IconButton
          icon={ChevronRight}
          label={t("map.next")}
          disabled={index >= days.length - 1}
          onClick={() => go(1)}
        />
        <h2 aria-live="polite">{day ? dayName(words, day) : t("pool.map")}</h2>
        <IconButton icon={X} label={t("app.close")} data-autofocus onClick={onClose} />
      </div>
      <DayMap plan={plan} dayId={day?.id} onClose={onClose} />
    </Modal>
  );
}
