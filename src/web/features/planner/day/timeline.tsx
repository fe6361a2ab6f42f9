import { Pin, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type DaySchedule, scheduledIn, type TimedStop } from "../../../../schedule/timing/day-schedule.ts";
import { daySpanOf } from "../../../../schedule/timing/day-span.ts";
import { hasTime } from "../../../../trip/queries.ts";
import type { Plan } from "../../../../trip/trip.ts";
import { useSelecting } from "../../../data/selection.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import { useAfterPaint } from "../../../ui/after-paint.ts";
import { classes } from "../../../ui/classes.ts";
import { Edits } from "../../../ui/read-only.tsx";
import { useStopActions } from "../../../ui/trip/use-stop-actions.ts";
import { zoneTag, zoneTitle } from "../../../ui/trip/zone-words.ts";
import { CarRow } from "./car-row.tsx";
import { type DayRow, isEntryRow } from "./day-rows.ts";
import { MoveBar } from "./move-bar.tsx";
import { NoteCard, StopCard } from "./stop-card.tsx";
import styles from "./timeline.module.css";
import { TravelLine } from "./travel-line.tsx";

function Times({ timed, dayZone }: { timed: TimedStop; dayZone: string }): ReactNode {
  const words = useWords();
  const { t, clock } = words;
  const { stop, start, end, zone, endZone, startClock, endClock } = timed;
  if (stop.progress === "skipped") return <p className={styles.times} />;
  if (stop.allDay) return <p className={styles.times}>{t("planner.all-day")}</p>;
  if (!hasTime(stop)) return <p className={styles.times}>{t("planner.any-time")}</p>;
  const crosses = zone !== endZone;
  const tag = (of: string, at: number): ReactNode => (
    <small title={zoneTitle(words, of)}>{zoneTag(words, of, at)}</small>
  );
  return (
    <p className={styles.times}>
      <b>
        {stop.pin !== undefined && <Pin role="img" aria-label={t("planner.stop.pin")} />}
        {clock(startClock)}
      </b>{" "}
      {crosses && tag(zone, start)} {(end > start || crosses) && <span>{clock(endClock)}</span>}{" "}
      {(crosses || zone !== dayZone) && tag(endZone, end)}
    </p>
  );
}

interface Props {
  plan: Plan;
  schedule: DaySchedule;
  rows: DayRow[];
}

export function Timeline({ plan, schedule, rows }: Props): ReactNode {
  const { t, clock } = useWords();
  const { compose } = useStopActions();
  const selecting = useSelecting();
  const cards = rows.filter(isEntryRow);
  // On a phone, one card at a time shows its bar.
  const [unfolded, setUnfolded] = useState<string>();
  // With a mouse, a card's controls are hidden until hover, so they can render after the first paint.
  const hasControls = useAfterPaint() || !matchMedia("(min-width: 721px) and (hover: hover)").matches;
  const times = new Map(schedule.stops.map((timed) => [timed.stop.id, timed]));
  const numbered = scheduledIn(schedule);
  const { zone } = daySpanOf(schedule);
  // The row for last night's stay tells the way to the first stop.
  const afterWaking = schedule.lastNight ? numbered[0] : undefined;
  return (
    <ol aria-label={t("planner.timeline")}>
      {rows.map((row) => {
        if (!isEntryRow(row)) {
          return (
            <li key={`${row.kind} ${row.stop.id}`} className={styles.row}>
              <CarRow plan={plan} schedule={schedule} handover={row} />
            </li>
          );
        }
        const { entry, index } = row;
        const [above, below] = [-1, 1].map((step) => cards[cards.indexOf(row) + step]);
        const { id, title } = entry.record;
        const timed = times.get(id);
        const number = timed ? numbered.indexOf(timed) + 1 : 0;
        const insert = hasControls && !selecting && t("day.insert", { label: title || t("label.untitled") });
        const bar = hasControls && (
          <MoveBar
            entry={entry}
            up={above && index - above.index}
            down={below && below.index - index}
            unfolded={id === unfolded}
            onFold={() => setUnfolded(id === unfolded ? undefined : id)}
          />
        );
        return (
          <li key={id} className={styles.row}>
            {insert && (
              <Edits>
                <button
                  type="button"
                  className={styles.insert}
                  aria-label={insert}
                  title={insert}
                  onClick={() => compose(schedule.day.id, index)}
                >
                  <Plus />
                </button>
              </Edits>
            )}
            {timed && timed !== afterWaking && <TravelLine timed={timed} />}
            {timed ? (
              <Times timed={timed} dayZone={zone} />
            ) : (
              <p className={styles.times}>
                {entry.table === "notes" && entry.record.time !== undefined && clock(entry.record.time)}
              </p>
            )}
            <span className={classes(styles.marker, number === 0 && styles.minor)} aria-hidden>
              {number || ""}
            </span>
            {entry.table === "notes" ? (
              <NoteCard note={entry.record}>{bar}</NoteCard>
            ) : (
              <StopCard
                plan={plan}
                stop={entry.record}
                leaveBy={entry.record.background ? timed?.leaveBy?.clock : undefined}
              >
                {bar}
              </StopCard>
            )}
          </li>
        );
      })}
    </ol>
  );
}
