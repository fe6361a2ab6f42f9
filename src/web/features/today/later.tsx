import { Bell, Lock } from "lucide-react";
import { type ReactNode, useId } from "react";
import { joinWithDots } from "../../../messages/formatting.ts";
import type { DaySchedule, TimedStop } from "../../../schedule/timing/day-schedule.ts";
import type { CarHandover } from "../../../schedule/timing/hired-cars.ts";
import type { DayProgress } from "../../../schedule/today/today.ts";
import { hasTime } from "../../../trip/queries.ts";
import { lookUp } from "../../../trip/records/references.ts";
import type { Booking, Plan, Stop } from "../../../trip/trip.ts";
import { useOpen } from "../../data/overlay.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { usePlan } from "../../data/sync/session-context.ts";
import { lookOfStop } from "../../ui/places/place-icon.tsx";
import { PlacePhoto } from "../../ui/places/place-photo.tsx";
import { Badge } from "../../ui/status/badge.tsx";
import { TicketList } from "../../ui/tickets/ticket-list.tsx";
import { zoneTag } from "../../ui/trip/zone-words.ts";
import { Lateness } from "./lateness.tsx";
import styles from "./today.module.css";
import { handoverText, titleOf, wayText } from "./today-words.ts";

function ticketsOf(plan: Plan, { id }: Stop): NonNullable<Booking["tickets"]> {
  return lookUp(plan.bookings, "stopId", id).flatMap(({ tickets = [] }) => tickets);
}

function Row({ timed, zone }: { timed: TimedStop; zone: string }): ReactNode {
  const words = useWords();
  const { t } = words;
  const plan = usePlan();
  const open = useOpen();
  const { stop, booked, startClock } = timed;
  const isTimed = hasTime(stop);
  const reminder = lookUp(plan.reminders, "stopId", stop.id).find(({ off }) => !off);
  return (
    <li>
      <button type="button" onClick={() => open({ kind: "stop-details", id: stop.id })}>
        <b>
          {isTimed ? words.clock(startClock) : t("today.all-day")}
          {timed.zone !== zone && <small>{zoneTag(words, timed.zone, timed.start)}</small>}
        </b>
        <span className={styles.name}>
          <PlacePhoto place={timed.place} look={lookOfStop(stop, timed.place?.category)} />
          <span className={styles.text}>
            {titleOf(words, stop)}
            {timed.beThereBy && timed.leaveBy && <small>{t("today.leave-then", { clock: timed.leaveBy.clock })}</small>}
          </span>
          {reminder && <Bell role="img" aria-label={t("planner.stop.reminder", { minutes: reminder.minutesBefore })} />}
          <Lateness timed={timed} />
          {booked && <Badge icon={Lock}>{t("planner.booked")}</Badge>}
        </span>
      </button>
      <TicketList tickets={ticketsOf(plan, stop)} />
    </li>
  );
}

function CarRow({ car }: { car: CarHandover }): ReactNode {
  const words = useWords();
  const open = useOpen();
  return (
    <li>
      <button type="button" onClick={() => open({ kind: "stop-details", id: car.stop.id })}>
        <b>{car.at ? words.clock(car.at.clock) : words.t("today.all-day")}</b>
        <span>{handoverText(words, car)}</span>
      </button>
      <TicketList tickets={ticketsOf(usePlan(), car.stop)} />
    </li>
  );
}

/** The rest of the day after the next stop, and its night. */
export function Later({ schedule, moment }: { schedule: DaySchedule; moment: DayProgress }): ReactNode {
  const words = useWords();
  const { t } = words;
  const id = useId();
  const open = useOpen();
  const { day, tonight, overnight, wayBack, backAt } = schedule;
  const stay = (moment.next ?? moment.onward) && !overnight ? tonight : undefined;
  const way = wayText(words, wayBack);
  const rows = [
    ...[...moment.alongside, ...moment.later].map((timed) => ({
      start: timed.start,
      row: <Row key={timed.stop.id} timed={timed} zone={moment.zone} />,
    })),
    ...moment.cars.map((car) => ({
      start: car.at?.instant ?? 0,
      row: <CarRow key={car.kind + car.stop.id} car={car} />,
    })),
  ].sort((a, b) => a.start - b.start);
  if (rows.length === 0 && !stay) return undefined;
  return (
    <section aria-labelledby={id}>
      <h3 id={id} className={styles.label}>
        {t("today.later")}
      </h3>
      <ol className={styles.later}>
        {rows.map(({ row }) => row)}
        {stay && (
          <li>
            <button type="button" onClick={() => open({ kind: "stay-details", id: day.id })}>
              <b>{t("day.night")}</b>
              <span>
                {stay.name}
                {way && <small>{joinWithDots(way, backAt && t("today.there-at", { clock: backAt.clock }))}</small>}
              </span>
            </button>
          </li>
        )}
      </ol>
    </section>
  );
}
