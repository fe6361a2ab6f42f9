import { Bell, Lock, TriangleAlert } from "lucide-react";
import { type ReactNode, useId } from "react";
import type { DaySchedule, TimedStop } from "../../../schedule/timing/day-schedule.ts";
import { type DayProgress, stayOf } from "../../../schedule/today/today.ts";
import { hasTime } from "../../../trip/queries.ts";
import { lookUp } from "../../../trip/records/references.ts";
import { useOpen } from "../../data/overlay.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { usePlan } from "../../data/sync/session-context.ts";
import { Badge } from "../../ui/status/badge.tsx";
import { TicketList } from "../../ui/tickets/ticket-list.tsx";
import { zoneTag } from "../../ui/trip/zone-words.ts";
import { titleOf } from "./now-and-next.tsx";
import styles from "./today.module.css";

function Row({ timed, zone }: { timed: TimedStop; zone: string }): ReactNode {
  const words = useWords();
  const { t } = words;
  const plan = usePlan();
  const open = useOpen();
  const { stop, booked, overlap, startClock } = timed;
  const isTimed = hasTime(stop);
  const reminder = lookUp(plan.reminders, "stopId", stop.id).find(({ off }) => !off);
  return (
    <li>
      <button type="button" onClick={() => open({ kind: "stop", stop })}>
        <b>
          {isTimed ? words.clock(startClock) : t("today.all-day")}
          {timed.zone !== zone && <small>{zoneTag(words, timed.zone, timed.start)}</small>}
        </b>
        <span>{titleOf(words, stop)}</span>
        {reminder && <Bell role="img" aria-label={t("planner.stop.reminder", { minutes: reminder.minutesBefore })} />}
        {overlap > 0 && (
          <Badge tone="bad" icon={TriangleAlert}>
            {t("late.by", { minutes: overlap })}
          </Badge>
        )}
        {booked && <Badge icon={Lock}>{t("planner.booked")}</Badge>}
      </button>
      <TicketList tickets={lookUp(plan.bookings, "stopId", stop.id).flatMap(({ tickets = [] }) => tickets)} />
    </li>
  );
}

/** The rest of the day after the next stop, and its night. */
export function Later({ schedule: { day }, moment }: { schedule: DaySchedule; moment: DayProgress }): ReactNode {
  const { t } = useWords();
  const id = useId();
  const open = useOpen();
  const plan = usePlan();
  const stay = (moment.next ?? moment.onward) && stayOf(plan, day);
  const rows = [...moment.alongside, ...moment.later].sort((a, b) => a.start - b.start);
  if (rows.length === 0 && !stay) return undefined;
  return (
    <section aria-labelledby={id}>
      <h3 id={id} className={styles.label}>
        {t("today.later")}
      </h3>
      <ol className={styles.later}>
        {rows.map((timed) => (
          <Row key={timed.stop.id} timed={timed} zone={moment.zone} />
        ))}
        {stay && (
          <li>
            <button type="button" onClick={() => open({ kind: "stay", day })}>
              <b>{t("day.night")}</b>
              <span>{day.stay ?? stay.name}</span>
            </button>
          </li>
        )}
      </ol>
    </section>
  );
}
