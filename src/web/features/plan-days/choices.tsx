// What a person decides before the days are planned.

import { LockOpen } from "lucide-react";
import { type ReactNode, useState } from "react";
import { joinWithDots } from "../../../messages/formatting.ts";
import { mealStarts } from "../../../schedule/optimise/plan/meal-hours.ts";
import { MEAL_TIMES, type MealTimes, PACES, type Pace } from "../../../schedule/optimise/plan/options.ts";
import { canBeFreed, type Wish } from "../../../schedule/optimise/plan/wishes.ts";
import { takesTime } from "../../../schedule/timing/day-schedule.ts";
import { update } from "../../../trip/edits/basic.ts";
import { hoursOf } from "../../../trip/place-facts.ts";
import { DEFAULT_DURATION, daysOf, isLocated, stopsOf } from "../../../trip/queries.ts";
import type { Day, Plan, Stop } from "../../../trip/trip.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useServices } from "../../data/use-services.ts";
import { Button } from "../../ui/button.tsx";
import { Checkbox } from "../../ui/fields/field.tsx";
import { Collapsible } from "../../ui/forms/collapsible.tsx";
import { Segments } from "../../ui/lists.tsx";
import { StopIcon } from "../../ui/places/place-icon.tsx";
import { priorityControl } from "../../ui/places/priority.ts";
import { Step } from "../../ui/review/workspace.tsx";
import { Notice } from "../../ui/status/notice.tsx";
import { dayName } from "../../ui/trip/day-names.ts";
import { useEdit } from "../../ui/trip/use-edit.ts";
import styles from "./choices.module.css";
import { LocateButton } from "./locate-button.tsx";

export interface Choices {
  dayIds: string[];
  pace: Pace;
  meals: MealTimes;
  freedStopIds: string[];
}

interface StepProps extends Choices {
  plan: Plan;
  onChange(values: Partial<Choices>): void;
}

const PAGE = 40;

const toggled = (ids: string[], id: string): string[] =>
  ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id];

export function DaysStep({ plan, dayIds, onChange }: StepProps): ReactNode {
  const { t, day: dayText } = useWords();
  const days = daysOf(plan).map(({ id, date }) => ({ id, date, count: stopsOf(plan, id).filter(takesTime).length }));
  const empty = days.filter(({ count }) => count === 0);
  const choose = (chosen: typeof days) => (): void => onChange({ dayIds: chosen.map(({ id }) => id) });
  const isAll = dayIds.length === days.length;
  return (
    <Step title={t("planning.days")}>
      {days.length === 0 && <p>{t("planner.no-days-hint")}</p>}
      <fieldset className={styles.days} aria-label={t("planning.days")}>
        {days.map(({ id, date, count }) => (
          <button
            key={id}
            type="button"
            aria-pressed={dayIds.includes(id)}
            onClick={() => onChange({ dayIds: toggled(dayIds, id) })}
          >
            {dayText(date)} <small>{count > 0 ? t("planning.stops", { count }) : t("planning.empty-day")}</small>
          </button>
        ))}
      </fieldset>
      {days.length > 2 && (
        <div className={styles.shortcuts}>
          <Button onClick={choose(isAll ? [] : days)}>{t(isAll ? "reviewing.select-none" : "map.all-days")}</Button>
          {empty.length > 0 && empty.length < days.length && (
            <Button onClick={choose(empty)}>{t("planning.empty-days")}</Button>
          )}
        </div>
      )}
    </Step>
  );
}

export function PaceStep({ pace, onChange }: StepProps): ReactNode {
  const { t } = useWords();
  return (
    <Step title={t("planning.pace")}>
      <Segments
        label={t("planning.pace")}
        value={pace}
        options={PACES.map((value) => ({ value, label: t(`planning.pace.${value}`) }))}
        onChange={(value) => onChange({ pace: value })}
      />
      <p aria-live="polite">{t(`planning.pace-hint.${pace}`)}</p>
    </Step>
  );
}

export function MealsStep({ plan, dayIds, meals, onChange }: StepProps): ReactNode {
  const { t } = useWords();
  const { lunch, dinner } = mealStarts(plan, plan.days.get(dayIds[dayIds.length >> 1] ?? "")?.zone ?? "", meals);
  return (
    <Step title={t("planning.meals")}>
      <Segments
        label={t("planning.meals")}
        value={meals}
        options={MEAL_TIMES.map((value) => ({ value, label: t(`planning.meals.${value}`) }))}
        onChange={(value) => onChange({ meals: value })}
      />
      <p aria-live="polite">{t("planning.meals-hint", { lunch: lunch[0], dinner: dinner[0] })}</p>
    </Step>
  );
}

function WishRow({ stop, place }: Wish): ReactNode {
  const words = useWords();
  const { t, duration } = words;
  const { edit } = useEdit();
  return (
    <li>
      <StopIcon stop={stop} category={place?.category} />
      <span>
        {stop.title}
        <small>
          {isLocated(place)
            ? joinWithDots(duration(stop.duration ?? DEFAULT_DURATION), hoursOf(place))
            : t("left-out.unlocated")}
        </small>
      </span>
      {isLocated(place) ? (
        <Segments
          label={t("planning.priority-of", { label: stop.title })}
          {...priorityControl(words, place, ({ priority = null }) => edit(update("places", place, { priority })))}
        />
      ) : (
        <LocateButton name={stop.title} place={place} stop={stop} />
      )}
    </li>
  );
}

/** A priority belongs to its place, so it is saved at once. */
export function PlacesStep({ wishes }: { wishes: Wish[] }): ReactNode {
  const { t } = useWords();
  const [limit, setLimit] = useState(PAGE);
  const canSearch = useServices()?.placeSearch;
  const unlocated = wishes.filter(({ place }) => !isLocated(place));
  const listed = [...unlocated, ...wishes.filter(({ place }) => isLocated(place))];
  return (
    <Step title={t("planning.wishes")}>
      <p>{t(wishes.length > 0 ? "planning.wishes-hint" : "planning.no-wishes")}</p>
      {unlocated.length > 0 && (
        <Notice tone="warn" action={canSearch && unlocated.some(({ place }) => place) && <LocateButton />}>
          {t("planning.unlocated", { count: unlocated.length })}
        </Notice>
      )}
      {listed.length > 0 && (
        <ul className={styles.rows}>
          {listed.slice(0, limit).map((wish) => (
            <WishRow key={wish.stop.id} {...wish} />
          ))}
        </ul>
      )}
      {listed.length > limit && <Button onClick={() => setLimit(limit + PAGE * 2)}>{t("pool.more")}</Button>}
    </Step>
  );
}

/** The chosen days that have stops which may be planned again, with those stops. */
export function freeableOn(plan: Plan, dayIds: readonly string[]): { day: Day; stops: Stop[] }[] {
  return daysOf(plan)
    .filter(({ id }) => dayIds.includes(id))
    .map((day) => ({ day, stops: stopsOf(plan, day.id).filter((stop) => canBeFreed(plan, stop)) }))
    .filter(({ stops }) => stops.length > 0);
}

export function FreeStep({ plan, dayIds, freedStopIds, onChange }: StepProps): ReactNode {
  const words = useWords();
  const { t } = words;
  const days = freeableOn(plan, dayIds);
  const all = days.flatMap(({ stops }) => stops.map(({ id }) => id));
  if (all.length === 0) return null;
  const count = freedStopIds.length;
  return (
    <div className={styles.card}>
      <Collapsible
        icon={LockOpen}
        title={t("planning.free")}
        summary={count > 0 ? t("planning.freed", { count }) : t("planning.none-freed")}
        startsOpen={count > 0}
      >
        <Checkbox
          label={t("planning.free-all")}
          hint={t("planning.free-hint")}
          checked={count === all.length}
          onChange={(checked) => onChange({ freedStopIds: checked ? all : [] })}
        />
        {days.map(({ day, stops }) => (
          <fieldset key={day.id} className={styles.freed}>
            <legend>{dayName(words, day)}</legend>
            {stops.map(({ id, title }) => (
              <Checkbox
                key={id}
                label={title}
                checked={freedStopIds.includes(id)}
                onChange={() => onChange({ freedStopIds: toggled(freedStopIds, id) })}
              />
            ))}
          </fieldset>
        ))}
      </Collapsible>
    </div>
  );
}
