import { ListChecks, Pencil, PinOff, Route } from "lucide-react";
import type { ReactNode } from "react";
import { joinWithDots } from "../../../../messages/formatting.ts";
import { type DaySchedule, scheduledIn } from "../../../../schedule/timing/day-schedule.ts";
import { timedStopsOf, travelOn } from "../../../../schedule/timing/drives.ts";
import { unfixTimes } from "../../../../trip/edits/unfix-times.ts";
import { formatPrice, sumOf } from "../../../../trip/money/prices.ts";
import { DEFAULT_START } from "../../../../trip/queries.ts";
import type { Plan } from "../../../../trip/trip.ts";
import { useOpen } from "../../../data/overlay.ts";
import { toggleSelecting, useSelecting } from "../../../data/selection.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import { Button, IconButton } from "../../../ui/button.tsx";
import { useEdit } from "../../../ui/trip/use-edit.ts";
import { zoneTitle } from "../../../ui/trip/zone-words.ts";
import { ReorderToggle } from "../drag/reorder-toggle.tsx";
import styles from "./day.module.css";

function Totals({ schedule }: { schedule: DaySchedule }): ReactNode {
  const { t, distance, locale } = useWords();
  const { day, visitMinutes, notConsidered } = schedule;
  const { minutes, meters, amounts } = travelOn(schedule);
  const { totals: costs, unread } = sumOf(amounts);
  const cost = costs.map((price) => formatPrice(price, locale)).join(" + ");
  const scheduled = timedStopsOf(schedule);
  const start = scheduled[0]?.startClock ?? day.start ?? DEFAULT_START;
  const end = scheduled.toSorted((a, b) => a.end - b.end).at(-1)?.endClock;
  const totals = [
    t("planner.starts", { start }),
    end !== undefined && t("day.ends", { end }),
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
  const { edit } = useEdit();
  const open = useOpen();
  const selecting = useSelecting();
  const { day } = schedule;
  const unpin = unfixTimes(plan, day.id);
  const facts = [day.title && t("planner.day", { number }), longDay(day.date), zoneTitle(words, day.zone)];
  return (
    <div className={styles.heading}>
      <p>{joinWithDots(...facts)}</p>
      <div className={styles.title}>
        <h2>{day.title || t("planner.day", { number })}</h2>
        <IconButton edits icon={Pencil} label={t("planner.edit-day")} onClick={() => open({ kind: "day", day })} />
      </div>
      <Totals schedule={schedule} />
      {day.description && <p className={styles.description}>{day.description}</p>}
      <div className={styles.tools}>
        {scheduledIn(schedule).length > 1 && (
          <Button edits icon={Route} onClick={() => open({ kind: "order", dayId: day.id })}>
            {t("findings.suggest-order")}
          </Button>
        )}
        {unpin.length > 0 && (
          <Button edits icon={PinOff} title={t("day.flow-hint")} onClick={() => edit(unpin, t("day.flowed"))}>
            {t("day.flow")}
          </Button>
        )}
        <ReorderToggle className={styles.reorder} />
        {(!isEmpty || selecting) && (
          <Button edits icon={ListChecks} aria-pressed={selecting} onClick={toggleSelecting}>
            {t("select.start")}
          </Button>
        )}
      </div>
    </div>
  );
}
