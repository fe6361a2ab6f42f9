import { type ReactNode, useMemo } from "react";
import { isLocated } from "../../../../trip/queries.ts";
import type { Plan } from "../../../../trip/trip.ts";
import { accentStyle } from "../../../ui/accent.ts";
import { useAfterPaint } from "../../../ui/after-paint.ts";
import { MapPanel } from "../../../ui/map/map-panel.tsx";
import { phaseColor } from "../../../ui/trip/phase-color.ts";
import styles from "./places.module.css";
import { Pool } from "./pool.tsx";

/** The map and the place list: beside the timeline, or below it on a narrow screen. No map without coordinates. */
export function Places({ plan, dayId }: { plan: Plan; dayId: string | undefined }): ReactNode {
  const hasMap = useMemo(() => [...plan.places.values()].some(isLocated), [plan.places]);
  const painted = useAfterPaint();
  return (
    <aside className={styles.places} style={accentStyle(phaseColor(plan, plan.days.get(dayId ?? "")))}>
      {hasMap && <MapPanel plan={plan} dayId={dayId} />}
      {painted && <Pool plan={plan} dayId={dayId} className={styles.pool} />}
    </aside>
  );
}
