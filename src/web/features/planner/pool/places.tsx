import { type CSSProperties, type ReactNode, useMemo } from "react";
import { isLocated } from "../../../../trip/queries.ts";
import type { Plan } from "../../../../trip/trip.ts";
import { useNarrowScreen } from "../../../data/narrow-screen.ts";
import { accentStyle } from "../../../ui/accent.ts";
import { useAfterPaint } from "../../../ui/after-paint.ts";
import { classes } from "../../../ui/classes.ts";
import { MapPanel } from "../../../ui/map/map-panel.tsx";
import { phaseColor } from "../../../ui/trip/phase-color.ts";
import { MapDivider } from "./map-divider.tsx";
import { useMapWidth } from "./map-width.ts";
import styles from "./places.module.css";
import { Pool } from "./pool.tsx";

/** The place list and the map, beside the timeline. A narrow screen has the list below it, and the map as a view. */
export function Places({ plan, dayId }: { plan: Plan; dayId: string | undefined }): ReactNode {
  const hasMap = useMemo(() => [...plan.places.values()].some(isLocated), [plan.places]);
  const isNarrow = useNarrowScreen();
  const painted = useAfterPaint();
  const [size, resize] = useMapWidth();
  return (
    <aside
      className={classes(styles.places, size.stacked && styles.stacked)}
      style={accentStyle(phaseColor(plan, plan.days.get(dayId ?? "")))}
    >
      <div className={styles.list}>{painted && <Pool plan={plan} dayId={dayId} className={styles.pool} />}</div>
      {hasMap && !isNarrow && (
        <div className={styles.map} style={{ "--map-width": `${size.width}px` } as CSSProperties}>
          <MapDivider {...size} onResize={resize} />
          <MapPanel plan={plan} dayId={dayId} />
        </div>
      )}
    </aside>
  );
}
