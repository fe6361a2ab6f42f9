import { type ReactNode, useDeferredValue } from "react";
import type { Plan } from "../../../../trip/trip.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import { TripMap } from "../../../ui/map/lazy-maps.ts";
import { useMapLoading } from "../../../ui/map/use-map-loading.ts";
import styles from "./board.module.css";
import { showDay } from "./days.tsx";

/** The whole trip's map: beside the days in a wide window, else above them. Its room is kept from the start. */
export function BoardMap({ plan, onClose }: { plan: Plan; onClose(): void }): ReactNode {
  const { t } = useWords();
  const { room, state } = useMapLoading(TripMap.preload);
  const shown = useDeferredValue(plan);
  return (
    <section ref={room} className={styles.map} aria-label={t("pool.map")}>
      {(state === "ready" || state === "unreachable") && <TripMap plan={shown} onOpenDay={showDay} onClose={onClose} />}
    </section>
  );
}
