import { Pencil } from "lucide-react";
import type { ReactNode } from "react";
import { joinWithDots } from "../../../../messages/formatting.ts";
import type { DaySchedule } from "../../../../schedule/timing/day-schedule.ts";
import { daySpanOf } from "../../../../schedule/timing/day-span.ts";
import { travelOn } from "../../../../schedule/timing/day-travel.ts";
import { carHandoversOn } from "../../../../schedule/timing/hired-cars.ts";
import { formatPrice, sumOf } from "../../../../trip/money/prices.ts";
import { DEFAULT_START } from "../../../../trip/queries.ts";
import type { Plan } from "../../../../trip/trip.ts";
import { useOpen } from "../../../data/overlay.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import { IconButton } from "../../../ui/button.tsx";
import { Edits } from "../../../ui/read-only.tsx";
import { zoneTitle } from "../../../ui/trip/zone-words.ts";
import styles from "./day.module.css";
import { DayTools } from "./day-tools.tsx";
import { inZone, onBoardTitle } from "./journey-words.ts";

function Totals({ plan, schedule }: { plan: Plan; schedule: DaySchedule }): ReactNode {
  const words = useWords();
  const { t, distance, locale } = words;
  const { day, lastNight, tonight, onBoard, visitMinutes, notConsidered } = schedule;
  const { minutes, meters, amounts } = travelOn(schedule);
  const { totals: costs, unread } = sumOf(amounts);
  const cost = costs.map((price) => formatPrice(price, locale)).join(" + ");
  const { start, end, zone } = daySpanOf(schedule);
  const isBack = end?.by === "return" && lastNight?.name === tonight?.name;
  const ends = end && t(isBack ? "day.span.return" : "day.ends", { end: end.clock });
  const starts = start && start.by !== "stop" ? (`day.span.${start.by}` as const) : "planner.starts";
  const isCarOnly = !start && carHandoversOn(plan, day.id).length > 0;
  const totals = [
    onBoard
      ? onBoardTitle(words, onBoard)
      : !isCarOnly && t(starts, { start: start?.clock ?? day.start ?? DEFAULT_START }),
    ends !== undefined && (end && end.zone !== zone ? inZone(words, ends, end.zone) : ends),
    visitMinutes > 0 && t("planner.at-places", { minutes: visitMinutes }),
    minutes > 0 && t("planner.moving", { minutes }),
    meters > 0 && distance(meters),
    cost !== "" && t(unread > 0 ? "planner.costs-at-least" : "planner.costs", { cost }),
    notConsidered > 0 && t("day.untimed-legs", { count: notConsidered }),
  ].filter((total) => total !== false);
  return (
    <p className={styles.totals}>
      {totals.map((total, i) => (
        <span key={total}>{i < totals.length - 1 ? `${total} · ` : total}</span>
      ))}
    </p>
  );
}

interface Props {
  plan: Plan;
  schedule: DaySchedule;
  number: number;
  isEmpty: boolean;
}

export function DayHeading({ plan, schedule, number, isEmpty }: Props): ReactNode {
  const words = useWords();
  const { t, longDay } = words;
  const open = useOpen();
  const { day } = schedule;
  const zone = zoneTitle(words, daySpanOf(schedule).zone);
  const facts = [day.title && t("planner.day", { number }), longDay(day.date), zone];
  return (
    <div className={styles.heading}>
      <p>{joinWithDots(...facts)}</p>
      <div className={styles.title}>
        <h2>{day.title || t("planner.day", { number })}</h2>
        <IconButton edits icon={Pencil} label={t("planner.edit-day")} onClick={() => open({ kind: "day", day })} />
      </div>
      <Totals plan={plan} schedule={schedule} />
      {day.description && <p className={styles.description}>{day.description}</p>}
      <Edits>
        <DayTools plan={plan} schedule={schedule} isEmpty={isEmpty} />
      </Edits>
    </div>
  );
}
