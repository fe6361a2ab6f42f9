import { Lock, Pin, StickyNote } from "lucide-react";
import { memo, type ReactNode } from "react";
import type { DaySchedule } from "../../../../schedule/timing/day-schedule.ts";
import { entriesOf, isScheduled } from "../../../../trip/queries.ts";
import type { Note, Stop } from "../../../../trip/trip.ts";
import { useOpen } from "../../../data/overlay.ts";
import { toggleSelected, useSelected } from "../../../data/selection.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import { usePlan } from "../../../data/sync/session-context.ts";
import { classes } from "../../../ui/classes.ts";
import { StopIcon } from "../../../ui/places/place-icon.tsx";
import { Edits } from "../../../ui/read-only.tsx";
import { Badge } from "../../../ui/status/badge.tsx";
import { draggable, dragHandle } from "../../../ui/trip/drag-attributes.ts";
import styles from "./chips.module.css";

interface Props {
  record: Stop | Note;
  /** The start time, if any. */
  at?: number;
  /** The category of the stop's place. */
  category?: string;
  booked?: boolean;
  late?: number;
}

const Chip = memo(function Chip({ record, at, category, booked, late = 0 }: Props): ReactNode {
  const { t, clock } = useWords();
  const open = useOpen();
  const selected = useSelected(record.id);
  const stop = "duration" in record ? record : undefined;
  const label = record.title || t("label.untitled");
  const move = t("planner.move.exact-of", { label });
  const edit = (): void => open("duration" in record ? { kind: "stop", stop: record } : { kind: "note", note: record });
  const icon = stop ? (
    <StopIcon stop={stop} category={category} />
  ) : (
    <StickyNote role="img" aria-label={t("kind.note")} />
  );
  return (
    <li
      className={classes(styles.chip, !(stop && isScheduled(stop)) && styles.aside)}
      {...draggable("entry", record.id)}
    >
      <button
        type="button"
        className={styles.face}
        {...dragHandle}
        aria-pressed={selected}
        title={label}
        onClick={selected === undefined ? edit : () => toggleSelected([record.id])}
      >
        {icon}
        <b>{label}</b> {late > 0 && <Badge tone="bad">{t("planner.late", { minutes: late })}</Badge>}
        {booked && <Lock role="img" aria-label={t("planner.booked")} />}
        {!booked && stop?.pin !== undefined && <Pin role="img" aria-label={t("planner.stop.pin")} />}{" "}
        <small>{stop?.allDay ? t("planner.all-day") : at !== undefined && clock(at)}</small>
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

/** A day's stops and notes in order, one line each. */
export function Chips({ schedule }: { schedule: DaySchedule }): ReactNode {
  const { t } = useWords();
  const entries = entriesOf(usePlan(), schedule.day.id);
  const times = new Map(schedule.stops.map((timed) => [timed.stop.id, timed]));
  if (entries.length === 0) return <p className={styles.empty}>{t("planner.empty-day")}</p>;
  return (
    <ol className={styles.chips}>
      {entries.map(({ table, record }) => {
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
          />
        );
      })}
    </ol>
  );
}
