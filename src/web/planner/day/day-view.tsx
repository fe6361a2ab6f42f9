import { MapPinPlus, Plus } from "lucide-react";
import type { ReactNode } from "react";
import type { DaySchedule } from "../../../schedule/timing.ts";
import { entriesOf } from "../../../trip/queries.ts";
import type { Plan } from "../../../trip/trip.ts";
import { useWords } from "../../settings/settings.tsx";
import { Button } from "../../ui/button.tsx";
import { EmptyState } from "../../ui/empty-state.tsx";
import { dropEntries } from "../drag/marks.ts";
import { SelectionBar } from "../select/selection-bar.tsx";
import { useStopActions } from "../use-stop-actions.ts";
import { DayHeading } from "./day-heading.tsx";
import { Findings } from "./findings.tsx";
import { Timeline } from "./timeline.tsx";

export function DayView({ plan, schedule, number }: { plan: Plan; schedule: DaySchedule; number: number }): ReactNode {
  const { t } = useWords();
  const { compose, follow } = useStopActions();
  const { day } = schedule;
  const entries = entriesOf(plan, day.id);
  const add = (
    <Button icon={Plus} variant={entries.length > 0 ? "secondary" : "primary"} onClick={() => compose(day.id)}>
      {t("planner.add-stop")}
    </Button>
  );
  return (
    <>
      <DayHeading plan={plan} schedule={schedule} number={number} />
      <Findings plan={plan} dayId={day.id} />
      <div {...dropEntries(day.id)}>
        {entries.length > 0 ? (
          <Timeline schedule={schedule} entries={entries} footer={add} />
        ) : (
          <EmptyState icon={MapPinPlus} title={t("planner.empty-day")} actions={add}>
            {t(plan.places.size > 0 ? "planner.empty-day-hint-places" : "planner.empty-day-hint")}
          </EmptyState>
        )}
      </div>
      <SelectionBar onMoved={follow} />
    </>
  );
}
