import { StickyNote } from "lucide-react";
import type { ReactNode } from "react";
import type { DaySchedule, TimedStop } from "../../../schedule/timing.ts";
import { type Entry, isScheduled } from "../../../trip/queries.ts";
import type { Note } from "../../../trip/trip.ts";
import { useWords } from "../../settings/settings.tsx";
import { classes } from "../../ui/classes.ts";
import { draggable } from "../drag/marks.ts";
import { MoveBar } from "./move-bar.tsx";
import { StopCard } from "./stop-card.tsx";
import styles from "./timeline.module.css";
import { TravelLine } from "./travel-line.tsx";

function Times({ timed, dayZone }: { timed: TimedStop; dayZone: string }): ReactNode {
  const { t, clock, zone } = useWords();
  const { stop, startClock, endClock } = timed;
  if (stop.allDay) return <p className={styles.times}>{t("planner.all-day")}</p>;
  if (stop.background && stop.pin === undefined) return <p className={styles.times}>{t("planner.any-time")}</p>;
  const crosses = timed.zone !== timed.endZone;
  return (
    <p className={styles.times}>
      <b>{clock(startClock)}</b> {(crosses || timed.zone !== dayZone) && <small>{zone(timed.zone)}</small>}
      {timed.end > timed.start && <span>{clock(endClock)}</span>} {crosses && <small>{zone(timed.endZone)}</small>}
    </p>
  );
}

function NoteRow({ note }: { note: Note }): ReactNode {
  const { t, clock } = useWords();
  return (
    <li className={styles.row}>
      <p className={styles.times}>{note.time !== undefined && clock(note.time)}</p>
      <span className={classes(styles.marker, styles.minor)} />
      <div className={styles.note} {...draggable("entry", note.id)}>
        <StickyNote role="img" aria-label={t(`kind.${note.kind}`)} />
        <p>
          <b>{note.title}</b> {note.body}
        </p>
      </div>
    </li>
  );
}

interface Props {
  schedule: DaySchedule;
  /** The day's stops and notes. */
  entries: Entry[];
  footer: ReactNode;
}

export function Timeline({ schedule, entries, footer }: Props): ReactNode {
  const { t } = useWords();
  const times = new Map(schedule.stops.map((timed) => [timed.stop.id, timed]));
  const numbered = schedule.stops.filter(({ stop }) => isScheduled(stop));
  return (
    <div className={styles.timeline}>
      <ol aria-label={t("planner.timeline")}>
        {entries.map(({ table, record }, i) => {
          if (table === "notes") return <NoteRow key={record.id} note={record} />;
          const timed = times.get(record.id) as TimedStop;
          const number = numbered.indexOf(timed) + 1;
          return (
            <li key={record.id} className={styles.row}>
              {timed.travel && <TravelLine timed={timed} travel={timed.travel} />}
              <Times timed={timed} dayZone={schedule.day.zone} />
              <span className={classes(styles.marker, number === 0 && styles.minor)} aria-hidden>
                {number || ""}
              </span>
              <StopCard stop={record} place={timed.place} booked={timed.booked}>
                <MoveBar stop={record} first={i === 0} last={i === entries.length - 1} />
              </StopCard>
            </li>
          );
        })}
      </ol>
      <div className={styles.footer}>{footer}</div>
    </div>
  );
}
