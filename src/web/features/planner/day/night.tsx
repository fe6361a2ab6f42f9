import { BedDouble, Lock, Moon } from "lucide-react";
import type { ReactNode } from "react";
import { joinWithDots } from "../../../../messages/formatting.ts";
import type { DaySchedule } from "../../../../schedule/timing/day-schedule.ts";
import { isUnknown } from "../../../../schedule/timing/travel.ts";
import { isStayBooked, type Stay, stayOn } from "../../../../trip/stays.ts";
import type { Plan } from "../../../../trip/trip.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import { lookOf } from "../../../ui/places/place-icon.tsx";
import { PlacePhoto } from "../../../ui/places/place-photo.tsx";
import { Badge } from "../../../ui/status/badge.tsx";
import { nightsText, onBoardFacts } from "./journey-words.ts";
import { Milestone } from "./milestone.tsx";
import styles from "./timeline.module.css";
import { useRuleAction, WayIcon, WayLine } from "./travel-line.tsx";
import { readyText, wayText } from "./way-words.ts";

function NightAtStay({ schedule, stay }: { schedule: DaySchedule; stay: Stay }): ReactNode {
  const words = useWords();
  const { t, clock } = words;
  const { day, wayBack, wayBackEnds } = schedule;
  const { checkIn, checkOut, checkInTime, checkOutTime } = stay;
  const rule = useRuleAction(wayBack, wayBackEnds);
  const isFirst = checkIn === day.date;
  const backAt = wayBack?.minutes ? schedule.backAt?.clock : undefined;
  const back = backAt !== undefined && t(isFirst ? "day.there-at" : "day.back-at", { time: backAt });
  return (
    <div className={styles.row}>
      {wayBack && (back || isUnknown(wayBack)) && (
        <WayLine
          icon={<WayIcon way={wayBack} />}
          text={joinWithDots(readyText(words, schedule.readyAt), wayText(words, wayBack), back)}
          action={rule ?? { editor: { kind: "stay", day } }}
        />
      )}
      <Milestone
        time={backAt === undefined ? t("day.night") : <b>{clock(backAt)}</b>}
        icon={<BedDouble />}
        picture={<PlacePhoto place={schedule.tonight?.place} look={lookOf({ kind: "stay" })} />}
        title={stay.name}
        facts={joinWithDots(
          nightsText(words, stay, day.date),
          isFirst && checkInTime !== undefined && t("day.check-in-from", { time: checkInTime }),
          t(checkOutTime === undefined ? "day.check-out" : "day.check-out-on-by", {
            date: checkOut,
            time: checkOutTime ?? 0,
          }),
        )}
        badge={isStayBooked(stay) && <Badge icon={Lock}>{t("planner.booked")}</Badge>}
        opens={{ kind: "stay-details", id: day.id }}
      />
    </div>
  );
}

/** How the day closes: with a night on board, or with the way to tonight's stay. */
export function Night({ plan, schedule }: { plan: Plan; schedule: DaySchedule }): ReactNode {
  const words = useWords();
  const { day, overnight, onBoard, tonight } = schedule;
  const stay = tonight && stayOn(plan, day.date);
  return (
    <>
      {overnight && !onBoard && (
        <div className={styles.row}>
          <Milestone
            icon={<Moon />}
            title={words.t("day.night-on-board")}
            facts={onBoardFacts(words, overnight)}
            opens={{ kind: "stop-details", id: overnight.stop.id }}
          />
        </div>
      )}
      {stay && <NightAtStay schedule={schedule} stay={stay} />}
    </>
  );
}
