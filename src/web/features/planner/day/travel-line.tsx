import { CircleHelp, Lock, MapPin, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { joinWithDots } from "../../../../messages/formatting.ts";
import type { Words } from "../../../../messages/words.ts";
import type { TimedStop } from "../../../../schedule/timing/day-schedule.ts";
import type { Travel } from "../../../../schedule/timing/travel.ts";
import { useOpen } from "../../../data/overlay.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import { ModeIcon } from "../../../ui/places/kind-icon.tsx";
import { useReadOnly } from "../../../ui/read-only.tsx";
import { Badge } from "../../../ui/status/badge.tsx";
import { confidenceName, costsText, effortName, modeName } from "../../../ui/trip/travel-words.ts";
import styles from "./timeline.module.css";

/** `20 min walk · 1.4 km · easy · area rule · rough`, or that the travel is not considered and why. */
function travelText(words: Words, travel: Travel): string {
  const { t, duration, distance } = words;
  const { minutes, mode, source, meters, effort, confidence, leg, fetched } = travel;
  const router = source === "routed" && fetched?.source;
  const origin = router ? t("planner.travel.router", { router }) : t(`planner.travel.${source}`);
  if (source === "same-place") return origin;
  if (minutes === null) return `${t("planner.travel.not-considered")} · ${origin}`;
  const way = mode && modeName(words, mode);
  // Only a leg has a route length. For an estimate, show the straight-line distance that it is based on.
  const direct = source === "estimate" && meters && t("day.apart", { distance: distance(meters) });
  const length = router ? meters : leg?.meters;
  const parts = [
    way ? t("planner.travel.by", { minutes, mode: way }) : duration(minutes),
    length ? distance(length) : direct,
    effort && effortName(words, effort),
    origin,
    source !== "estimate" && confidence && confidenceName(words, confidence),
  ];
  return joinWithDots(...parts);
}

/** The travel to a stop, and whether it arrives early or late. Pressing it edits the leg. */
export function TravelLine({ timed, leaveBy }: { timed: TimedStop; leaveBy?: number }): ReactNode {
  const words = useWords();
  const { t } = words;
  const open = useOpen();
  const readOnly = useReadOnly();
  const { stop, from, travel, buffer, overlap, certainOverlap } = timed;
  if (!from || !travel) return null;
  const leave = leaveBy !== undefined && t("planner.leave-by", { leave: leaveBy });
  const text = joinWithDots(travelText(words, travel), costsText(travel.leg), leave);
  const unknown = travel.minutes === null;
  const knownIcon = travel.source === "same-place" ? <MapPin /> : <ModeIcon mode={travel.mode} />;
  return (
    <p className={styles.travel}>
      <button
        type="button"
        className={styles.way}
        title={readOnly ? undefined : t("day.edit-leg", { from: from.title, to: stop.title })}
        onClick={() => open({ kind: "leg", fromId: from.id, toId: stop.id })}
      >
        {unknown ? <CircleHelp /> : knownIcon}
        <span>
          <span className={styles.wayText}>{text}</span>{" "}
          {travel.leg?.booked && <Badge icon={Lock}>{t("planner.booked")}</Badge>}{" "}
          {buffer > 0 && (
            // With unknown travel time, a gap cannot be called spare time.
            <Badge tone={unknown ? "neutral" : "good"}>
              {t(unknown ? "planner.gap" : "planner.spare", { minutes: buffer })}
            </Badge>
          )}
          {overlap > 0 && (
            <Badge tone={certainOverlap > 0 ? "bad" : "warn"} icon={TriangleAlert}>
              {t("planner.late", { minutes: overlap })}
            </Badge>
          )}
        </span>
      </button>
    </p>
  );
}
