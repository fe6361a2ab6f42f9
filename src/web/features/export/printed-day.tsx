import type { ReactNode } from "react";
import { joinWithDots } from "../../../messages/formatting.ts";
import { type Arrival, type DaySchedule, scheduledIn, type TimedStop } from "../../../schedule/timing/day-schedule.ts";
import type { CarHandover } from "../../../schedule/timing/hired-cars.ts";
import { hasTime, isScheduled } from "../../../trip/queries.ts";
import { stayOn } from "../../../trip/stays.ts";
import { remarksOn } from "../../../trip/text/stop-text.ts";
import { addDays } from "../../../trip/time/dates.ts";
import type { Day, Plan, Stop } from "../../../trip/trip.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { zoneTitle } from "../../ui/trip/zone-words.ts";
import { Booked, bookedText, PlaceLine, timeText, WayLine } from "./printed-lines.tsx";
import type { PrintedDayData, PrintedPlan, PrintedRow } from "./printed-plan.ts";
import styles from "./printout.module.css";

interface DayProps {
  plan: Plan;
  printed: PrintedPlan;
  schedule: DaySchedule;
}

function Row({ way, time, children }: { way?: ReactNode; time: ReactNode; children: ReactNode }): ReactNode {
  return (
    <li>
      {way}
      <p className={styles.time}>{time}</p>
      <div>{children}</div>
    </li>
  );
}

function StopDetails({
  plan,
  printed,
  schedule,
  stop,
  shown,
}: DayProps & { stop: Stop; shown?: TimedStop }): ReactNode {
  return (
    <>
      {printed.stopBookings.get(stop.id)?.map((one) => (
        <Booked key={one.key} of={one} day={schedule.day} under={stop.title} shown={shown} />
      ))}
      <p>{remarksOn(plan, stop).join("\n")}</p>
    </>
  );
}

function StopRow({ timed, ...props }: DayProps & { timed: TimedStop }): ReactNode {
  const words = useWords();
  const { t } = words;
  const { day } = props.schedule;
  const { stop, start, end, leaveBy, beThereBy, layover, overlap, shortfall } = timed;
  const starts = timeText(words, day, { instant: start, zone: timed.zone, clock: timed.startClock });
  const ends = timeText(words, day, { instant: end, zone: timed.endZone, clock: timed.endClock });
  const range = (
    <>
      <span>{starts} –</span> <span>{ends}</span>
    </>
  );
  const untimed = stop.allDay ? t("planner.all-day") : leaveBy && timeText(words, day, leaveBy);
  const warning =
    overlap > 0 ? t("planner.late", { minutes: overlap }) : shortfall > 0 && t("print.short", { minutes: shortfall });
  return (
    <Row
      way={<WayLine day={day} way={timed.way} leaveBy={leaveBy} warning={warning} />}
      time={hasTime(stop) ? (end > start ? range : starts) : untimed}
    >
      <h3>{stop.title || t("label.untitled")}</h3>
      <p>
        {joinWithDots(
          !hasTime(stop) && !stop.allDay && stop.duration > 0 && words.duration(stop.duration),
          layover === undefined
            ? beThereBy && t("print.be-there-by", { time: timeText(words, day, beThereBy) })
            : t("print.layover", { minutes: layover }),
        )}
      </p>
      <PlaceLine place={timed.place} day={day} shownName={stop.title} />
      <PlaceLine place={props.plan.places.get(stop.endPlaceId ?? "")} day={day} isEnd />
      <StopDetails {...props} stop={stop} shown={hasTime(stop) ? timed : undefined} />
    </Row>
  );
}

function ArrivalRow({ day, arrival: { journey, place, at, ready } }: { day: Day; arrival: Arrival }): ReactNode {
  const words = useWords();
  const { title } = journey.stop;
  return (
    <Row time={timeText(words, day, at)}>
      <b>{words.t("print.arrive", { name: place?.name ?? title })}</b>
      <p>
        {joinWithDots(
          place && title,
          ready.instant > at.instant && words.t("print.ready", { time: timeText(words, day, ready) }),
        )}
      </p>
    </Row>
  );
}

function CarRow({ handover: { kind, stop, at, place }, ...props }: DayProps & { handover: CarHandover }): ReactNode {
  const words = useWords();
  const { day } = props.schedule;
  return (
    <Row time={at && timeText(words, day, at)}>
      <h3>{words.t(`print.${kind}`, { name: stop.title })}</h3>
      <PlaceLine place={place} day={day} />
      {kind === "pick-up" && <StopDetails {...props} stop={stop} />}
    </Row>
  );
}

function MiddleRow({ row, ...props }: DayProps & { row: PrintedRow }): ReactNode {
  const words = useWords();
  const { day } = props.schedule;
  switch (row.kind) {
    case "arrival":
      return <ArrivalRow day={day} arrival={row.arrival} />;
    case "stop":
      return <StopRow {...props} timed={row.timed} />;
    case "car":
      return <CarRow {...props} handover={row.handover} />;
    case "note":
      return (
        <Row time={row.note.time !== undefined && words.clock(row.note.time)}>
          <p className={styles.note}>{joinWithDots(row.note.title, row.note.body)}</p>
        </Row>
      );
    case "booking":
      return (
        <Row time={bookedText(words, day, row.time.start, row.time.zone)}>
          <b>{row.booking.title}</b>
          <Booked of={row.booking} day={day} under={row.booking.title} shown={{ start: row.time.start }} />
        </Row>
      );
  }
}

function MorningRow({ plan, schedule }: DayProps): ReactNode {
  const { t, clock } = useWords();
  const { day, lastNight, arrival } = schedule;
  if (!lastNight || arrival) return null;
  const stay = stayOn(plan, addDays(day.date, -1));
  const checkOut = stay?.checkOut === day.date ? stay.checkOutTime : undefined;
  const isStaying = scheduledIn(schedule).length === 0 && stay?.checkOut !== day.date;
  return (
    !isStaying && (
      <Row time={t("print.morning")}>
        {joinWithDots(
          t("print.wake", { name: lastNight.name }),
          checkOut !== undefined && t("label.check-out-by", { time: clock(checkOut) }),
        )}
      </Row>
    )
  );
}

function NightRow({ plan, printed, schedule, rows }: DayProps & { rows: PrintedRow[] }): ReactNode {
  const words = useWords();
  const { t } = words;
  const { day, tonight, overnight } = schedule;
  // The way back starts at the last stop, so it would mislead below a later reservation, whose place is unknown.
  const { wayBack, backAt }: Partial<DaySchedule> = rows.at(-1)?.kind === "booking" ? {} : schedule;
  const onBoard = overnight && <p>{t("print.on-board", { name: overnight.stop.title })}</p>;
  if (!tonight) return onBoard && <Row time={t("day.night")}>{onBoard}</Row>;
  const stay = stayOn(plan, day.date);
  const begun = stay?.checkIn === day.date ? stay : undefined;
  const ownStops = stay?.spanStops.filter((stop) => stop.dayId === day.id && !isScheduled(stop)) ?? [];
  return (
    <Row way={<WayLine day={day} way={wayBack} />} time={t("day.night")}>
      <b>{tonight.name}</b>
      {onBoard}
      <p>
        {joinWithDots(
          begun && t("print.nights", { count: begun.nights }),
          begun?.checkInTime !== undefined && t("label.check-in-from", { time: words.clock(begun.checkInTime) }),
          wayBack?.minutes && backAt && t("print.back-at", { time: timeText(words, day, backAt) }),
        )}
      </p>
      <PlaceLine place={tonight.place} day={day} shownName={tonight.name} />
      {printed.stayBookings.get(day.date)?.map((one) => (
        <Booked key={one.key} of={one} day={day} under={tonight.name} />
      ))}
      <p>{ownStops.flatMap((stop) => remarksOn(plan, stop)).join("\n")}</p>
    </Row>
  );
}

interface Props extends Omit<DayProps, "schedule"> {
  data: PrintedDayData;
  number: number;
}

export function PrintedDay({ plan, printed, data: { schedule, rows, untimed }, number }: Props): ReactNode {
  const words = useWords();
  const { t } = words;
  const { day } = schedule;
  const props = { plan, printed, schedule };
  return (
    <section className={styles.day}>
      <header>
        <p className={styles.aside}>
          {joinWithDots(t("planner.day", { number }), day.location, zoneTitle(words, day.zone))}
        </p>
        <h2>{joinWithDots(words.longDay(day.date), day.title)}</h2>
        {day.description && <p className={styles.description}>{day.description}</p>}
      </header>
      <ol>
        <MorningRow {...props} />
        {rows.map((row, i) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: rows hold no state
          <MiddleRow key={i} {...props} row={row} />
        ))}
        <NightRow {...props} rows={rows} />
      </ol>
      {untimed.map((one) => (
        <Booked key={one.key} of={one} day={day} />
      ))}
      {day.uncertainties && (
        <p className={styles.booked}>
          <b>{t("header.to-confirm")}</b> {joinWithDots(...day.uncertainties)}
        </p>
      )}
    </section>
  );
}
