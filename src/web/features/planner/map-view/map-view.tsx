import { type ReactNode, useState } from "react";
import { scheduleOf } from "../../../../schedule/timing/schedule.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import { usePlan } from "../../../data/sync/session-context.ts";
import { accentStyle } from "../../../ui/accent.ts";
import { DayMap } from "../../../ui/map/lazy-maps.ts";
import { hasWebGl } from "../../../ui/map/webgl.ts";
import { UnsavedEdits } from "../../../ui/saving/unsaved-edits.tsx";
import type { SectionProps } from "../../../ui/section-page.tsx";
import { Notice } from "../../../ui/status/notice.tsx";
import { phaseColor } from "../../../ui/trip/phase-color.ts";
import { DayRail } from "../rail/day-rail.tsx";
import styles from "./map-view.module.css";
import { StopStrip } from "./stop-strip.tsx";

/** The open day's map, with its stops as cards over it. The map follows the cards, and the cards follow the pins. */
export function MapView({ dayId, onClose }: SectionProps): ReactNode {
  const { t } = useWords();
  const plan = usePlan();
  const [canDraw] = useState(hasWebGl);
  const [chosen, setChosen] = useState<{ dayId?: string; stopId?: string }>({});
  const schedule = scheduleOf(plan).find(({ day }) => day.id === dayId);
  const stopId = chosen.dayId === dayId ? chosen.stopId : undefined;
  const onChange = (id: string | undefined): void => setChosen({ dayId, stopId: id });
  return (
    <>
      {dayId && <DayRail plan={plan} activeId={dayId} view="map" />}
      <main
        className={styles.view}
        tabIndex={-1}
        aria-label={t("section.map")}
        style={accentStyle(phaseColor(plan, schedule?.day))}
      >
        {canDraw && (
          <div className={styles.map}>
            <DayMap plan={plan} dayId={dayId} strip={{ stopId, onChange }} onClose={onClose} />
          </div>
        )}
        <div className={styles.notices}>
          <UnsavedEdits />
          {!canDraw && <Notice>{t("pool.map.no-webgl")}</Notice>}
        </div>
        {schedule && <StopStrip key={dayId} {...{ schedule, stopId, onChange }} />}
      </main>
    </>
  );
}
