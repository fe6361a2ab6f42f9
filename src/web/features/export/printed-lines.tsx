// The small lines that the printout's rows are made of.

import type { ReactNode } from "react";
import { joinWithDots } from "../../../messages/formatting.ts";
import type { Words } from "../../../messages/words.ts";
import type { LocalTime } from "../../../schedule/timing/day-schedule.ts";
import { isUnknown, type Travel } from "../../../schedule/timing/travel.ts";
import { isBookedReservation } from "../../../trip/bookings.ts";
import { hoursOf } from "../../../trip/place-facts.ts";
import { dateAt, minutesAt } from "../../../trip/time/zone.ts";
import type { Day, Place } from "../../../trip/trip.ts";
import { useHolidays } from "../../data/holiday-data.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { hoursOn } from "../../ui/trip/hours-words.ts";
import { wayTime } from "../../ui/trip/travel-words.ts";
import { zoneTag } from "../../ui/trip/zone-words.ts";
import type { PrintedBooking } from "./printed-plan.ts";
import styles from "./printout.module.css";

/** A time, with its zone unless that is the day's. */
export function timeText(words: Words, day: Day, { clock, zone, instant }: LocalTime): string {
  return words.clock(clock) + (zone === day.zone ? "" : ` ${zoneTag(words, zone, instant).replaceAll(" ", "\u00a0")}`);
}

/** The time that a booking states, with its date unless that is the day's. */
export function bookedText(words: Words, day: Day | undefined, instant: number, zone: string): string {
  const date = dateAt(instant, zone);
  const time = words.time(minutesAt(instant, date, zone));
  const parts = [
    date !== day?.date && words.day(date),
    time,
    day && zone !== day.zone && zoneTag(words, zone, instant),
  ];
  return parts.filter(Boolean).join(" ");
}

interface PlaceProps {
  place?: Place;
  day: Day;
  shownName?: string;
  isEnd?: boolean;
}

export function PlaceLine({ place, day, shownName, isEnd }: PlaceProps): ReactNode {
  const words = useWords();
  useHolidays();
  if (!place) return null;
  const hours = hoursOn(words, place, day) ?? hoursOf(place);
  const text = joinWithDots(place.name !== shownName && place.name, place.address, place.phone, hours);
  return text && <p className={styles.aside}>{isEnd ? `→ ${text}` : text}</p>;
}

interface BookedProps {
  of: PrintedBooking;
  day?: Day;
  /** The title above it, which is not repeated. */
  under?: string;
  /** The instants that its row already shows, which are not repeated. */
  shown?: { start: number; end?: number };
}

export function Booked({ of, day, under, shown }: BookedProps): ReactNode {
  const words = useWords();
  const { t } = words;
  const { title, confirmation, booking, reservation, stop, time } = of;
  const start = time && bookedText(words, day, time.start, time.zone);
  const times = time?.end ? `${start} – ${bookedText(words, day, time.end, time.endZone)}` : start;
  const isShown = time && time.start === shown?.start && (!time.end || time.end === shown.end);
  const facts = [
    title !== under && title,
    stop?.progress === "skipped" && t("planner.progress.skipped"),
    !isShown && (times ?? joinWithDots(reservation?.date !== day?.date && reservation?.date, reservation?.time)),
    confirmation && t("label.confirmation", { number: confirmation }),
    ...[booking?.provider, booking?.phone, reservation?.notes, stop?.dayId === undefined && booking?.notes],
  ];
  return (
    <p className={styles.booked}>
      <b>{reservation && !isBookedReservation(reservation) ? reservation.status : t("planner.booked")}</b>{" "}
      {joinWithDots(...facts)}
    </p>
  );
}

interface WayProps {
  day: Day;
  way?: Travel;
  leaveBy?: LocalTime;
  /** What is wrong with the timing here. */
  warning?: string | false;
}

/** The way to the row that it is in. Background drives have rows of their own. */
export function WayLine({ day, way, leaveBy, warning }: WayProps): ReactNode {
  const words = useWords();
  const { t } = words;
  const travel = way?.minutes && way.source !== "drives" && wayTime(words, way.minutes, way);
  const text = joinWithDots(
    way && isUnknown(way) && t("planner.travel.not-considered"),
    travel,
    travel && leaveBy && t("print.leave-by", { time: timeText(words, day, leaveBy) }),
    way?.leg?.booked && t("planner.booked"),
  );
  return (
    (text || warning) && (
      <p className={styles.way}>
        {text} {warning && <b>{warning}</b>}
      </p>
    )
  );
}
