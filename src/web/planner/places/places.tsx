import type { ReactNode } from "react";
import type { Plan } from "../../../trip/trip.ts";
import styles from "./places.module.css";
import { Pool } from "./pool.tsx";

/** What stands beside the timeline, or under it on a narrow screen. */
export function Places({ plan, dayId }: { plan: Plan; dayId: string | undefined }): ReactNode {
  return (
    <aside className={styles.places}>
      <Pool plan={plan} dayId={dayId} className={styles.pool} />
    </aside>
  );
}
