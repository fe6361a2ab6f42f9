import { CircleHelp, Lock, MapPin, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { Words } from "../../../messages/words.ts";
import type { TimedStop } from "../../../schedule/timing.ts";
import type { Travel } from "../../../schedule/travel.ts";
import { MODES } from "../../../trip/kinds.ts";
import { useWords } from "../../settings/settings.tsx";
import { Badge } from "../../ui/badge.tsx";
import { ModeIcon } from "../../ui/kind-icon.tsx";
import styles from "./timeline.module.css";

/** `20 min walk · rough estimate`, or that the travel is not considered and why. */
function travelText({ t, duration }: Words, { minutes, mode, source }: Travel): string {
  const origin = t(`planner.travel.${source}`);
  if (source === "same-place") return origin;
  if (minutes === null) return `${t("planner.travel.not-considered")} · ${origin}`;
  const known = MODES.find((name) => name === mode);
  const way = known ? t(`mode.${known}`) : mode;
  return `${way ? t("planner.travel.by", { minutes, mode: way }) : duration(minutes)} · ${origin}`;
}

/** The way to a stop, and whether it gets there early or late. */
export function TravelLine({ timed, travel }: { timed: TimedStop; travel: Travel }): ReactNode {
  const words = useWords();
  const { t } = words;
  const { buffer, overlap, certainOverlap } = timed;
  const unknown = travel.minutes === null;
  return (
    <p className={styles.travel}>
      <span className={styles.way}>
        {unknown ? <CircleHelp /> : travel.source === "same-place" ? <MapPin /> : <ModeIcon mode={travel.mode} />}
        {travelText(words, travel)}
      </span>
      {travel.leg?.booked && <Badge icon={Lock}>{t("planner.booked")}</Badge>}
      {buffer > 0 && (
        // Time before an unknown journey is not known to be spare.
        <Badge tone={unknown ? "neutral" : "good"}>
          {t(unknown ? "planner.gap" : "planner.spare", { minutes: buffer })}
        </Badge>
      )}
      {overlap > 0 && (
        <Badge tone={certainOverlap > 0 ? "bad" : "warn"} icon={TriangleAlert}>
          {t("planner.late", { minutes: overlap })}
        </Badge>
      )}
    </p>
  );
}
