import { BedDouble, Ellipsis, Plus, Square, SquareCheck, TriangleAlert } from "lucide-react";
import { type CSSProperties, memo, type ReactNode, useSyncExternalStore } from "react";
import { joinWithDots } from "../../../../messages/formatting.ts";
import type { Finding } from "../../../../schedule/findings/finding.ts";
import type { DaySchedule } from "../../../../schedule/timing/day-schedule.ts";
import type { Stay } from "../../../../trip/stays.ts";
import type { Day } from "../../../../trip/trip.ts";
import { useOpen } from "../../../data/overlay.ts";
import { showInPlanner } from "../../../data/router.tsx";
import { selection, toggleSelected, useSelecting } from "../../../data/selection.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import { usePlan } from "../../../data/sync/session-context.ts";
import { accentStyle } from "../../../ui/accent.ts";
import { useAfterPaint } from "../../../ui/after-paint.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { dayColor } from "../../../ui/map/day-mark.tsx";
import { Edits } from "../../../ui/read-only.tsx";
import { draggable, dragHandle, dropEntries } from "../../../ui/trip/drag-attributes.ts";
import { useStopActions } from "../../../ui/trip/use-stop-actions.ts";
import { isEntryRow, rowsOf } from "../day/day-rows.ts";
import { nightsText } from "../day/journey-words.ts";
import styles from "./cards.module.css";
import { Chips } from "./chips.tsx";
import { Nudges } from "./nudges.tsx";
import { useNearViewport } from "./use-near-viewport.ts";

function SelectDay({ day }: { day: Day }): ReactNode {
  const { t } = useWords();
  const ids = rowsOf(usePlan(), day)
    .filter(isEntryRow)
    .map(({ entry }) => entry.record.id);
  const hasAll = useSyncExternalStore(
    selection.subscribe,
    () => ids.length > 0 && ids.every((one) => selection.get()?.has(one)),
  );
  return (
    <Button
      variant="quiet"
      icon={hasAll ? SquareCheck : Square}
      aria-label={t("board.select-day-of", { date: day.date })}
      aria-pressed={hasAll}
      disabled={ids.length === 0}
      onClick={() => toggleSelected(ids)}
    >
      {t("board.select-day")}
    </Button>
  );
}

function Controls({ day, isFirst, isLast }: { day: Day; isFirst: boolean; isLast: boolean }): ReactNode {
  const { t, day: formatDay } = useWords();
  const open = useOpen();
  const { compose } = useStopActions();
  const { id, date } = day;
  const painted = useAfterPaint();
  const selecting = useSelecting();
  if (!painted) return undefined;
  if (selecting) return <SelectDay day={day} />;
  return (
    <>
      <Button variant="quiet" icon={Plus} aria-label={t("board.add-stop-on", { date })} onClick={() => compose(id)}>
        {t("planner.add-stop")}
      </Button>
      <Nudges kind="day" id={id} label={formatDay(date)} isFirst={isFirst} isLast={isLast} />
      <IconButton
        icon={Ellipsis}
        label={t("board.arrange", { date })}
        onClick={() => open({ kind: "arrange-day", day })}
      />
    </>
  );
}

/** Reserves the height of `rows` chips, whether or not they are rendered. */
export function roomFor(rows: number): CSSProperties {
  return { "--rows": rows } as CSSProperties;
}

interface Props {
  schedule: DaySchedule;
  number: number;
  /** How many lines its stops, notes and night take. */
  rows: number;
  stay?: Stay;
  phase?: string;
  color?: string;
  severity?: Finding["severity"];
  isActive: boolean;
  isLast: boolean;
  /** True to render the stops in the first frame. Other visible days render theirs a frame later. */
  startsNear: boolean;
}

/** A day on the board. Far from the viewport only its heading is rendered, which keeps long trips fast. */
export const DayCard = memo(function DayCard(props: Props): ReactNode {
  const { schedule, number, rows, stay, phase, color, severity, isActive, isLast, startsNear } = props;
  const words = useWords();
  const { t, day: formatDay } = words;
  const open = useOpen();
  const [near, ref] = useNearViewport(startsNear);
  const { day } = schedule;
  const ordinal = t("planner.day", { number });
  return (
    <li
      ref={ref}
      className={styles.day}
      style={{ ...accentStyle(color), ...roomFor(rows), "--day": dayColor(number) } as CSSProperties}
      aria-current={isActive ? "date" : undefined}
      {...draggable("day", day.id)}
      {...dropEntries(day.id)}
    >
      <h3>
        <button
          type="button"
          className={styles.name}
          title={t("board.open-day")}
          {...dragHandle}
          onClick={() => selection.get() || showInPlanner({ dayId: day.id, view: undefined })}
        >
          <small>
            {joinWithDots(formatDay(day.date), day.title && ordinal)} <i>{phase}</i>
          </small>{" "}
          <b>{day.title || ordinal}</b>
        </button>
        {severity && (
          <TriangleAlert
            className={styles.finding}
            data-severity={severity}
            role="img"
            aria-label={t("planner.needs-look")}
          />
        )}
      </h3>
      {(near || isActive) && (
        <>
          <Chips schedule={schedule} />
          {stay !== undefined && (
            <button type="button" className={styles.night} onClick={() => open({ kind: "stay-details", id: day.id })}>
              <BedDouble role="img" aria-label={t("day.night")} /> <span>{stay.name}</span>{" "}
              <small>{nightsText(words, stay, day.date)}</small>
            </button>
          )}
          <Edits>
            <div className={styles.controls}>
              <Controls day={day} isFirst={number === 1} isLast={isLast} />
            </div>
          </Edits>
        </>
      )}
    </li>
  );
});
