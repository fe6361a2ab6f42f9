import { Plus, Utensils } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { numberedDays } from "../../../schedule/day-numbers.ts";
import { mealsOf } from "../../../schedule/meals/meals.ts";
import { nextRank } from "../../../trip/queries.ts";
import type { Meal } from "../../../trip/records/preparation.ts";
import { randomId } from "../../data/random-id.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useSessionState } from "../../data/sync/session-context.ts";
import { Button } from "../../ui/button.tsx";
import { SectionPage, type SectionProps } from "../../ui/section-page.tsx";
import { EmptyState } from "../../ui/status/empty-state.tsx";
import { MealCard } from "./meal-card.tsx";
import { MealEditor } from "./meal-editor.tsx";
import { PlannedMeals } from "./planned-meals.tsx";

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
      <PlannedMeals />
      {editing && <MealEditor {...editing} onClose={() => setEditing(undefined)} />}
    </SectionPage>
  );
}
