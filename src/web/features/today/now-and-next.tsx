import { Clock } from "lucide-react";
import type { ReactNode } from "react";
import { joinWithDots } from "../../../messages/formatting.ts";
import type { Words } from "../../../messages/words.ts";
import { type DaySchedule, scheduledIn, type TimedStop } from "../../../schedule/timing/day-schedule.ts";
import { arrivalLeavingAt, causesOfDelay, isTimeToLeave } from "../../../schedule/today/behind.ts";
import { type DayProgress, directionsTarget } from "../../../schedule/today/today.ts";
import { isPublicTransport, journeyMode } from "../../../trip/margins.ts";
import { fetchedFactsOf } from "../../../trip/place-facts.ts";
import { MINUTE_MS } from "../../../trip/time/dates.ts";
import { dateAt, minutesAt } from "../../../trip/time/zone.ts";
import type { Stop } from "../../../trip/trip.ts";
import { useOpen } from "../../data/overlay.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { usePlan } from "../../data/sync/session-context.ts";
import { Button } from "../../ui/button.tsx";
import { Directions } from "../../ui/places/directions.tsx";
import { PlacePhoto } from "../../ui/places/place-photo.tsx";
import { Booked } from "./booked.tsx";
import { Lateness } from "./lateness.tsx";
import styles from "./today.module.css";
import { clockText, handoverText, titleOf, wayText } from "./today-words.ts";

/** A stop's title, which opens it. */
function StopTitle({ stop }: { stop: Stop }): ReactNode {
  const words = useWords();
  const open = useOpen();
  return (
    <h3>
      <button type="button" className={styles.stopTitle} onClick={() => open({ kind: "stop-details", id: stop.id })}>
        {titleOf(words, stop)}
      </button>
    </h3>
  );
}

const minutesUntil = (instant: number, now: number): number => Math.ceil((instant - now) / MINUTE_MS);

function leadOf({ t }: Words, { start, leaveBy }: TimedStop, now: number): string {
  const minutes = minutesUntil(start, now);
  if (!leaveBy) return t("today.next-in", { minutes });
  if (leaveBy.instant <= now) return t("today.leave-passed", { clock: leaveBy.clock, minutes });
  return t("today.leave-by", { clock: leaveBy.clock, minutes: minutesUntil(leaveBy.instant, now) });
}

function NextStop({ next, moment, now }: { next: TimedStop; moment: DayProgress; now: number }): ReactNode {
  const { zone } = moment;
  const leavingNow = isTimeToLeave(moment, now) ? arrivalLeavingAt(next, now) : undefined;
  const words = useWords();
  const { stop, place, way, beThereBy, start, startClock } = next;
  const time = clockText(words, { instant: start, zone: next.zone, clock: startClock }, zone);
  return (
    <>
      <p className={styles.lead}>{leadOf(words, next, now)}</p>
      <StopTitle stop={stop} />
      <p>{joinWithDots(time, wayText(words, way), place?.name !== stop.title && place?.name)}</p>
      {beThereBy && <p>{words.t(beThereKey(stop), { clock: beThereBy.clock })}</p>}
      {leavingNow && (
        <p>
          <b>{words.t("today.if-leaving-now", { time: clockText(words, leavingNow.at, zone) })}</b>
        </p>
      )}
      <Lateness timed={next} minutes={leavingNow?.short} />
      <Booked stop={stop} />
    </>
  );
}

function beThereKey(stop: Stop): `today.be-at.${"airport" | "port" | "other"}` {
  const mode = journeyMode(stop);
  if (mode === "flight") return "today.be-at.airport";
  return mode === "ferry" ? "today.be-at.port" : "today.be-at.other";
}

/** When the stop under way ends. A journey says when it arrives, on the clocks there. */
function untilText(words: Words, { stop, end, endZone, endClock }: TimedStop, zone: string, now: number): string {
  if (!isPublicTransport(stop)) return words.t("today.until", { clock: endClock });
  const date = dateAt(end, endZone);
  const time = clockText(words, { instant: end, zone: endZone, clock: minutesAt(end, date, endZone) }, zone);
  return words.t(date === dateAt(now, zone) ? "today.under-way" : "today.under-way-until", { time, date });
}

/** Once no stop is next: the way to tonight's stay, and what follows on a later day. */
function Evening({ schedule, moment, now }: Omit<Props, "onLate">): ReactNode {
  const words = useWords();
  const { t } = words;
  const { current, arrived, afterwards } = moment;
  const { tonight, overnight, backAt } = schedule;
  const stay = overnight ? undefined : tonight;
  const status = t(current || arrived || scheduledIn(schedule).length > 0 ? "today.done" : "today.free");
  const way = stay && (!backAt || now < backAt.instant) && wayText(words, schedule.wayBack);
  return (
    <>
      {stay && <p>{status}</p>}
      <h3>{stay?.name ?? status}</h3>
      {way && <p>{joinWithDots(way, backAt && t("today.there-at", { clock: backAt.clock }))}</p>}
      {afterwards && (
        <p>
          {joinWithDots(
            t("today.afterwards", {
              date: afterwards.schedule.day.date,
              clock: afterwards.first.startClock,
              label: titleOf(words, afterwards.first.stop),
            }),
            afterwards.first.leaveBy && t("today.leave-then", { clock: afterwards.first.leaveBy.clock }),
          )}
        </p>
      )}
    </>
  );
}

interface Props {
  schedule: DaySchedule;
  moment: DayProgress;
  now: number;
  onLate(): void;
}

/** The stop under way, and where to go next: the next stop, or after the last one a drive or the night's stay. */
export function NowAndNext({ schedule, moment, now, onLate }: Props): ReactNode {
  const words = useWords();
  const { t } = words;
  const { current, arrived, next, onward, cars, zone } = moment;
  const plan = usePlan();
  const heading = directionsTarget(plan, schedule, moment);
  const destination = next ? next.place : !onward && schedule.wayBackEnds?.to;
  return (
    <>
      {current && (
        <section className={styles.now} aria-label={t("today.now")}>
          <div className={styles.current}>
            {current.place && <PlacePhoto place={current.place} />}
            <div>
              <p className={styles.label}>{untilText(words, current, zone, now)}</p>
              <StopTitle stop={current.stop} />
            </div>
          </div>
          {current.stop.details && <p className={styles.details}>{current.stop.details}</p>}
          <Booked stop={current.stop} />
        </section>
      )}
      {arrived && (
        <section className={styles.now} aria-label={t("today.now")}>
          <p className={styles.label}>
            {t(journeyMode(arrived.journey.stop) === "flight" ? "today.landed" : "today.arrived", {
              clock: arrived.at.clock,
            })}
          </p>
          <h3>{arrived.place?.name ?? titleOf(words, arrived.journey.stop)}</h3>
          {now < arrived.ready.instant && <p>{t("today.out-by", { clock: arrived.ready.clock })}</p>}
        </section>
      )}
      <section className={styles.next} aria-label={t("today.next")}>
        {destination && fetchedFactsOf(destination)?.photo && (
          <div className={styles.photo}>
            <PlacePhoto place={destination} size="wide" />
          </div>
        )}
        {next ? (
          <NextStop next={next} moment={moment} now={now} />
        ) : onward ? (
          <>
            <p>
              {onward.start > now
                ? t("today.next-in", { minutes: minutesUntil(onward.start, now) })
                : t("today.until", { clock: onward.endClock })}
            </p>
            <StopTitle stop={onward.stop} />
            <p>{joinWithDots(words.clock(onward.startClock), words.duration(onward.stop.duration))}</p>
            <Booked stop={onward.stop} />
          </>
        ) : (
          <Evening schedule={schedule} moment={moment} now={now} />
        )}
        {cars
          .filter(({ at }) => at && at.instant <= (next?.start ?? Infinity))
          .map((car) => (
            <p key={car.kind + car.stop.id}>
              {t("today.first", { label: handoverText(words, car), clock: car.at?.clock ?? 0 })}
            </p>
          ))}
        <div className={styles.actions}>
          {heading && <Directions {...heading} />}
          {causesOfDelay(schedule, moment, now).length > 0 && (
            <Button edits icon={Clock} onClick={onLate}>
              {t("late.title")}
            </Button>
          )}
        </div>
      </section>
    </>
  );
}
