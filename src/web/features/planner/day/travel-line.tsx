import { CircleHelp, Clock, Lock, MapPin, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { TimedStop, WayEnds } from "../../../../schedule/timing/day-schedule.ts";
import { isUnknown, type Travel } from "../../../../schedule/timing/travel.ts";
import { type Editor, useOpen } from "../../../data/overlay.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import { ModeIcon } from "../../../ui/places/kind-icon.tsx";
import { useReadOnly } from "../../../ui/read-only.tsx";
import { Badge } from "../../../ui/status/badge.tsx";
import styles from "./timeline.module.css";
import { approachText } from "./way-words.ts";

export function WayIcon({ way }: { way: Travel }): ReactNode {
  if (isUnknown(way)) return <CircleHelp />;
  return way.source === "same-place" ? <MapPin /> : <ModeIcon mode={way.mode} />;
}

/** What pressing a line opens, and the tooltip that says so. */
export interface WayAction {
  editor: Editor;
  title?: string;
}

/** A way from or to a stay or an arrival has no leg, so its time is set by a rule for its two places. */
export function useRuleAction(way: Travel | undefined, { from, to }: WayEnds = {}): WayAction | undefined {
  const { t } = useWords();
  if (!from || !to || from === to || way?.source === "drives") return undefined;
  return { editor: { kind: "rule", from, to, way }, title: t("day.edit-leg", { from: from.name, to: to.name }) };
}

interface LineProps {
  icon: ReactNode;
  text: ReactNode;
  action: WayAction;
  /** Badges. */
  children?: ReactNode;
}

/** A line of small text between the timeline's cards. */
export function WayLine({ icon, text, action, children }: LineProps): ReactNode {
  const open = useOpen();
  const readOnly = useReadOnly();
  return (
    <p className={styles.travel}>
      <button
        type="button"
        className={styles.way}
        title={readOnly ? undefined : action.title}
        onClick={() => open(action.editor)}
      >
        {icon}
        <span>
          <span className={styles.wayText}>{text}</span> {children}
        </span>
      </button>
    </p>
  );
}

/** Whether a stop is reached early, without its full margin, or late. */
export function Punctuality({ timed }: { timed: TimedStop }): ReactNode {
  const { t } = useWords();
  const { way, buffer, overlap, certainOverlap, margin, shortfall, layover } = timed;
  if (overlap > 0) {
    return (
      <Badge tone={certainOverlap > 0 ? "bad" : "warn"} icon={TriangleAlert}>
        {t("planner.late", { minutes: overlap })}
      </Badge>
    );
  }
  if (shortfall > 0) {
    return (
      <Badge tone="warn" icon={TriangleAlert}>
        {t("day.too-tight", { minutes: shortfall, margin })}
      </Badge>
    );
  }
  if (buffer === 0 || layover !== undefined) return null;
  // While travel may still have to come out of a gap, it cannot be called spare time.
  const isSpare = way && !isUnknown(way) && way.source !== "on-the-way";
  return (
    <Badge tone={isSpare ? "good" : "neutral"}>
      {t(isSpare ? "planner.spare" : "planner.gap", { minutes: buffer })}
    </Badge>
  );
}

/** The way to a stop. Pressing it sets how long that takes. */
export function TravelLine({ timed }: { timed: TimedStop }): ReactNode {
  const words = useWords();
  const { t } = words;
  const { stop, from, way, wayEnds, layover } = timed;
  const rule = useRuleAction(way, wayEnds);
  const text = approachText(words, timed);
  if (!text) return null;
  const leg: WayAction | undefined = from && {
    editor: { kind: "leg", fromId: from.id, toId: stop.id },
    title: t("day.edit-leg", { from: from.title, to: stop.title }),
  };
  return (
    <WayLine
      icon={way && layover === undefined ? <WayIcon way={way} /> : <Clock />}
      text={text}
      action={leg ?? rule ?? { editor: { kind: "stop", stop } }}
    >
      {way?.leg?.booked && <Badge icon={Lock}>{t("planner.booked")}</Badge>} <Punctuality timed={timed} />
    </WayLine>
  );
}
