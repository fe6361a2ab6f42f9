import { CalendarPlus, CloudCheck, Ticket, WifiOff } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import type { DaySchedule } from "../../../schedule/timing/day-schedule.ts";
import { scheduleOf } from "../../../schedule/timing/schedule.ts";
import { lastClock, openingClock, PREVIEW_STEP } from "../../../schedule/today/preview-clock.ts";
import { dayAt, placesAt, progressAt } from "../../../schedule/today/today.ts";
import { dateAt, instantOf } from "../../../trip/time/zone.ts";
import { useOfflineReady } from "../../data/offline/use-offline-ready.ts";
import { useOpen } from "../../data/overlay.ts";
import { showInPlanner } from "../../data/router.tsx";
import { useWords } from "../../data/settings/settings.tsx";
import { usePlan, useSessionState } from "../../data/sync/session-context.ts";
import { accentStyle } from "../../ui/accent.ts";
import { Button } from "../../ui/button.tsx";
import { Field, Select } from "../../ui/fields/field.tsx";
import { MapPanel } from "../../ui/map/map-panel.tsx";
import { hasWebGl } from "../../ui/map/webgl.ts";
import { Edits } from "../../ui/read-only.tsx";
import { SectionPage, type SectionProps } from "../../ui/section-page.tsx";
import { Badge } from "../../ui/status/badge.tsx";
import { EmptyState } from "../../ui/status/empty-state.tsx";
import { DayFindings } from "../../ui/trip/day-findings.tsx";
import { dayName } from "../../ui/trip/day-names.ts";
import { phaseColor } from "../../ui/trip/phase-color.ts";
import { zoneTitle } from "../../ui/trip/zone-words.ts";
import { BookedElsewhere } from "./booked-elsewhere.tsx";
import { JournalPrompt } from "./journal-prompt.tsx";
import { Later } from "./later.tsx";
import { NowAndNext } from "./now-and-next.tsx";
import { PushSwitch } from "./push-switch.tsx";
import { RunningLate } from "./running-late.tsx";
import styles from "./today.module.css";
import { useNow } from "./use-now.ts";

function Readiness(): ReactNode {
  const { t } = useWords();
  const allHere = useOfflineReady();
  const isOffline = useSessionState(({ save }) => save === "offline");
  if (allHere === false) return <Badge tone="warn">{t("today.tickets-missing")}</Badge>;
  if (isOffline) return <Badge icon={WifiOff}>{t(allHere ? "today.offline-all" : "planner.save.offline")}</Badge>;
  return allHere && <Badge icon={CloudCheck}>{t("today.ready")}</Badge>;
}

interface PreviewProps {
  days: DaySchedule[];
  schedule: DaySchedule;
  clock: number;
  onClock(clock: number): void;
}

function Preview({ days, schedule, clock, onClock }: PreviewProps): ReactNode {
  const words = useWords();
  return (
    <fieldset className={styles.preview}>
      <legend>{words.t("today.preview")}</legend>
      <Select
        label={words.t("today.preview.day")}
        value={schedule.day.id}
        options={days.map((one) => ({ value: one.day.id, label: dayName(words, one.day) }))}
        onChange={(dayId) => showInPlanner({ dayId })}
      />
      <Field label={words.t("today.preview.time")}>
        {({ id }) => (
          <input
            id={id}
            type="range"
            max={lastClock(schedule)}
            step={PREVIEW_STEP}
            value={clock}
            aria-valuetext={words.clock(clock)}
            onChange={(event) => onClock(event.target.valueAsNumber)}
          />
        )}
      </Field>
    </fieldset>
  );
}

/** The current day, in the trip's time zone. Outside the trip's dates, a preview of a chosen day and hour. */
export function Today({ dayId }: SectionProps): ReactNode {
  const words = useWords();
  const { t } = words;
  const plan = usePlan();
  const open = useOpen();
  const present = useNow();
  const [chosenClock, setClock] = useState<number>();
  const [isLate, setLate] = useState(false);
  const [canDraw] = useState(hasWebGl);
  const days = scheduleOf(plan);
  const live = dayAt(plan, present);
  const liveId = live?.day.id;
  // The plan and the large map then open on today as well.
  useEffect(() => {
    if (liveId !== undefined) showInPlanner({ dayId: liveId });
  }, [liveId]);

  const schedule = live ?? days.find(({ day }) => day.id === dayId);
  if (!schedule) {
    const choose = (
      <Button edits onClick={() => open({ kind: "dates" })}>
        {t("planner.dates.choose")}
      </Button>
    );
    return (
      <SectionPage title={t("section.today")}>
        <EmptyState icon={CalendarPlus} title={t("planner.no-days")} actions={choose} />
      </SectionPage>
    );
  }
  const { day } = schedule;
  const clock = chosenClock ?? openingClock(plan, schedule);
  const now = live ? present : instantOf(day.date, clock, day.zone);
  const moment = progressAt(plan, schedule, now);
  const summary = t("today.when", { date: day.date, clock: moment.clock, zone: zoneTitle(words, moment.zone) });
  return (
    <SectionPage
      title={day.title || t("section.today")}
      summary={summary}
      actions={<Readiness />}
      className={styles.page}
    >
      <div className={styles.today} style={accentStyle(phaseColor(plan, day))}>
        {!live && <BookedElsewhere date={dateAt(present, day.zone)} />}
        {!live && <Preview days={days} schedule={schedule} clock={clock} onClock={setClock} />}
        <BookedElsewhere date={day.date} />
        <NowAndNext schedule={schedule} moment={moment} now={now} onLate={() => setLate(true)} />
        <DayFindings plan={plan} day={day} />
        {canDraw && schedule.stops.some(({ place }) => place?.latitude !== undefined) && (
          <div className={styles.map}>
            <MapPanel plan={plan} dayId={day.id} around={placesAt(plan, schedule, moment)} progress={moment} />
          </div>
        )}
        {moment.last && (
          <Edits>
            <JournalPrompt day={day} about={moment.last} />
          </Edits>
        )}
        <Later schedule={schedule} moment={moment} />
        <Button icon={Ticket} className={styles.bookings} onClick={() => open({ kind: "bookings" })}>
          {t("today.all-bookings")}
        </Button>
        {plan.reminders.size > 0 && <PushSwitch />}
      </div>
      {isLate && <RunningLate schedule={schedule} moment={moment} now={now} onClose={() => setLate(false)} />}
    </SectionPage>
  );
}
