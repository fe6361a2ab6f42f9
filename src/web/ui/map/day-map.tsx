import { Maximize2, PanelTopClose, Scan } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { DayProgress } from "../../../schedule/today/today.ts";
import type { Plan } from "../../../trip/trip.ts";
import { narrowScreen } from "../../data/narrow-screen.ts";
import { showInPlanner } from "../../data/router.tsx";
import { useWords } from "../../data/settings/settings.tsx";
import { IconButton } from "../button.tsx";
import { DayLayer, type StopStripLink } from "./day-layer.tsx";
import styles from "./map.module.css";
import { MapCanvas } from "./map-canvas.tsx";
import { TripLayer } from "./trip-layer.tsx";

interface Props {
  plan: Plan;
  dayId: string | undefined;
  /** Ids of places. The map frames the part of the day around them. */
  around?: readonly string[];
  /** How far the day has come, if it is shown as in progress. */
  progress?: DayProgress;
  /** Cards that lie over the map, and stand in for its own card of a stop. */
  strip?: StopStripLink;
  /** Undefined when the map is already full size. */
  onEnlarge?(): void;
  onClose(): void;
}

/** The map of one day, which a press turns into the map of the whole trip. */
export function DayMap({ plan, dayId, around = [], progress, strip, onEnlarge, onClose }: Props): ReactNode {
  const { t } = useWords();
  // Going to another day shows that day.
  const [view, setView] = useState({ dayId, scope: "day", fits: 0 });
  if (view.dayId !== dayId) setView({ dayId, scope: "day", fits: 0 });
  const { scope, fits } = view;
  const show = (next: string): void => setView({ dayId, scope: next, fits: 0 });
  const openDay = (id: string): void => {
    show("day");
    showInPlanner({ dayId: id });
  };

  const controls = (): ReactNode => (
    <>
      {onEnlarge && <IconButton icon={Maximize2} label={t("map.enlarge")} onClick={onEnlarge} />}
      {onEnlarge && <IconButton icon={PanelTopClose} label={t("pool.map.hide")} onClick={onClose} />}
      <IconButton
        icon={Scan}
        label={t(scope === "day" ? "map.fit" : "map.fit-days")}
        onClick={() => setView({ ...view, fits: fits + 1 })}
      />
    </>
  );
  return (
    <MapCanvas cooperative={onEnlarge !== undefined && narrowScreen.matches} controls={controls}>
      {(map) => (
        <>
          {plan.days.size > 1 && (
            <fieldset data-map-scope={scope} className={styles.scopes} aria-label={t("map.scope")} data-over-map="top">
              {(["day", "trip"] as const).map((one) => (
                <button key={one} type="button" aria-pressed={one === scope} onClick={() => show(one)}>
                  {t(`map.scope.${one}`)}
                </button>
              ))}
            </fieldset>
          )}
          {scope === "day" ? (
            <DayLayer {...{ map, plan, dayId, around, progress, strip, fits }} />
          ) : (
            <TripLayer {...{ map, plan, fits }} onOpenDay={openDay} />
          )}
        </>
      )}
    </MapCanvas>
  );
}
