import { Pencil, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { joinWithDots } from "../../../messages/formatting.ts";
import type { MealView } from "../../../schedule/meals/meals.ts";
import { formatPrice } from "../../../trip/money/prices.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Button, IconButton } from "../../ui/button.tsx";
import { SectionCard } from "../../ui/section-page.tsx";
import { CandidateCard } from "./candidate-card.tsx";
import styles from "./meals.module.css";

/** A meal's requirements and its candidate places. */
export function MealCard({ view, onEdit }: { view: MealView; onEdit(): void }): ReactNode {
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
      summary={joinWithDots(...when, meal.subtitle)}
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
