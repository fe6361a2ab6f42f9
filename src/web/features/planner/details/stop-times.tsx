import { ArrowRight, Bell, CalendarOff, Clock, Route } from "lucide-react";
import type { ReactNode } from "react";
import { joinWithDots } from "../../../../messages/formatting.ts";
import type { TimedStop } from "../../../../schedule/timing/day-schedule.ts";
import { hasTime } from "../../../../trip/queries.ts";
import { lookUp } from "../../../../trip/records/references.ts";
import { endsOf } from "../../../../trip/text/journey-titles.ts";
import { clockOf } from "../../../../trip/time/dates.ts";
import { dateAt } from "../../../../trip/time/zone.ts";
import type { Day, Plan, Stop } from "../../../../trip/trip.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import { zoneTitle } from "../../../ui/trip/zone-words.ts";
import { beThereText, wayText } from "../day/way-words.ts";
import { Row } from "./sections.tsx";
import styles from "./stop-details.module.css";

/** A journey's two ends, each on its own clocks. */
export function JourneyEnds({ plan, timed }: { plan: Plan; timed: TimedStop }): ReactNode {
  const words = useWords();
  const { stop, start, end, zone, endZone, startClock, endClock } = timed;
  const [from, to] = endsOf(plan, stop);
  const side = (name: string | undefined, instant: number, inZone: string, clock: number): ReactNode => (
    <p>
      <b>{words.clock(clockOf(clock))}</b>
      <span>{name}</span>
      <small>{words.t("details.date", { date: dateAt(instant, inZone) })}</small>
      {zone !== endZone && <small>{zoneTitle(words, inZone)}</small>}
    </p>
  );
  return (
    <div className={styles.ends}>
      {side(timed.place?.name ?? (to && from), start, zone, startClock)}
      <span>
        <ArrowRight /> {words.duration(stop.duration)}
      </span>
      {side(plan.places.get(stop.endPlaceId ?? "")?.name ?? to, end, endZone, endClock)}
    </div>
  );
}

interface Props {
  stop: Stop;
  timed: TimedStop | undefined;
  day: Day | undefined;
}

/** When the stop is, or that it has no day yet. */
export function When({ stop, timed, day }: Props): ReactNode {
  const words = useWords();
  const { t, clock, duration } = words;
  const length = !stop.allDay && stop.duration > 0 && duration(stop.duration);
  const isFixed = stop.pin !== undefined && !stop.allDay;
  if (!timed || !day) {
    const fixed = isFixed && `${t("planner.stop.pin")} ${clock(stop.pin ?? 0)}`;
    return <Row icon={CalendarOff} text={t("details.no-day")} note={joinWithDots(length, fixed)} />;
  }
  if (stop.allDay) return <Row icon={Clock} text={t("planner.all-day")} />;
  if (!hasTime(stop) || stop.progress === "skipped") return <Row icon={Clock} text={length} />;
  const { start, end, zone, startClock, endClock } = timed;
  return (
    <Row
      icon={Clock}
      text={end > start ? `${clock(startClock)} – ${clock(endClock)}` : clock(startClock)}
      note={joinWithDots(length, isFixed && t("planner.stop.pin"), zone !== day.zone && zoneTitle(words, zone))}
    />
  );
}

/** When to set out, the way there and the stop's reminders. */
export function WayThere({ plan, timed }: { plan: Plan; timed: TimedStop }): ReactNode {
  const words = useWords();
  const { t } = words;
  const { stop, way, wayEnds, leaveBy, beThereBy } = timed;
  const from = wayEnds?.from?.name ?? timed.from?.title;
  const route = way?.minutes ? joinWithDots(wayText(words, way), from && t("details.from", { place: from })) : "";
  const reminders = lookUp(plan.reminders, "stopId", stop.id).filter(({ off }) => !off);
  return (
    <>
      {leaveBy && route ? (
        <Row
          icon={Route}
          text={joinWithDots(t("details.leave-by", { time: leaveBy.clock }), beThereText(words, timed))}
          note={route}
        />
      ) : (
        <Row icon={Route} text={beThereBy ? t("day.be-there-first", { time: beThereBy.clock }) : route} />
      )}
      {reminders.map(({ id, minutesBefore: minutes }) => (
        <Row key={id} icon={Bell} text={t("planner.stop.reminder", { minutes })} />
      ))}
    </>
  );
}
