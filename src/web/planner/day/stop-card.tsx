import { Lock, Pin } from "lucide-react";
import type { ReactNode } from "react";
import { isScheduled } from "../../../trip/queries.ts";
import type { Place, Stop } from "../../../trip/trip.ts";
import { useWords } from "../../settings/settings.tsx";
import { Badge } from "../../ui/badge.tsx";
import { classes } from "../../ui/classes.ts";
import { KindIcon } from "../../ui/kind-icon.tsx";
import { draggable, dragHandle } from "../drag/marks.ts";
import { useOpen } from "../overlay.ts";
import { toggleSelected, useSelected } from "../select/selection.ts";
import styles from "./stop-card.module.css";

interface Props {
  stop: Stop;
  place: Place | undefined;
  booked: boolean;
  /** Its controls. */
  children: ReactNode;
}

/** A stop of a day or a candidate. Pressing it anywhere opens its editor. */
export function StopCard({ stop, place, booked, children }: Props): ReactNode {
  const { t, duration, clock } = useWords();
  const open = useOpen();
  const selected = useSelected(stop.id);
  const facts = [
    !stop.allDay && stop.duration > 0 && duration(stop.duration),
    stop.background && t("planner.background"),
    place && !stop.title.includes(place.name) && place.name,
    stop.details,
  ];
  return (
    <div
      className={classes(styles.card, (!isScheduled(stop) || stop.dayId === undefined) && styles.aside)}
      {...draggable("entry", stop.id)}
    >
      <KindIcon kind={stop.kind} mode={stop.mode} />
      <div className={styles.top}>
        <h3>
          <button
            type="button"
            data-stop={stop.id}
            {...dragHandle}
            aria-pressed={selected}
            onClick={() => (selected === undefined ? open({ kind: "stop", stop }) : toggleSelected([stop.id]))}
          >
            {stop.title || t("label.untitled")}
          </button>
        </h3>
        <span className={styles.badges}>
          {stop.progress && (
            <Badge tone={stop.progress === "done" ? "good" : "neutral"}>{t(`planner.progress.${stop.progress}`)}</Badge>
          )}
          {booked && <Badge icon={Lock}>{t("planner.booked")}</Badge>}
          {stop.pin !== undefined && !stop.allDay && (
            <Badge icon={Pin}>
              <span className="visually-hidden">{t("planner.stop.pin")}</span> {clock(stop.pin)}
            </Badge>
          )}
        </span>
      </div>
      <p className={styles.facts}>{facts.filter(Boolean).join(" · ") || t(`kind.${stop.kind}`)}</p>
      {children}
    </div>
  );
}
