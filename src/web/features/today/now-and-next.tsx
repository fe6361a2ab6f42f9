import { Clock, Navigation } from "lucide-react";
import type { ReactNode } from "react";
import { joinWithDots } from "../../../messages/formatting.ts";
import type { Words } from "../../../messages/words.ts";
import type { DaySchedule, TimedStop } from "../../../schedule/timing/day-schedule.ts";
import { type DayProgress, directionsTarget, stayOf } from "../../../schedule/today/today.ts";
import { type Destination, directionsUrl, MAP_APPS } from "../../../trip/text/directions.ts";
import { MINUTE_MS } from "../../../trip/time/dates.ts";
import type { Stop } from "../../../trip/trip.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { usePlan } from "../../data/sync/session-context.ts";
import { Button } from "../../ui/button.tsx";
import { Menu, MenuItem } from "../../ui/menu.tsx";
import { modeName } from "../../ui/trip/travel-words.ts";
import { zoneTag } from "../../ui/trip/zone-words.ts";
import { Booked } from "./booked.tsx";
import styles from "./today.module.css";

export const titleOf = ({ t }: Words, { title }: Stop): string => title || t("label.untitled");

function Directions({ to, mode }: { to: Destination; mode?: string }): ReactNode {
  const { t } = useWords();
  return (
    <Menu variant="secondary" icon={Navigation} label={t("today.directions")}>
      {MAP_APPS.map((app) => (
        <MenuItem key={app} onSelect={() => open(directionsUrl(app, to, mode), "_blank", "noreferrer")}>
          {t(`today.maps.${app}`)}
        </MenuItem>
      ))}
    </Menu>
  );
}

function leadOf({ t }: Words, next: TimedStop, { leave }: DayProgress, now: number): string {
  const minutes = Math.ceil((next.start - now) / MINUTE_MS);
  if (!leave) return t("today.next-in", { minutes });
  return leave.minutes > 0 ? t("today.leave-by", leave) : t("today.leave-now", { minutes });
}

function factsOf(words: Words, next: TimedStop, { way, zone }: DayProgress): string {
  const { startClock, start, place, stop } = next;
  const time = [words.clock(startClock), next.zone !== zone && zoneTag(words, next.zone, start)];
  const travel =
    way?.minutes &&
    words
      .t(way.source === "estimate" ? "today.way-rough" : "today.way", {
        minutes: way.minutes,
        mode: way.mode ? modeName(words, way.mode) : "",
      })
      .trim();
  const parts = [time.filter(Boolean).join(" "), travel, place?.name !== stop.title && place?.name];
  return joinWithDots(...parts);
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
  const { current, next, onward, last, afterwards } = moment;
  const plan = usePlan();
  const stay = stayOf(plan, schedule.day);
  const heading = directionsTarget(plan, schedule.day, moment);
  const isFree = !current && !last;
  return (
    <>
      {current && (
        <section className={styles.now} aria-label={t("today.now")}>
          <p className={styles.label}>{t("today.until", { clock: current.endClock })}</p>
          <h3>{titleOf(words, current.stop)}</h3>
          {current.stop.details && <p className={styles.details}>{current.stop.details}</p>}
          <Booked stop={current.stop} />
        </section>
      )}
      <section className={styles.next} aria-label={t("today.next")}>
        {next ? (
          <>
            <p>{leadOf(words, next, moment, now)}</p>
            <h3>{titleOf(words, next.stop)}</h3>
            <p>{factsOf(words, next, moment)}</p>
            <Booked stop={next.stop} />
          </>
        ) : onward ? (
          <>
            <p>
              {onward.start > now
                ? t("today.next-in", { minutes: Math.ceil((onward.start - now) / MINUTE_MS) })
                : t("today.until", { clock: onward.endClock })}
            </p>
            <h3>{titleOf(words, onward.stop)}</h3>
            <p>{joinWithDots(words.clock(onward.startClock), words.duration(onward.stop.duration))}</p>
            <Booked stop={onward.stop} />
          </>
        ) : (
          <>
            {stay && <p>{t(isFree ? "today.free" : "today.done")}</p>}
            <h3>{stay?.name ?? t(isFree ? "today.free" : "today.done")}</h3>
            {afterwards && (
              <p>
                {t("today.afterwards", {
                  date: afterwards.schedule.day.date,
                  clock: afterwards.first.startClock,
                  label: titleOf(words, afterwards.first.stop),
                })}
              </p>
            )}
          </>
        )}
        <div className={styles.actions}>
          {heading && <Directions {...heading} />}
          {(current || next) && (
            <Button edits icon={Clock} onClick={onLate}>
              {t("late.title")}
            </Button>
          )}
        </div>
      </section>
    </>
  );
}
