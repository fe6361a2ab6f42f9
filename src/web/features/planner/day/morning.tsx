import { PlaneLanding, Sunrise } from "lucide-react";
import type { ReactNode } from "react";
import { joinWithDots } from "../../../../messages/formatting.ts";
import { type Arrival, type DaySchedule, type Lodging, scheduledIn } from "../../../../schedule/timing/day-schedule.ts";
import { isUnknown } from "../../../../schedule/timing/travel.ts";
import { journeyMode } from "../../../../trip/margins.ts";
import { daysOf } from "../../../../trip/queries.ts";
import { stayOn } from "../../../../trip/stays.ts";
import { addDays } from "../../../../trip/time/dates.ts";
import type { Plan } from "../../../../trip/trip.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import { ModeIcon } from "../../../ui/places/kind-icon.tsx";
import { arrivalTitle, onBoardFacts, onBoardTitle } from "./journey-words.ts";
import { Milestone } from "./milestone.tsx";
import styles from "./timeline.module.css";
import { Punctuality, useRuleAction } from "./travel-line.tsx";
import { beThereText, wayText } from "./way-words.ts";

interface Props {
  plan: Plan;
  schedule: DaySchedule;
}

function Waking({ plan, schedule, lodging }: Props & { lodging: Lodging }): ReactNode {
  const words = useWords();
  const { t, clock } = words;
  const { day } = schedule;
  const [first] = scheduledIn(schedule);
  const { way, leaveBy } = first ?? {};
  const rule = useRuleAction(way, first?.wayEnds);
  const stay = stayOn(plan, addDays(day.date, -1));
  const night = daysOf(plan).findLast(({ date }) => date < day.date) ?? day;
  const checkOut = stay?.checkOutTime;
  return (
    <Milestone
      time={leaveBy && <b>{clock(leaveBy.clock)}</b>}
      icon={<Sunrise />}
      title={t(leaveBy ? "day.leave-stay" : "day.wake", { stay: lodging.name, time: leaveBy?.clock ?? 0 })}
      facts={joinWithDots(
        way && (way.minutes || isUnknown(way)) && wayText(words, way),
        first && beThereText(words, first),
        stay?.checkOut === day.date &&
          (checkOut === undefined ? t("day.check-out-today") : t("day.check-out-by", { time: checkOut })),
      )}
      badge={first && first.buffer === 0 && <Punctuality timed={first} />}
      opens={rule?.editor ?? { kind: "stay-details", id: night.id }}
      hint={rule?.title}
    />
  );
}

function Arriving({ schedule, arrival }: { schedule: DaySchedule; arrival: Arrival }): ReactNode {
  const words = useWords();
  const { t, clock } = words;
  const { journey, at, ready } = arrival;
  const mode = journeyMode(journey.stop);
  const leaves = ready.instant > at.instant && scheduledIn(schedule)[0]?.layover === undefined;
  return (
    <Milestone
      time={<b>{clock(at.clock)}</b>}
      icon={mode === "flight" ? <PlaneLanding /> : <ModeIcon mode={mode} />}
      title={arrivalTitle(words, arrival)}
      facts={joinWithDots(
        journey.stop.title,
        leaves && t(mode === "flight" ? "day.out-of-airport" : "day.ready", { time: ready.clock }),
      )}
      opens={{ kind: "stop-details", id: journey.stop.id }}
    />
  );
}

/** How the day opens: on board, with an arrival, or at last night's stay. A late arrival is followed by its stay. */
export function Morning({ plan, schedule }: Props): ReactNode {
  const words = useWords();
  const { lastNight, arrival, onBoard } = schedule;
  return (
    <>
      {onBoard && (
        <div className={styles.row}>
          <Milestone
            icon={<ModeIcon mode={journeyMode(onBoard.stop)} />}
            title={onBoardTitle(words, onBoard)}
            facts={onBoardFacts(words, onBoard)}
            opens={{ kind: "stop-details", id: onBoard.stop.id }}
          />
        </div>
      )}
      {arrival && (
        <div className={styles.row}>
          <Arriving schedule={schedule} arrival={arrival} />
        </div>
      )}
      {lastNight && (
        <div className={styles.row}>
          <Waking plan={plan} schedule={schedule} lodging={lastNight} />
        </div>
      )}
    </>
  );
}
