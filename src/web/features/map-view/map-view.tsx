import type { ReactNode } from "react";
import { usePlan } from "../../data/sync/session-context.ts";
import { MapPanel } from "../../ui/map/map-panel.tsx";
import type { SectionProps } from "../../ui/section-page.tsx";
import styles from "./map-view.module.css";

/** The open day's map, over the whole page. */
export function MapView({ dayId }: SectionProps): ReactNode {
  return (
    <main className={styles.view} tabIndex={-1}>
      <MapPanel plan={usePlan()} dayId={dayId} />
    </main>
  );
}
