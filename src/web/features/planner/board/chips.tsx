import { KeyRound, Lock, Pin, StickyNote } from "lucide-react";
import { memo, type ReactNode } from "react";
import { type DaySchedule, type TimedStop, takesTime } from "../../../../schedule/timing/day-schedule.ts";
import { journeyMode } from "../../../../trip/margins.ts";
import { isScheduled } from "../../../../trip/queries.ts";
import type { Note, Plan, Stop } from "../../../../trip/trip.ts";
import { useOpen } from "../../../data/overlay.ts";
import { toggleSelected, useSelected } from "../../../data/selection.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import { usePlan } from "../../../data/sync/session-context.ts";
import { classes } from "../../../ui/classes.ts";
import { ModeIcon } from "../../../ui/places/kind-icon.tsx";
import { StopIcon } from "../../../ui/places/place-icon.tsx";
import { Edits } from "../../../ui/read-only.tsx";
import { Badge } from "../../../ui/status/badge.tsx";
import { draggable, dragHandle } from "../../../ui/trip/drag-attributes.ts";
import { isEntryRow, rowsOf } from "../day/day-rows.ts";
import { arrivalTitle, onBoardTitle } from "../day/journey-words.ts";
import styles from "./chips.module.css";

interface Props {
  record: Stop | Note;
  /** The start time, if any. */
  at?: number;
  /** The category of the stop's place. */
  category?: string;
  booked?: boolean;
  late?: number;
  /** A departure that is reached without its full margin. */
  tight?: boolean;
}

const Chip = memo(function Chip({ record, at, category, booked, late = 0, tight }: Props): ReactNode {
  const { t, clock } = useWords();
  const open = useOpen();
  const selected = useSelected(record.id);
  const stop = "duration" in record ? record : undefined;
  const label = record.title || t("label.untitled");
  const isSkipped = stop?.progress === "skipped";
  const time = stop?.allDay ? t("planner.all-day") : at !== undefined && clock(at);
  const move = t("planner.move.exact-of", { label });
  const show = (): void =>
    open("duration" in record ? { kind: "stop-details", id: record.id } : { kind: "note", note: record });
  const icon = stop ? (
    <StopIcon stop={stop} category={category} />
  ) : (
    <StickyNote role="img" aria-label={t("kind.note")} />
  );
  return (
    <li
      className={classes(styles.chip, !(stop && takesTime(stop)) && styles.aside, isSkipped && styles.skipped)}
      {...draggable("entry", record.id)}
    >
      <button
        type="button"
        className={styles.face}
        {...dragHandle}
        aria-pressed={selected}
        title={label}
        onClick={selected === undefined ? show : () => toggleSelected([record.id])}
      >
        {icon}
        <b>{label}</b> {late > 0 && <Badge tone="bad">{t("planner.late", { minutes: late })}</Badge>}
        {tight && <Badge tone="warn">{t("day.tight")}</Badge>}
        {booked && <Lock role="img" aria-label={t("planner.booked")} />}
        {!booked && stop?.pin !== undefined && <Pin role="img" aria-label={t("planner.stop.pin")} />}{" "}
        <small>{isSkipped ? t("planner.progress.skipped") : time}</small>
      </button>
      {stop && (
        <Edits>
          <button
            type="button"
            className={styles.move}
            aria-label={move}
            title={move}
            onClick={() => open({ kind: "move", stop })}
          />
        </Edits>
      )}
    </li>
  );
});

interface MomentProps {
  icon: ReactNode;
  label: string;
  at?: number;
  /** The stop that it opens. */
  stop: Stop;
}

/** A line for a moment that is not one of the day's stops, and so cannot be moved. */
function Moment({ icon, label, at, stop }: MomentProps): ReactNode {
  const { clock } = useWords();
  const open = useOpen();
  return (
    <li className={classes(styles.chip, styles.moment)}>
      <button
        type="button"
        className={styles.face}
        title={label}
        onClick={() => open({ kind: "stop-details", id: stop.id })}
      >
        {icon}
        <b>{label}</b> <small>{at !== undefined && clock(at)}</small>
      </button>
    </li>
  );
}

/** How many lines `Chips` draws. */
export function chipCount(plan: Plan, { day, arrival, onBoard, overnight }: DaySchedule): number {
  return Math.max(1, rowsOf(plan, day).length + (arrival ? 1 : 0) + (onBoard || overnight ? 1 : 0));
}

/** A day in order, one line each: its arrival, stops and notes, hired car and night on board. */
export function Chips({ schedule }: { schedule: DaySchedule }): ReactNode {
  const words = useWords();
  const { t } = words;
  const { day, arrival, onBoard, overnight } = schedule;
  const rows = rowsOf(usePlan(), day);
  const times = new Map(schedule.stops.map((timed) => [timed.stop.id, timed]));
  const journey = ({ stop }: TimedStop, label: string, at?: number): ReactNode => (
    <Moment icon={<ModeIcon mode={journeyMode(stop)} />} label={label} at={at} stop={stop} />
  );
  if (rows.length === 0 && !arrival && !onBoard) return <p className={styles.empty}>{t("planner.empty-day")}</p>;
  return (
    <ol className={styles.chips}>
      {arrival && journey(arrival.journey, arrivalTitle(words, arrival), arrival.at.clock)}
      {onBoard && journey(onBoard, onBoardTitle(words, onBoard))}
      {rows.map((row) => {
        if (!isEntryRow(row)) {
          const { kind, stop, at } = row;
          return (
            <Moment
              key={`${kind} ${stop.id}`}
              icon={<KeyRound />}
              label={t(`day.car.${kind}`)}
              at={at?.clock}
              stop={stop}
            />
          );
        }
        const { table, record } = row.entry;
        if (table === "notes") return <Chip key={record.id} record={record} at={record.time} />;
        const timed = times.get(record.id);
        const at = isScheduled(record) ? timed?.startClock : record.pin;
        return (
          <Chip
            key={record.id}
            record={record}
            at={at}
            category={timed?.place?.category}
            booked={timed?.booked}
            late={timed?.overlap}
            tight={Boolean(timed?.shortfall)}
          />
        );
      })}
      {overnight && !onBoard && journey(overnight, t("day.night-on-board"))}
    </ol>
  );
}
