import { ArrowLeftRight, CalendarCheck, CalendarPlus, Check } from "lucide-react";
import { type ReactNode, useState } from "react";
import {
  addMealStop,
  changeMealPlace,
  choose,
  type MealCandidate,
  type MealView,
} from "../../../schedule/meals/meals.ts";
import { scheduleDay } from "../../../schedule/timing/schedule.ts";
import type { DayPosition } from "../../../trip/edits/stop-form.ts";
import type { Place } from "../../../trip/trip.ts";
import { randomId } from "../../data/random-id.ts";
import { showInPlanner } from "../../data/router.tsx";
import { useWords } from "../../data/settings/settings.tsx";
import { usePlan } from "../../data/sync/session-context.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialogs/dialog.tsx";
import { FormActions } from "../../ui/forms/form-actions.tsx";
import { PositionFields } from "../../ui/forms/position-fields.tsx";
import { PlaceCard } from "../../ui/places/place-card.tsx";
import { Badge } from "../../ui/status/badge.tsx";
import { useEdit } from "../../ui/trip/use-edit.ts";

const TONES = { within: "good", partly: "warn", over: "bad" } as const;

function AddToDayDialog({ place, usual, onClose }: { place: Place; usual: DayPosition; onClose(): void }): ReactNode {
  const { t } = useWords();
  const plan = usePlan();
  const { edit } = useEdit();
  const [position, setPosition] = useState(usual);
  const label = place.name;
  const date = plan.days.get(position.dayId ?? "")?.date;
  const done = date ? t("planner.added", { label, date }) : t("planner.shelved", { label });
  return (
    <Dialog
      title={t("place.insert", { label })}
      actions={<FormActions submit={t("place.insert-submit")} onCancel={onClose} />}
      onSubmit={async () => (await edit(addMealStop(plan, place, randomId(), position), done)) && onClose()}
      onClose={onClose}
    >
      <PositionFields plan={plan} moving={[]} value={position} onChange={setPosition} />
    </Dialog>
  );
}

/** A place proposed for a meal, with buttons to choose it and add it to the day. */
export function CandidateCard({ view, candidate }: { view: MealView; candidate: MealCandidate }): ReactNode {
  const { t } = useWords();
  const plan = usePlan();
  const { edit } = useEdit();
  const [placing, setPlacing] = useState(false);
  const { meal, day, position, outvoted } = view;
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
        position && (
          <Button edits icon={CalendarPlus} onClick={() => setPlacing(true)}>
            {t("meals.put")}
          </Button>
        )
      )}
      {chosen && !stop && outvoted && (
        <Button
          edits
          icon={ArrowLeftRight}
          onClick={() => edit(changeMealPlace(plan, outvoted, place), t("meals.swapped", { label: place.name }))}
        >
          {t("meals.swap", { label: outvoted.title })}
        </Button>
      )}
      {placing && position && <AddToDayDialog place={place} usual={position} onClose={() => setPlacing(false)} />}
    </PlaceCard>
  );
}
