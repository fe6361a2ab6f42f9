import { TriangleAlert } from "lucide-react";
import { type KeyboardEvent, memo, type ReactNode, useEffect, useRef } from "react";
import { type Finding, severityByDay } from "../../../../schedule/findings/finding.ts";
import { findingsOf } from "../../../../schedule/findings/findings.ts";
import type { DaySchedule } from "../../../../schedule/timing/day-schedule.ts";
import { scheduleOf } from "../../../../schedule/timing/schedule.ts";
import { journeyMode } from "../../../../trip/margins.ts";
import type { Plan } from "../../../../trip/trip.ts";
import { Link } from "../../../data/router.tsx";
import { plannerUrl } from "../../../data/routes.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import { useSession } from "../../../data/sync/session-context.ts";
import { useTraveller } from "../../../data/traveller.ts";
import { accentStyle } from "../../../ui/accent.ts";
import { useAfterPaint } from "../../../ui/after-paint.ts";
import { classes } from "../../../ui/classes.ts";
import { openModals } from "../../../ui/dialogs/modal.tsx";
import { ModeIcon } from "../../../ui/places/kind-icon.tsx";
import { draggable, dragHandle, dropAmong, dropEntries } from "../../../ui/trip/drag-attributes.ts";
import { phaseColor, phaseOf } from "../../../ui/trip/phase-color.ts";
import styles from "./day-rail.module.css";

/** The minutes that fill a day's load bar. */
const FULL_DAY = 12 * 60;

/** The tabs this close to the active one are painted first, and the rest just afterwards. */
const NEAR = 12;

interface TabProps {
  schedule: DaySchedule;
  number: number;
  active: boolean;
  color?: string;
  /** The label of the phase that this day begins. */
  phase?: string;
  severity?: Finding["severity"];
  view?: string;
}

const DayTab = memo(function DayTab({ schedule, number, active, color, phase, severity, view }: TabProps): ReactNode {
  const words = useWords();
  const { slug } = useSession();
  const { day, visitMinutes, travelMinutes, arrival, onBoard, overnight } = schedule;
  const load = onBoard ? 1 : Math.min(1, (visitMinutes + travelMinutes) / FULL_DAY);
  const journey = onBoard ?? overnight ?? arrival?.journey;
  return (
    <li className={classes(styles.day, phase !== undefined && styles.opensPhase)} style={accentStyle(color)}>
      {phase !== undefined && <p className={styles.phase}>{phase}</p>}
      <Link
        replace
        {...draggable("day", day.id)}
        {...dragHandle}
        {...dropEntries(day.id)}
        href={plannerUrl(slug, day.id, view)}
        className={styles.tab}
        aria-current={active ? "date" : undefined}
        tabIndex={active ? 0 : -1}
      >
        <span className={styles.short} aria-hidden>
          {words.weekday(day.date)} <b>{Number(day.date.slice(-2))}</b>
        </span>
        <span className={styles.long}>
          {words.day(day.date)} {journey && <ModeIcon mode={journeyMode(journey.stop)} />}
          <b>{day.title || words.t("planner.day", { number })}</b>
        </span>
        {severity && (
          <TriangleAlert className={styles[severity]} role="img" aria-label={words.t("planner.needs-look")} />
        )}
        <span className={styles.load}>
          <span style={{ width: `${100 * load}%` }} />
        </span>
      </Link>
    </li>
  );
});

/** Scrolls a partly hidden tab into the rail's view. `scrollIntoView` would scroll the page too. */
function reveal(rail: HTMLElement, tab: Element): void {
  const frame = rail.getBoundingClientRect();
  const box = tab.getBoundingClientRect();
  if (box.top < frame.top || box.bottom > frame.bottom)
    rail.scrollTop += box.top - frame.top - (frame.height - box.height) / 2;
  if (box.left < frame.left || box.right > frame.right)
    rail.scrollLeft += box.left - frame.left - (frame.width - box.width) / 2;
}

/** The rail is a single Tab stop; the arrow keys move between days. */
function step(event: KeyboardEvent<HTMLElement>): void {
  if (event.altKey || event.metaKey || event.ctrlKey) return;
  const tabs = [...event.currentTarget.querySelectorAll("a")];
  const at = tabs.indexOf(event.target as HTMLAnchorElement);
  const to = {
    ArrowDown: at + 1,
    ArrowRight: at + 1,
    ArrowUp: at - 1,
    ArrowLeft: at - 1,
    Home: 0,
    End: tabs.length - 1,
  }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  tabs[to]?.focus({ preventScroll: true });
  tabs[to]?.click();
}

/** The list of days. Its links open a day in `view`, or else in the plan. */
export function DayRail({ plan, activeId, view }: { plan: Plan; activeId: string; view?: string }): ReactNode {
  const { t } = useWords();
  const rail = useRef<HTMLElement>(null);
  const days = scheduleOf(plan);
  const activeIndex = days.findIndex(({ day }) => day.id === activeId);
  const isWhole = useAfterPaint();
  const traveller = useTraveller();
  const severities = severityByDay(findingsOf(plan, traveller));
  // biome-ignore lint/correctness/useExhaustiveDependencies: drawing the other days moves the open one
  useEffect(() => {
    const frame = rail.current;
    const tab = rail.current?.querySelectorAll("li")[activeIndex];
    if (!frame || !tab) return undefined;
    const show = (): void => reveal(frame, tab);
    // A ResizeObserver also fires once when it starts observing.
    const resizing = new ResizeObserver(show);
    resizing.observe(frame);
    // A dialog such as import or restore may change the days, so scroll to the open day when it closes.
    const unsubscribe = openModals.subscribe(() => openModals.get().length === 0 && requestAnimationFrame(show));
    return () => {
      resizing.disconnect();
      unsubscribe();
    };
  }, [activeIndex, isWhole]);

  return (
    <nav
      ref={rail}
      className={styles.rail}
      aria-label={t("planner.days")}
      onKeyDown={step}
      onClick={({ target }) => (target as Element).closest("a") && scrollTo(0, 0)}
    >
      <ol {...dropAmong("day")}>
        {days.map((schedule, i) => {
          const { day } = schedule;
          const phase = day.phaseId === days[i - 1]?.day.phaseId ? undefined : phaseOf(plan, day)?.label;
          if (!isWhole && i > activeIndex + NEAR) return undefined;
          // Placeholders for earlier days keep the day list's scroll position.
          if (!isWhole && i < activeIndex - NEAR) {
            return <li key={day.id} className={classes(styles.day, phase !== undefined && styles.opensPhase)} />;
          }
          return (
            <DayTab
              key={day.id}
              schedule={schedule}
              number={i + 1}
              active={i === activeIndex}
              color={phaseColor(plan, day)}
              phase={phase}
              view={view}
              severity={severities.get(day.id)}
            />
          );
        })}
      </ol>
    </nav>
  );
}
