import { CalendarPlus } from "lucide-react";
import { type ReactNode, useCallback, useEffect, useEffectEvent, useLayoutEffect, useMemo, useState } from "react";
import { scheduleOf } from "../../schedule/timing/schedule.ts";
import { dayDated, infoOf } from "../../trip/queries.ts";
import type { Plan } from "../../trip/trip.ts";
import { narrowScreen, useNarrowScreen } from "../data/narrow-screen.ts";
import { isForViewers, type Openable, OpenContext, type Overlay, requestedOverlay } from "../data/overlay.ts";
import { navigate, showInPlanner, useRoute } from "../data/router.tsx";
import { plannerUrl, type Route } from "../data/routes.ts";
import { useSelecting } from "../data/selection.ts";
import { useWords } from "../data/settings/settings.tsx";
import { useStore } from "../data/store.ts";
import { usePlan } from "../data/sync/session-context.ts";
import { useActiveDay } from "../features/planner/day/active-day.ts";
import { Candidates } from "../features/planner/day/candidates.tsx";
import { DayView } from "../features/planner/day/day-view.tsx";
import { Places } from "../features/planner/pool/places.tsx";
import { DayRail } from "../features/planner/rail/day-rail.tsx";
import { KeyListener } from "../features/planner/shortcuts/key-listener.tsx";
import { BadFiles } from "../features/research/bad-files.tsx";
import { accentStyle } from "../ui/accent.ts";
import { Button } from "../ui/button.tsx";
import { classes } from "../ui/classes.ts";
import { deferred, inBackground } from "../ui/deferred.tsx";
import { openModals } from "../ui/dialogs/modal.tsx";
import { DropOverlay, useFileDrop } from "../ui/files/file-drop.tsx";
import { useReadOnly } from "../ui/read-only.tsx";
import { usePaste } from "../ui/review/use-paste.ts";
import { EmptyState } from "../ui/status/empty-state.tsx";
import { dismissToast, showToast } from "../ui/status/toast.tsx";
import { phaseColor } from "../ui/trip/phase-color.ts";
import { Dock } from "./header/dock.tsx";
import { Header } from "./header/header.tsx";
import { useSection } from "./header/section-nav.tsx";
import { Board, Overlays } from "./overlays.tsx";
import styles from "./trip-shell.module.css";
import { useTicketsAndReminders } from "./use-tickets-and-reminders.ts";

const Assistant = deferred(async () => (await import("../features/assistant/trip-assistant.tsx")).TripAssistant);
const DragLayer = inBackground(async () => (await import("../features/planner/drag/drag-layer.tsx")).DragLayer);
const SafetyReview = inBackground(async () => (await import("../ui/saving/safety-review.tsx")).SafetyReview);
const UnsavedEdits = inBackground(async () => (await import("../ui/saving/unsaved-edits.tsx")).UnsavedEdits);
const FactsFetcher = inBackground(
  async () => (await import("../features/planner/pool/facts-fetcher.tsx")).FactsFetcher,
);

/**
 * A trip that is under way opens on today's plan or, on a narrow screen, on Today, unless its address asks for
 * something else. The address is replaced, so that Back still leads out.
 */
function useOpeningDay(plan: Plan, route: Route): void {
  const open = useEffectEvent(() => {
    if (route.page !== "planner" || route.dayId || route.view || route.inbox !== undefined) return;
    const today = dayDated(plan, Date.now());
    if (today)
      navigate(plannerUrl(route.slug, today.id, narrowScreen.matches ? "today" : undefined), { replace: true });
  });
  useLayoutEffect(() => open(), []);
}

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
  // How many times the assistant was asked for since it was last closed.
  const [assistantOpenings, setAssistantOpenings] = useState(0);
  const readOnly = useReadOnly();
  const open = useCallback(
    (what: Openable) => {
      if (readOnly && !isForViewers(what)) showToast({ text: t("header.view-only-hint") });
      else if (what.kind === "board") showInPlanner({ view: "board" });
      else if (what.kind === "map" && narrowScreen.matches) showInPlanner({ view: "map" });
      else if (what.kind === "assistant") {
        setOverlay(undefined);
        setAssistantOpenings((count) => count + 1);
      } else setOverlay(what);
    },
    [readOnly, t],
  );
  const isNarrow = useNarrowScreen();
  const selecting = useSelecting();
  const days = scheduleOf(plan);
  const wanted = route.page === "planner" ? route.dayId : undefined;
  const onBoard = route.page === "planner" && route.view === "board";
  const { Page } = useSection();
  const View = onBoard ? Board : Page;
  const index = useActiveDay(days, wanted);
  const active = days[index];
  const dayId = active?.day.id;
  // A stop's details leave the planner usable, and hold nothing that an import could lose.
  const isBusy = overlay !== undefined && overlay.kind !== "stop-details" && overlay.kind !== "stay-details";
  // Always catch a drop, or the browser would navigate to the file. It is ignored while an overlay is open.
  const dragging = useFileDrop(
    (source) => isBusy || open({ kind: "import", source }),
    overlay?.kind !== "review" && overlay?.kind !== "import",
  );
  const isClear = useStore(openModals).length === 0 && !isBusy;
  usePaste((source) => open({ kind: "import", source }), isClear && !readOnly);
  const requested = useStore(requestedOverlay);
  useEffect(() => {
    if (overlay || route.page !== "planner" || requested?.slug !== route.slug) return;
    setOverlay(requested);
    requestedOverlay.set(undefined);
  }, [requested, overlay, route]);
  // Dismiss the toast on leaving the trip, because its Undo needs this session.
  useEffect(() => dismissToast, []);
  useTicketsAndReminders();
  useOpeningDay(plan, route);

  // Memoised, so that opening an overlay does not render the day again.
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
      </>
    ),
    [plan, active, dayId, index],
  );

  return (
    <OpenContext value={open}>
      <div className={classes(styles.planner, !active && styles.dayless, View && styles.fullWidth)}>
        <title>{`${infoOf(plan).title} · Wendbook`}</title>
        <Header />
        {View ? <View dayId={dayId} onClose={backToDay} /> : page}
        {isNarrow && <Dock dayId={dayId} />}
        {assistantOpenings > 0 && !readOnly && (
          <Assistant dayId={dayId} opening={assistantOpenings} onClose={() => setAssistantOpenings(0)} />
        )}
      </div>
      <DragLayer dayId={dayId} suspended={selecting || readOnly} />
      <KeyListener dayId={dayId} onBoard={onBoard} inSection={Page !== undefined} />
      <Overlays overlay={overlay} onClose={() => setOverlay(undefined)} />
      <SafetyReview />
      {plan.places.size > 0 && <FactsFetcher plan={plan} />}
      {dragging && !readOnly && !isBusy && <DropOverlay>{t("planner.drop")}</DropOverlay>}
    </OpenContext>
  );
}
