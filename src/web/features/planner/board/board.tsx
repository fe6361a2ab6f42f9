import { memo, type ReactNode, useCallback, useEffect, useState } from "react";
import { isLocated } from "../../../../trip/queries.ts";
import type { Plan } from "../../../../trip/trip.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import { usePlan } from "../../../data/sync/session-context.ts";
import { useAfterPaint } from "../../../ui/after-paint.ts";
import { useMapHidden } from "../../../ui/map/use-map-hidden.ts";
import { hasWebGl } from "../../../ui/map/webgl.ts";
import { UnsavedEdits } from "../../../ui/saving/unsaved-edits.tsx";
import { useStopActions } from "../../../ui/trip/use-stop-actions.ts";
import { Candidates } from "../day/candidates.tsx";
import { Pool } from "../pool/pool.tsx";
import { SelectionBar } from "../select/selection-bar.tsx";
import styles from "./board.module.css";
import { BoardMap } from "./board-map.tsx";
import { Days, showDay } from "./days.tsx";
import { Phases } from "./phases.tsx";
import { type BoardSection, Toolbar } from "./toolbar.tsx";

const sectionAnchor = (section: BoardSection): object => ({ "data-section": section, tabIndex: -1 });

/** When the board closes and the focus is lost, move it to the day view. */
function restoreFocus(): void {
  if (document.activeElement === document.body) document.querySelector("main")?.focus({ preventScroll: true });
}

const Rest = memo(function Rest({ plan, dayId }: { plan: Plan; dayId: string | undefined }): ReactNode {
  return (
    <>
      <div {...sectionAnchor("candidates")}>
        <Candidates plan={plan} dayId={undefined} />
      </div>
      <div {...sectionAnchor("places")}>
        <Pool exact plan={plan} dayId={dayId} className={styles.pool} />
      </div>
      <div {...sectionAnchor("phases")}>
        <Phases plan={plan} />
      </div>
    </>
  );
});

/** The whole trip on one page: days, candidates, places and phases. */
export function Board({ dayId, onClose }: { dayId: string | undefined; onClose(): void }): ReactNode {
  const { t } = useWords();
  const plan = usePlan();
  const { follow } = useStopActions();
  // Paint the visible days first, and the rest a frame later.
  const isWhole = useAfterPaint();
  const [canDraw, setCanDraw] = useState(true);
  const [isMapHidden] = useMapHidden();
  const hasMap = canDraw && !isMapHidden && [...plan.places.values()].some(isLocated) && hasWebGl();
  useEffect(() => restoreFocus, []);
  const jump = useCallback(
    (section: BoardSection) => {
      if (section === "days") return showDay(dayId);
      const element = document.querySelector<HTMLElement>(`[data-section=${section}]`);
      element?.scrollIntoView();
      element?.focus({ preventScroll: true });
    },
    [dayId],
  );
  return (
    <main className={styles.board} tabIndex={-1} aria-label={t("planner.board")}>
      <Toolbar onJump={jump} onClose={onClose} />
      {hasMap && <BoardMap plan={plan} onClose={() => setCanDraw(false)} />}
      <div className={styles.sections}>
        <UnsavedEdits />
        <Days plan={plan} dayId={dayId} isWhole={isWhole} />
        {isWhole && <Rest plan={plan} dayId={dayId} />}
      </div>
      <SelectionBar onMoved={follow} />
    </main>
  );
}
