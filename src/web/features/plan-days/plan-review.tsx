import { CalendarX, ChevronRight, Shuffle, SlidersHorizontal } from "lucide-react";
import { type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { type DaysProposal, proposeDays } from "../../../review/days-plan.ts";
import { isAtStay } from "../../../schedule/optimise/plan/wishes.ts";
import { scheduleOf } from "../../../schedule/timing/schedule.ts";
import type { Trip } from "../../../trip/trip.ts";
import { showOneOf } from "../../data/router.tsx";
import { useWords } from "../../data/settings/settings.tsx";
import { useTraveller } from "../../data/traveller.ts";
import { Button } from "../../ui/button.tsx";
import { classes } from "../../ui/classes.ts";
import { DayLegend } from "../../ui/map/day-legend.tsx";
import { DaysMap } from "../../ui/map/lazy-maps.ts";
import { hasWebGl } from "../../ui/map/webgl.ts";
import { FindingChips, Obstacles } from "../../ui/review/findings.tsx";
import { previewSelection } from "../../ui/review/preview-selection.ts";
import { Footer, Heading, NarrowColumn } from "../../ui/review/workspace.tsx";
import { EmptyState } from "../../ui/status/empty-state.tsx";
import { useEdit } from "../../ui/trip/use-edit.ts";
import { LeftOutList } from "./left-out.tsx";
import styles from "./plan-review.module.css";
import { PlannedDay } from "./planned-day.tsx";
import type { FinishedSearch } from "./use-days-search.ts";
import { useTickedDays } from "./use-ticked-days.ts";

interface Props {
  trip: Trip;
  finished: FinishedSearch;
  /** Shown in place of the count while another plan is searched for. */
  progress: ReactNode;
  onAnother(): void;
  onStop(): void;
  onAdjust(): void;
  onApplied(): void;
}

function NothingFits({ trip, leftOut, onAdjust }: Props & DaysProposal): ReactNode {
  const { t } = useWords();
  const adjust = (
    <Button variant="primary" icon={SlidersHorizontal} autoFocus onClick={onAdjust}>
      {t("planning.adjust")}
    </Button>
  );
  return (
    <NarrowColumn>
      <EmptyState icon={CalendarX} title={t("planning.nothing")} actions={adjust}>
        {t("planning.nothing-hint")}
      </EmptyState>
      <LeftOutList plan={trip.plan} leftOut={leftOut} />
    </NarrowColumn>
  );
}

function ProposedDays(props: Props & DaysProposal): ReactNode {
  const { trip, finished, changes, leftOut, pace, progress, onAnother, onStop, onAdjust, onApplied } = props;
  const { t } = useWords();
  const { edit } = useEdit();
  const traveller = useTraveller();
  const [chosenId, setChosenId] = useState<string>();
  const [hasMap, setHasMap] = useState(hasWebGl);
  const list = useRef<HTMLDivElement>(null);
  const { tickedIds, selected, toggle } = useTickedDays(changes);
  const { effect, obstacles } = useMemo(
    () => previewSelection(trip, changes, selected, traveller),
    [trip, changes, selected, traveller],
  );
  const after = effect?.after ?? trip.plan;
  const days = useMemo(() => {
    return scheduleOf(after).flatMap((schedule, index) => {
      const own = changes.filter(({ subject }) => subject.id === schedule.day.id);
      return own.length > 0 ? { number: index + 1, schedule, changes: own } : [];
    });
  }, [after, changes]);
  const shownId = days.some(({ schedule }) => schedule.day.id === chosenId) ? chosenId : undefined;
  // biome-ignore lint/correctness/useExhaustiveDependencies: another day is read from its top
  useEffect(() => {
    list.current?.scrollTo(0, 0);
  }, [shownId]);

  const count = tickedIds.length;
  const apply = async (): Promise<void> => {
    const taken = changes.filter(({ id }) => selected.has(id));
    const operations = taken.flatMap((change) => change.operations);
    const shownImpact = taken.flatMap(({ impact }) => impact.map(({ key }) => key));
    if (!(await edit(operations, t("planning.applied", { count }), shownImpact))) return;
    showOneOf(tickedIds);
    onApplied();
  };
  const placed = finished.result.days
    .flatMap(({ stops }) => stops)
    .filter((stop) => !isAtStay(trip.plan, stop))
    .filter(
      ({ id, placeId }) => placeId && (!trip.plan.stops.get(id)?.dayId || finished.result.freedStopIds.includes(id)),
    );
  const next = days[days.findIndex(({ schedule }) => schedule.day.id === shownId) + 1]?.schedule.day;
  const choice = { days, chosenId: shownId, onChoose: setChosenId };
  const obstacle = obstacles.length > 0 && <Obstacles obstacles={obstacles} />;
  return (
    <>
      <div className={classes(styles.panes, !hasMap && styles.noMap)}>
        <div className={styles.legend}>
          <DayLegend {...choice} />
        </div>
        <div ref={list} className={styles.list} aria-busy={Boolean(progress)}>
          <div className={styles.summary} hidden={shownId !== undefined}>
            <Heading above={t(`planning.at-pace.${pace}`)}>
              {t("planning.summary", { count: days.length, places: t("planning.places", { count: placed.length }) })}
            </Heading>
            <FindingChips effect={effect} flagged={0} />
            <LeftOutList plan={trip.plan} leftOut={leftOut} />
          </div>
          {days
            .filter(({ schedule }) => shownId === undefined || schedule.day.id === shownId)
            .map((day) => (
              <PlannedDay
                key={day.schedule.day.id}
                {...day}
                before={trip.plan}
                after={after}
                changes={day.changes.filter(({ id }) => selected.has(id))}
                isTicked={tickedIds.includes(day.schedule.day.id)}
                onToggle={() => toggle(day.schedule.day.id)}
              />
            ))}
          {shownId !== undefined && (
            <Button icon={next && ChevronRight} onClick={() => setChosenId(next?.id)}>
              {next ? t("planning.next", { date: next.date }) : t("map.all-days")}
            </Button>
          )}
        </div>
        {hasMap && (
          <section className={styles.map} aria-label={t("pool.map")}>
            <DaysMap plan={after} {...choice} onClose={() => setHasMap(false)} />
          </section>
        )}
      </div>
      <Footer alert={obstacle} status={progress || t("reviewing.count", { count, total: days.length })}>
        <Button icon={SlidersHorizontal} className={styles.adjust} onClick={onAdjust}>
          <span>{t("planning.adjust")}</span>
        </Button>
        <Button icon={progress ? undefined : Shuffle} onClick={progress ? onStop : onAnother}>
          {t(progress ? "planning.stop" : "planning.another")}
        </Button>
        <Button variant="primary" disabled={selected.size === 0 || !effect || Boolean(progress)} onClick={apply}>
          {t("planning.apply", { count })}
        </Button>
      </Footer>
    </>
  );
}

/** A plan for review: each day is taken or left as a whole, and shown with its times beside the map. */
export function PlanReview(props: Props): ReactNode {
  const { finished } = props;
  const proposal = useMemo(() => proposeDays(finished.trip, finished.result), [finished]);
  const Shown = proposal.changes.length === 0 ? NothingFits : ProposedDays;
  return <Shown {...props} {...proposal} />;
}
