import { ChevronLeft, ChevronRight } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { joinWithDots } from "../../../../messages/formatting.ts";
import { type DaySchedule, scheduledIn, type TimedStop } from "../../../../schedule/timing/day-schedule.ts";
import { useOpen } from "../../../data/overlay.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import { IconButton } from "../../../ui/button.tsx";
import { PlacePhoto } from "../../../ui/places/place-photo.tsx";
import { wayTime } from "../../../ui/trip/travel-words.ts";
import styles from "./map-view.module.css";

/** A swipe is over once the strip has been still for this long. Safari has no `scrollend` event. */
const SETTLED_MS = 80;

function StopSummary({ timed, number }: { timed: TimedStop; number: number }): ReactNode {
  const words = useWords();
  const { t, clock } = words;
  const { stop, place, way, start, end, startClock, endClock } = timed;
  const travel = way?.minutes ? wayTime(words, way.minutes, way) : undefined;
  const isOffMap = stop.kind !== "travel" && place?.latitude === undefined;
  return (
    <>
      {place && <PlacePhoto place={place} />}
      <span className={styles.text}>
        <small>
          <i>{number}</i> {clock(startClock)}
          {end > start && ` – ${clock(endClock)}`}
        </small>
        <b>{stop.title || t("label.untitled")}</b>
        <small>{isOffMap ? t("map-view.not-located") : travel}</small>
      </span>
    </>
  );
}

interface Props {
  schedule: DaySchedule;
  /** The stop whose card is in view. Undefined for the first card, which stands for the whole day. */
  stopId: string | undefined;
  onChange(stopId: string | undefined): void;
}

/** The day's stops as a row of cards, to swipe or step through. Pressing the card in view opens its stop. */
export function StopStrip({ schedule, stopId, onChange }: Props): ReactNode {
  const words = useWords();
  const { t } = words;
  const open = useOpen();
  const list = useRef<HTMLOListElement>(null);
  const settling = useRef<number>(undefined);
  const { title, date } = schedule.day;
  const stops = scheduledIn(schedule);
  const index = stops.findIndex(({ stop }) => stop.id === stopId) + 1;
  const show = (card: number): void => onChange(stops[card - 1]?.stop.id);
  useEffect(() => {
    list.current?.children[index]?.scrollIntoView({ inline: "center", block: "nearest" });
    return () => clearTimeout(settling.current);
  }, [index]);
  const onScroll = (): void => {
    clearTimeout(settling.current);
    settling.current = window.setTimeout(() => {
      const { scrollLeft = 0, scrollWidth = 0, clientWidth = 0 } = list.current ?? {};
      show(Math.round((scrollLeft / (scrollWidth - clientWidth)) * stops.length));
    }, SETTLED_MS);
  };
  return (
    <section className={styles.strip} aria-label={t("map-view.stops")}>
      {stops.length > 0 && (
        <div className={styles.steps} data-over-map="bottom">
          <IconButton
            icon={ChevronLeft}
            label={t("map-view.previous")}
            disabled={index === 0}
            onClick={() => show(index - 1)}
          />
          <IconButton
            icon={ChevronRight}
            label={t("map-view.next")}
            disabled={index === stops.length}
            onClick={() => show(index + 1)}
          />
        </div>
      )}
      <ol ref={list} onScroll={onScroll} data-over-map="bottom">
        <li>
          <button
            type="button"
            aria-current={index === 0}
            onClick={() => show(stops.length > 0 && index === 0 ? 1 : 0)}
          >
            <span className={styles.text}>
              {title && <small>{words.longDay(date)}</small>}
              <b className={styles.day}>{title || words.longDay(date)}</b>
              <small>
                {stops.length === 0
                  ? t("planner.empty-day")
                  : joinWithDots(
                      t("map-view.count", { count: stops.length }),
                      schedule.travelMinutes > 0 && t("planner.moving", { minutes: schedule.travelMinutes }),
                    )}
              </small>
            </span>
          </button>
        </li>
        {stops.map((timed, i) => (
          <li key={timed.stop.id}>
            <button
              type="button"
              aria-current={index === i + 1}
              onClick={() => (index === i + 1 ? open({ kind: "stop-details", id: timed.stop.id }) : show(i + 1))}
            >
              <StopSummary timed={timed} number={i + 1} />
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
