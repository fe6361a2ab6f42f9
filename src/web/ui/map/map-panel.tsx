import { Map as MapIcon } from "lucide-react";
import { type ReactNode, useDeferredValue } from "react";
import type { DayProgress } from "../../../schedule/today/today.ts";
import type { Plan } from "../../../trip/trip.ts";
import { useOpen } from "../../data/overlay.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Button } from "../button.tsx";
import { Notice } from "../status/notice.tsx";
import { DayMap } from "./lazy-maps.ts";
import styles from "./map-panel.module.css";
import { useMapHidden } from "./use-map-hidden.ts";
import { useMapLoading } from "./use-map-loading.ts";

interface Props {
  plan: Plan;
  dayId: string | undefined;
  /** Ids of places. The map frames the part of the day around them. */
  around?: readonly string[];
  /** How far the day has come, if it is shown as in progress. */
  progress?: DayProgress;
}

/** The map's container. The map loads after the container has been visible for a moment. */
export function MapPanel({ plan, dayId, around, progress }: Props): ReactNode {
  const { t } = useWords();
  const open = useOpen();
  const [hidden, setHidden] = useMapHidden();
  const { room, state, retry } = useMapLoading(DayMap.preload, hidden);
  const shown = { plan: useDeferredValue(plan), dayId: useDeferredValue(dayId) };

  if (hidden || state === "unreachable") {
    const show = (): void => {
      setHidden(false);
      retry();
    };
    return (
      <Button variant="quiet" icon={MapIcon} className={styles.show} onClick={show}>
        {t("pool.map.show")}
      </Button>
    );
  }
  return (
    <section ref={room} className={state === "no-webgl" ? styles.notice : styles.room} aria-label={t("pool.map")}>
      {state === "no-webgl" && (
        <Notice action={<Button onClick={() => setHidden(true)}>{t("pool.map.hide")}</Button>}>
          {t("pool.map.no-webgl")}
        </Notice>
      )}
      {state === "ready" && (
        <DayMap
          {...shown}
          {...{ around, progress }}
          onEnlarge={() => open({ kind: "map" })}
          onClose={() => setHidden(true)}
        />
      )}
    </section>
  );
}
