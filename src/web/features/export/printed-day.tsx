import type { ReactNode } from "react";
import { joinWithDots } from "../../../messages/formatting.ts";
import type { Commitment } from "../../../schedule/commitments.ts";
import type { DaySchedule, TimedStop } from "../../../schedule/timing/day-schedule.ts";
import { entriesOf, hasTime } from "../../../trip/queries.ts";
import { remarksOn } from "../../../trip/text/stop-text.ts";
import type { Day, Note, Place, Plan } from "../../../trip/trip.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { hoursOn } from "../../ui/trip/hours-words.ts";
import { modeName } from "../../ui/trip/travel-words.ts";
import { zoneTag, zoneTitle } from "../../ui/trip/zone-words.ts";
import styles from "./printout.module.css";

function PlaceLine({
  place,
  day,
  shownName,
  isEnd,
}: {
  place?: Place;
  day: Day;
  shownName?: string;
  isEnd?: boolean;
}): ReactNode {
  const words = useWords();
  if (!place) return null;
  const hours = hoursOn(words, place, day) ?? place.hours;
  const text = joinWithDots(place.name !== shownName && place.name, place.address, place.phone, hours);
  return text && <p className={styles.aside}>{isEnd ? `→ ${text}` : text}</p>;
}

/** `named` always shows the title, for a booking that is not printed under its stop. */
export function Booked({ of, named }: { of: Commitment; named?: boolean }): ReactNode {
  const { t } = useWords();
  const { title, confirmation, booking, reservation, stop } = of;
  const facts = [
    (named || title !== stop?.title) && title,
    confirmation && t("label.confirmation", { number: confirmation }),
    ...[booking?.provider, booking?.phone, reservation?.time, reservation?.notes, !stop && booking?.notes],
  ];
  return (
    <p className={styles.booked}>
      <b>{reservation ? reservation.status : t("planner.booked")}</b> {joinWithDots(...facts)}
    </p>
  );
}

function TravelLine({ timed: { travel, overlap } }: { timed: TimedStop }): ReactNode {
  const words = useWords();
  const { t } = words;
  if (!travel || (travel.minutes === 0 && overlap === 0)) return null;
  const { minutes, mode, source, leg } = travel;
  const known =
    minutes && (mode ? t("planner.travel.by", { minutes, mode: modeName(words, mode) }) : words.duration(minutes));
  const text = joinWithDots(
    minutes === null ? t("planner.travel.not-considered") : known || undefined,
    source === "estimate" && t("planner.travel.estimate"),
    leg?.booked && t("planner.booked"),
  );
  return (
    <p className={styles.way}>
      {text} {overlap > 0 && <b>{t("planner.late", { minutes: overlap })}</b>}
    </p>
  );
}

function StopRow({
  plan,
  timed,
  day,
  commitments,
}: {
  plan: Plan;
  timed: TimedStop;
  day: Day;
  commitments: Commitment[];
}): ReactNode {
  const words = useWords();
  const { stop, start, end, startClock, endClock } = timed;
  const time = (clock: number, at: string, instant: number): string =>
    words.clock(clock) + (at === day.zone ? "" : ` ${zoneTag(words, at, instant)}`);
  const times = `${time(startClock, timed.zone, start)}${end > start ? ` – ${time(endClock, timed.endZone, end)}` : ""}`;
  return (
    <li>
      <TravelLine timed={timed} />
      <p className={styles.time}>{hasTime(timed.stop) ? times : stop.allDay && words.t("planner.all-day")}</p>
      <div>
        <h3>{stop.title || words.t("label.untitled")}</h3>
        <PlaceLine place={timed.place} day={day} shownName={stop.title} />
        <PlaceLine place={plan.places.get(stop.endPlaceId ?? "")} day={day} isEnd />
        {commitments.map((one) => one.stop?.id === stop.id && <Booked key={one.key} of={one} />)}
        <p>{remarksOn(plan, stop).join("\n")}</p>
      </div>
    </li>
  );
}

function NoteRow({ note: { time, title, body } }: { note: Note }): ReactNode {
  const { clock } = useWords();
  return (
    <li>
      <p className={styles.time}>{time !== undefined && clock(time)}</p>
      <p className={styles.note}>{joinWithDots(title, body)}</p>
    </li>
  );
}

interface Props {
  plan: Plan;
  schedule: DaySchedule;
  number: number;
  commitments: Commitment[];
}

export function PrintedDay({ plan, schedule: { day, stops }, number, commitments }: Props): ReactNode {
  const words = useWords();
  const { t } = words;
  const timings = new Map(stops.map((timed) => [timed.stop.id, timed]));
  const stay = plan.places.get(day.stayPlaceId ?? "");
  const night = day.stay ?? stay?.name;
  return (
    <section className={styles.day}>
      <header>
        <p className={styles.aside}>
          {joinWithDots(t("planner.day", { number }), day.location, zoneTitle(words, day.zone))}
        </p>
        <h2>{joinWithDots(words.longDay(day.date), day.title)}</h2>
      </header>
      <ol>
        {entriesOf(plan, day.id).map(({ table, record }) => {
          if (table === "notes") return <NoteRow key={record.id} note={record} />;
          const timed = timings.get(record.id);
          return timed && <StopRow key={record.id} plan={plan} timed={timed} day={day} commitments={commitments} />;
        })}
        {night && (
          <li>
            <p className={styles.time}>{t("day.night")}</p>
            <div>
              <b>{night}</b>
              <PlaceLine place={stay} day={day} shownName={night} />
            </div>
          </li>
        )}
      </ol>
      {commitments.map((one) => !one.stop && !one.leg && <Booked key={one.key} of={one} named />)}
      {day.uncertainties && (
        <p className={styles.booked}>
          <b>{t("header.to-confirm")}</b> {joinWithDots(...day.uncertainties)}
        </p>
      )}
    </section>
  );
}
