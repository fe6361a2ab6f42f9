import { WandSparkles } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useMemo, useState } from "react";
import { usualMealTimes } from "../../../schedule/optimise/plan/meal-hours.ts";
import { ownStopTitles } from "../../../schedule/optimise/plan/options.ts";
import { usualPace } from "../../../schedule/optimise/plan/pace.ts";
import { wishesOf } from "../../../schedule/optimise/plan/wishes.ts";
import { dayAt } from "../../../schedule/today/today.ts";
import { daysOf, isLocated } from "../../../trip/queries.ts";
import type { Plan } from "../../../trip/trip.ts";
import { useDraft, useDraftState } from "../../data/drafts/use-draft.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useSessionState } from "../../data/sync/session-context.ts";
import { useTraveller } from "../../data/traveller.ts";
import { Button } from "../../ui/button.tsx";
import { DaysMap } from "../../ui/map/lazy-maps.ts";
import { hasWebGl } from "../../ui/map/webgl.ts";
import { Footer, Workspace } from "../../ui/review/workspace.tsx";
import { Notice } from "../../ui/status/notice.tsx";
import styles from "./choices.module.css";
import { type Choices, DaysStep, FreeStep, freeableOn, MealsStep, PaceStep, PlacesStep } from "./choices.tsx";
import { PlanReview } from "./plan-review.tsx";
import { useDaysSearch } from "./use-days-search.ts";

/** Every day, unless the trip is under way and has days still to come: then those. */
function upcomingDayIds(plan: Plan): string[] {
  const ids = daysOf(plan).map(({ id }) => id);
  const upcoming = ids.slice(ids.indexOf(dayAt(plan, Date.now())?.day.id ?? "") + 1);
  return upcoming.length > 0 ? upcoming : ids;
}

function Progress({ percent }: { percent: number }): ReactNode {
  const { t } = useWords();
  return (
    <span className={styles.progress}>
      {t("planning.searching")}
      <progress aria-label={t("planning.searching")} value={percent} max={100} />
    </span>
  );
}

/** Plan my days: the choices, the search, and then the review of its plan. */
export function PlanDays({ onClose }: { onClose(): void }): ReactNode {
  const { t } = useWords();
  const trip = useSessionState((state) => state.trip);
  const { plan } = trip;
  const profile = useTraveller();
  const draft = useDraft("plan-days");
  const [choices, setChoices] = useDraftState<Partial<Choices>>(draft, "choices", {});
  // The seed of the plan in view. It makes that plan again on return from locating a place, or after a reload.
  const [shown, setShown] = useDraftState<{ seed?: number }>(draft, "shown", {});
  // On return from a review, the button that had the focus has gone.
  const [isBack, setIsBack] = useState(false);
  const [upcoming] = useState(() => upcomingDayIds(plan));
  const { percent, finished, hasFailed, start, stop, reset } = useDaysSearch();
  // These stops are only listed. Counted ids stay the same between edits, so that a row keeps the focus.
  const wishes = useMemo(() => {
    let last = 0;
    return wishesOf(plan, () => `unused ${++last}`);
  }, [plan]);
  useEffect(() => {
    if (hasWebGl()) DaysMap.preload();
  }, []);

  const dayIds = (choices.dayIds ?? upcoming).filter((id) => plan.days.has(id));
  const pace = choices.pace ?? usualPace(plan, profile);
  const freeable = freeableOn(plan, dayIds).flatMap(({ stops }) => stops.map(({ id }) => id));
  const freedStopIds = freeable.filter((id) => choices.freedStopIds?.includes(id));
  const request = { dayIds, pace, meals: choices.meals ?? usualMealTimes(profile), freedStopIds };
  const step = { plan, ...request, onChange: (values: Partial<Choices>) => setChoices({ ...choices, ...values }) };
  const count = wishes.filter(({ place }) => isLocated(place)).length + freedStopIds.length;

  const search = (seed: number): void => {
    const titles = ownStopTitles(t);
    start({ trip, request: { ...request, seed, profile, titles } });
  };
  const resume = useEffectEvent(() => shown.seed !== undefined && search(shown.seed));
  useEffect(() => void resume(), []);
  useEffect(() => {
    if (finished) setShown({ seed: finished.request.seed });
  }, [finished, setShown]);
  const close = (): void => {
    draft.discard();
    onClose();
  };
  const progress = percent !== undefined && <Progress percent={percent} />;
  const isReady = count > 0 && dayIds.length > 0;
  const status = isReady
    ? t("planning.ready", { count: dayIds.length, places: t("planning.places", { count }) })
    : t(dayIds.length === 0 ? "planning.no-days" : "planning.no-places");
  const failure = hasFailed && (
    <Notice tone="bad" alert>
      {t("order.failed")}
    </Notice>
  );
  return (
    <Workspace title={t("pool.plan-days")} note={t("planning.note")} onClose={close}>
      {finished ? (
        <PlanReview
          {...{ trip, finished, progress }}
          onAnother={() => search((finished.request.seed ?? 0) + 1)}
          onStop={stop}
          onAdjust={() => {
            reset();
            setShown({});
            setIsBack(true);
          }}
          onApplied={close}
        />
      ) : (
        <>
          <div className={styles.choices}>
            <div>
              <DaysStep {...step} />
              <PaceStep {...step} />
              <MealsStep {...step} />
              <FreeStep {...step} />
            </div>
            <PlacesStep wishes={wishes} />
          </div>
          <Footer alert={failure} status={progress || status}>
            <Button
              variant={progress ? "secondary" : "primary"}
              icon={progress ? undefined : WandSparkles}
              autoFocus={isBack}
              disabled={!isReady && !progress}
              onClick={progress ? stop : () => search(0)}
            >
              {t(progress ? "planning.stop" : "planning.start")}
            </Button>
          </Footer>
        </>
      )}
    </Workspace>
  );
}
