import { CalendarPlus } from "lucide-react";
import { type ReactNode, useCallback, useEffect, useMemo, useState } from "react";
import { scheduleOf } from "../../schedule/schedule.ts";
import { infoOf } from "../../trip/queries.ts";
import { showInPlanner, useRoute } from "../router.tsx";
import { useWords } from "../settings/settings.tsx";
import { SafetyReview } from "../sync/safety-review.tsx";
import { usePlan } from "../sync/session-context.ts";
import { UnsavedEdits } from "../sync/unsaved-edits.tsx";
import { accentStyle } from "../ui/accent.ts";
import { Button } from "../ui/button.tsx";
import { classes } from "../ui/classes.ts";
import { EmptyState } from "../ui/empty-state.tsx";
import { DropOverlay, useFileDrop } from "../ui/file-drop.tsx";
import { useReadOnly } from "../ui/read-only.tsx";
import { dismissToast, showToast } from "../ui/toast.tsx";
import { useActiveDay } from "./day/active-day.ts";
import { Candidates } from "./day/candidates.tsx";
import { DayView } from "./day/day-view.tsx";
import { DragLayer } from "./drag/drag-layer.tsx";
import { Dock } from "./header/dock.tsx";
import { Header } from "./header/header.tsx";
import { isForViewers, type Openable, OpenContext, type Overlay } from "./overlay.ts";
import { Board, Overlays } from "./overlays.tsx";
import { phaseColor } from "./phase-color.ts";
import { Places } from "./places/places.tsx";
import styles from "./planner.module.css";
import { DayRail } from "./rail/day-rail.tsx";
import { BadFiles } from "./research/bad-files.tsx";
import { SectionBar, useSection } from "./sections/section-nav.tsx";
import { useSelecting } from "./select/selection.ts";
import { KeyListener } from "./shortcuts/key-listener.tsx";
import { useOpeningDay } from "./use-opening-day.ts";
import { useRoadWatch } from "./use-road-watch.ts";

function NoDays({ onChoose }: { onChoose(): void }): ReactNode {
  const { t } = useWords();
  const choose = (
    <Button edits variant="primary" onClick={onChoose}>
      {t("planner.dates.choose")}
    </Button>
  );
  return (
    <EmptyState icon={CalendarPlus} title={t("planner.no-days")} actions={choose}>
      {t("planner.no-days-hint")}
    </EmptyState>
  );
}

const backToDay = (): void => showInPlanner({ view: undefined });

export function Planner(): ReactNode {
  const { t } = useWords();
  const plan = usePlan();
  const route = useRoute();
  const [overlay, setOverlay] = useState<Overlay>();
  const readOnly = useReadOnly();
  const open = useCallback(
    (what: Openable) => {
      if (readOnly && !isForViewers(what)) showToast({ text: t("header.view-only-hint") });
      else if (what.kind === "board") showInPlanner({ view: "board" });
      else setOverlay(what);
    },
    [readOnly, t],
  );
  const selecting = useSelecting();
  const days = scheduleOf(plan);
  const wanted = route.page === "planner" ? route.dayId : undefined;
  const onBoard = route.page === "planner" && route.view === "board";
  const { Page } = useSection();
  const View = onBoard ? Board : Page;
  const index = useActiveDay(days, wanted);
  const active = days[index];
  const dayId = active?.day.id;
  // A drop is always caught, or the browser would leave for the file. It never replaces an open editor.
  const dragging = useFileDrop(
    (file) => overlay || open({ kind: "import", file }),
    overlay?.kind !== "review" && overlay?.kind !== "import",
  );
  // A toast may offer to undo, which only this trip's session can do.
  useEffect(() => dismissToast, []);
  useRoadWatch();
  useOpeningDay(plan, wanted);

  // Opening an overlay draws nothing else again.
  const page = useMemo(
    () => (
      <>
        {active && <DayRail plan={plan} activeId={active.day.id} />}
        <main className={styles.main} tabIndex={-1} style={accentStyle(phaseColor(plan, active?.day))}>
          <UnsavedEdits />
          <BadFiles />
          {active ? (
            <DayView plan={plan} schedule={active} number={index + 1} />
          ) : (
            <NoDays onChoose={() => setOverlay({ kind: "dates" })} />
          )}
          <Candidates plan={plan} dayId={dayId} />
        </main>
        <Places plan={plan} dayId={dayId} />
        <Dock dayId={dayId} />
      </>
    ),
    [plan, active, dayId, index],
  );

  return (
    <OpenContext value={open}>
      <div className={classes(styles.planner, !active && styles.dayless)}>
        <title>{`${infoOf(plan).title} · Wendbook`}</title>
        <Header />
        {View ? <View dayId={dayId} onClose={backToDay} /> : page}
        {Page && <SectionBar />}
      </div>
      <DragLayer dayId={dayId} suspended={selecting || readOnly} />
      <KeyListener dayId={dayId} onBoard={onBoard} inSection={Page !== undefined} />
      <Overlays overlay={overlay} onClose={() => setOverlay(undefined)} />
      <SafetyReview />
      {dragging && !readOnly && !overlay && <DropOverlay>{t("planner.drop")}</DropOverlay>}
    </OpenContext>
  );
}
