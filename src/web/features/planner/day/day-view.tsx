import { BedDouble, MapPinPlus, Plane, Plus, StickyNote } from "lucide-react";
import type { ReactNode } from "react";
import type { DaySchedule } from "../../../../schedule/timing/day-schedule.ts";
import { scheduleDay } from "../../../../schedule/timing/schedule.ts";
import type { Plan } from "../../../../trip/trip.ts";
import { useNarrowScreen } from "../../../data/narrow-screen.ts";
import { useOpen } from "../../../data/overlay.ts";
import { randomId } from "../../../data/random-id.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import { Button } from "../../../ui/button.tsx";
import { inBackground } from "../../../ui/deferred.tsx";
import { useReadOnly } from "../../../ui/read-only.tsx";
import { EmptyState } from "../../../ui/status/empty-state.tsx";
import { DayFindings } from "../../../ui/trip/day-findings.tsx";
import { dropEntries } from "../../../ui/trip/drag-attributes.ts";
import { Unchecked } from "../../../ui/trip/unchecked.tsx";
import { useStopActions } from "../../../ui/trip/use-stop-actions.ts";
import { PlanButton } from "../pool/lazy-plan-button.ts";
import { DayHeading } from "./day-heading.tsx";
import { RoutesOfDay, WeatherOfDay } from "./day-lookups.tsx";
import { isEntryRow, rowsOf } from "./day-rows.ts";
import { Morning } from "./morning.tsx";
import { Night } from "./night.tsx";
import styles from "./timeline.module.css";
import { Timeline } from "./timeline.tsx";
import { ZoneCheck } from "./zone-check.tsx";

const SelectionBar = inBackground(async () => (await import("../select/selection-bar.tsx")).SelectionBar);
const FillDayButton = inBackground(async () => (await import("./fill-day-button.tsx")).FillDayButton);

export function DayView({ plan, schedule, number }: { plan: Plan; schedule: DaySchedule; number: number }): ReactNode {
  const { t } = useWords();
  const { compose, follow } = useStopActions();
  const open = useOpen();
  const readOnly = useReadOnly();
  const { day, arrival, onBoard, tonight, overnight } = schedule;
  const rows = rowsOf(plan, day);
  const entryIds = rows.filter(isEntryRow).map(({ entry }) => entry.record.id);
  const isEmpty = rows.length === 0 && !arrival && !onBoard;
  const addNote = (): void =>
    open({ kind: "note", note: { id: randomId(), rank: 0, dayId: day.id, title: "", kind: "note" }, isNew: true });
  const isNarrow = useNarrowScreen();
  const unchecked = <Unchecked days={[scheduleDay(plan, day)]} />;
  const add = (
    <div className={styles.add}>
      <Button edits icon={Plus} variant={isEmpty ? "primary" : "secondary"} onClick={() => compose(day.id)}>
        {t("planner.add-stop")}
      </Button>
      {isEmpty && <PlanButton />}
      {isEmpty && <FillDayButton day={day} />}
      <Button edits icon={StickyNote} variant="quiet" className={styles.later} onClick={addNote}>
        {t("day.add-note")}
      </Button>
      <Button edits icon={Plane} variant="quiet" className={styles.later} onClick={() => open({ kind: "flight", day })}>
        {t("day.add-flight")}
      </Button>
      {!tonight && !overnight && (
        <Button
          edits
          icon={BedDouble}
          variant="quiet"
          className={styles.later}
          onClick={() => open({ kind: "stay", day })}
        >
          {t("day.add-stay")}
        </Button>
      )}
    </div>
  );
  return (
    <>
      <DayHeading plan={plan} schedule={schedule} number={number} isEmpty={entryIds.length === 0} />
      <WeatherOfDay plan={plan} schedule={schedule} />
      <ZoneCheck plan={plan} day={day} />
      <DayFindings plan={plan} day={day} />
      {!isNarrow && unchecked}
      <div className={styles.timeline} {...dropEntries(day.id)}>
        <Morning plan={plan} schedule={schedule} />
        {isEmpty && (
          <div className={styles.empty}>
            <EmptyState icon={MapPinPlus} title={t("planner.empty-day")} actions={add}>
              {!readOnly && t(plan.places.size > 0 ? "planner.empty-day-hint-places" : "planner.empty-day-hint")}
            </EmptyState>
          </div>
        )}
        {rows.length > 0 && <Timeline key={day.id} plan={plan} schedule={schedule} rows={rows} />}
        <Night plan={plan} schedule={schedule} />
        {!isEmpty && add}
      </div>
      {isNarrow && unchecked}
      <RoutesOfDay plan={plan} schedule={schedule} />
      {/* Keyed by day, so that changing day clears the selection. */}
      <SelectionBar key={day.id} all={entryIds} onMoved={follow} />
    </>
  );
}
