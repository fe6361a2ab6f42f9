import { ArrowLeftRight, CalendarCheck, CalendarPlus, Check, Pencil, Plus, Utensils } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { dotted } from "../../../messages/formatting.ts";
import { numberedDays } from "../../../schedule/day-numbers.ts";
import { type Candidate, choose, eatInstead, type MealView, mealsOf, putInDay } from "../../../schedule/meals/meals.ts";
import { scheduleDay } from "../../../schedule/timing/schedule.ts";
import type { Spot } from "../../../trip/edits/stop-form.ts";
import { formatPrice } from "../../../trip/money/prices.ts";
import { nextRank } from "../../../trip/queries.ts";
import type { Meal } from "../../../trip/records/preparation.ts";
import type { Place } from "../../../trip/trip.ts";
import { randomId } from "../../data/random-id.ts";
import { showInPlanner } from "../../data/router.tsx";
import { useWords } from "../../data/settings/settings.tsx";
import { usePlan, useSessionState } from "../../data/sync/session-context.ts";
import { useEdit } from "../../data/sync/use-edit.ts";
import { Badge } from "../../ui/badge.tsx";
import { Button, IconButton } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { EmptyState } from "../../ui/empty-state.tsx";
import { FormActions } from "../../ui/forms/form-actions.tsx";
import { SpotFields } from "../../ui/forms/spot-fields.tsx";
import { PlaceCard } from "../../ui/places/place-card.tsx";
import styles from "../../ui/road.module.css";
import { SectionCard, SectionPage, type SectionProps } from "../../ui/section-page.tsx";
import { MealEditor } from "./meal-editor.tsx";

const TONES = { within: "good", partly: "warn", over: "bad" } as const;

function PutInDay({ place, usual, onClose }: { place: Place; usual: Spot; onClose(): void }): ReactNode {
  const { t } = useWords();
  const plan = usePlan();
  const { edit } = useEdit();
  const [spot, setSpot] = useState(usual);
  const [label, date] = [place.name, plan.days.get(spot.dayId ?? "")?.date];
  const done = date ? t("planner.added", { label, date }) : t("planner.shelved", { label });
  return (
    <Dialog
      title={t("place.insert", { label })}
      actions={<FormActions submit={t("place.insert-submit")} onCancel={onClose} />}
      onSubmit={async () => (await edit(putInDay(plan, place, randomId(), spot), done)) && onClose()}
      onClose={onClose}
    >
      <SpotFields plan={plan} moving={[]} value={spot} onChange={setSpot} />
    </Dialog>
  );
}

function CandidateCard({ view, candidate }: { view: MealView; candidate: Candidate }): ReactNode {
  const { t } = useWords();
  const plan = usePlan();
  const { edit } = useEdit();
  const [placing, setPlacing] = useState(false);
  const { meal, day, spot, outvoted } = view;
  const { place, chosen, budget, stop, approach } = candidate;
  const timed = day && stop && scheduleDay(plan, day).stops.find((one) => one.stop.id === stop.id);
  const verdicts = (budget || approach) && (
    <>
      {budget && <Badge tone={TONES[budget]}>{t(`meals.budget.${budget}`)}</Badge>}
      {approach && <span>{t("meals.approach", { minutes: approach.minutes, from: approach.from.title })}</span>}
    </>
  );
  return (
    <PlaceCard place={place} marked={chosen} summary={verdicts}>
      <Button
        edits={!chosen}
        variant={chosen ? "primary" : "secondary"}
        icon={chosen ? Check : undefined}
        aria-pressed={chosen}
        onClick={() => edit(choose(meal, place.id, !chosen))}
      >
        {t(chosen ? "meals.chosen" : "meals.choose")}
      </Button>
      {timed ? (
        <Button variant="quiet" icon={CalendarCheck} onClick={() => showInPlanner({ view: undefined, dayId: day.id })}>
          {t("meals.in-day", { start: timed.startClock })}
        </Button>
      ) : (
        chosen &&
        spot && (
          <Button edits icon={CalendarPlus} onClick={() => setPlacing(true)}>
            {t("meals.put")}
          </Button>
        )
      )}
      {chosen && !stop && outvoted && (
        <Button
          edits
          icon={ArrowLeftRight}
          onClick={() => edit(eatInstead(plan, outvoted, place), t("meals.swapped", { label: place.name }))}
        >
          {t("meals.swap", { label: outvoted.title })}
        </Button>
      )}
      {placing && spot && <PutInDay place={place} usual={spot} onClose={() => setPlacing(false)} />}
    </PlaceCard>
  );
}

function MealCard({ view, onEdit }: { view: MealView; onEdit(): void }): ReactNode {
  const { t, day: formatDay, locale } = useWords();
  const { meal, day, unit, candidates } = view;
  const { budget, preferences, notes } = meal;
  const title = meal.title || t("label.untitled");
  const nth = t("planner.day", { number: meal.dayNumber });
  const when = [!title.includes(nth) && nth, day ? formatDay(day.date) : t("meals.no-day")];
  const terms = [
    [t("meals.budget"), budget !== undefined && formatPrice({ unit, low: budget, high: budget }, locale)],
    [t("meals.preferences"), preferences],
    [t("meals.notes"), notes],
  ].filter(([, value]) => value);
  return (
    <SectionCard
      title={title}
      summary={dotted(...when, meal.subtitle)}
      actions={<IconButton edits icon={Pencil} label={t("road.edit-of", { label: title })} onClick={onEdit} />}
    >
      {terms.length > 0 && (
        <dl className={styles.terms}>
          {terms.map(([name, value]) => (
            <div key={String(name)}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
      {candidates.length > 0 ? (
        <ul className={styles.sideBySide}>
          {candidates.map((candidate) => (
            <CandidateCard key={candidate.place.id} view={view} candidate={candidate} />
          ))}
        </ul>
      ) : (
        <Button edits className={styles.start} icon={Plus} onClick={onEdit}>
          {t("meals.add-candidates")}
        </Button>
      )}
    </SectionCard>
  );
}

export function Meals({ dayId }: SectionProps): ReactNode {
  const { t } = useWords();
  const trip = useSessionState((state) => state.trip);
  const { plan } = trip;
  const meals = useMemo(() => mealsOf(trip), [trip]);
  const [editing, setEditing] = useState<{ seen: Meal; isNew?: true }>();
  const add = (): void => {
    const [dayNumber = 1] = [...numberedDays(trip)].find(([, { id }]) => id === dayId) ?? [];
    setEditing({ isNew: true, seen: { id: randomId(), rank: nextRank(plan.meals.values()), title: "", dayNumber } });
  };
  const addButton = (
    <Button edits icon={Plus} variant={meals.length > 0 ? "secondary" : "primary"} onClick={add}>
      {t("meals.add")}
    </Button>
  );
  const decided = meals.filter(({ meal }) => meal.chosenIds).length;
  return (
    <SectionPage
      title={t("section.meals")}
      summary={meals.length > 0 && t("meals.decided", { decided, total: meals.length })}
      actions={meals.length > 0 && addButton}
    >
      {meals.map((view) => (
        <MealCard key={view.meal.id} view={view} onEdit={() => setEditing({ seen: view.meal })} />
      ))}
      {meals.length === 0 && (
        <EmptyState icon={Utensils} title={t("meals.none")} actions={addButton}>
          {t("meals.none-hint")}
        </EmptyState>
      )}
      {editing && <MealEditor {...editing} onClose={() => setEditing(undefined)} />}
    </SectionPage>
  );
}
