import { BedDouble } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { joinWithDots } from "../../../messages/formatting.ts";
import type { Change } from "../../../review/change.ts";
import { beforeStop, hasGuessedLength } from "../../../review/planned-times.ts";
import { type LocalTime, scheduledIn } from "../../../schedule/timing/day-schedule.ts";
import type { Travel } from "../../../schedule/timing/travel.ts";
import type { Message } from "../../../trip/message.ts";
import { stopsOf } from "../../../trip/queries.ts";
import type { Plan } from "../../../trip/trip.ts";
import { useWords } from "../../data/settings/settings.tsx";
import type { NumberedDay } from "../../ui/map/day-legend.tsx";
import { DayMark, dayAccent } from "../../ui/map/day-mark.tsx";
import { Badge } from "../../ui/status/badge.tsx";
import { dayName } from "../../ui/trip/day-names.ts";
import { wayTime } from "../../ui/trip/travel-words.ts";
import styles from "./planned-day.module.css";

function Way({ way, notes = [] }: { way: Travel | undefined; notes?: Message[] }): ReactNode {
  const words = useWords();
  const travel = way?.minutes ? wayTime(words, way.minutes, way) : undefined;
  if (!travel && notes.length === 0) return null;
  return (
    <li className={styles.way}>
      {travel}
      {notes.length > 0 && <b>{joinWithDots(...notes.map(words.say))}</b>}
    </li>
  );
}

function Stay({ name, time }: { name: string; time: LocalTime | undefined }): ReactNode {
  const { clock } = useWords();
  return (
    <li className={styles.stay}>
      <time>{time && clock(time.clock)}</time>
      <BedDouble />
      <span>{name}</span>
    </li>
  );
}

interface Props extends NumberedDay {
  /** The selected changes to this day. */
  changes: Change[];
  /** The plan as it is now, to tell new stops from those that were there. */
  before: Plan;
  after: Plan;
  isTicked: boolean;
  onToggle(): void;
}

/** A day as it would be. Stops are numbered as on the map. Unticked, it shows the day as it stays. */
export function PlannedDay({ number, schedule, changes, before, after, isTicked, onToggle }: Props): ReactNode {
  const words = useWords();
  const { t, say, clock, duration } = words;
  const { day, lastNight, tonight, wayBack, backAt, visitMinutes, travelMinutes } = schedule;
  const stops = scheduledIn(schedule);
  const name = dayName(words, day);
  const totals = joinWithDots(
    visitMinutes > 0 && t("planner.at-places", { minutes: visitMinutes }),
    travelMinutes > 0 && t("planner.moving", { minutes: travelMinutes }),
  );
  const leaving = stopsOf(before, day.id).flatMap(({ id, title: label }) => {
    const to = after.days.get(after.stops.get(id)?.dayId ?? "");
    if (to?.id === day.id) return [];
    return to ? t("planning.moves-to", { label, date: to.date }) : t("planning.dropped", { label });
  });
  const remarks = new Set([...leaving, ...changes.flatMap(({ impact }) => impact.map(say))]);
  return (
    <section className={styles.day} style={dayAccent(number)} aria-label={name}>
      <label className={styles.head}>
        <DayMark number={number} />
        <b>{name}</b>
        <small>{changes.length > 0 ? totals : t("planning.unchanged")}</small>
        <input type="checkbox" aria-label={t("planning.use-day", { name })} checked={isTicked} onChange={onToggle} />
      </label>
      {stops.length > 0 && (
        <ol>
          {lastNight && stops[0]?.leaveBy && <Stay name={lastNight.name} time={stops[0].leaveBy} />}
          {stops.map((timed, index) => {
            const { stop, place, way, booked, start, end, startClock } = timed;
            const was = before.stops.get(stop.id);
            const from = before.days.get(was?.dayId ?? "");
            const isHere = from?.id === day.id;
            return (
              <Fragment key={stop.id}>
                <Way way={way} notes={beforeStop(timed)} />
                <li className={isHere ? styles.kept : styles.added}>
                  <time>{clock(startClock)}</time>
                  <i aria-hidden="true">{index + 1}</i>
                  <span>
                    {stop.title} {place?.priority === "must" && <Badge>{t("priority.must")}</Badge>}
                    <small>
                      {joinWithDots(
                        isHere && t(booked ? "planning.booked" : "planning.kept"),
                        from && !isHere && t("planning.moved", { date: from.date }),
                        stop.pin !== was?.pin && t(stop.pin === undefined ? "planning.unfixed" : "planning.fixed"),
                      )}
                    </small>
                  </span>
                  <small>
                    {hasGuessedLength(before, timed)
                      ? t("planning.guessed-length", { minutes: stop.duration })
                      : duration((end - start) / 60_000)}
                  </small>
                </li>
              </Fragment>
            );
          })}
          <Way way={wayBack} />
          {tonight && backAt && wayBack?.minutes ? <Stay name={tonight.name} time={backAt} /> : undefined}
        </ol>
      )}
      {remarks.size > 0 && (
        <ul className={styles.impact}>
          {[...remarks].map((remark) => (
            <li key={remark}>{remark}</li>
          ))}
        </ul>
      )}
    </section>
  );
}
