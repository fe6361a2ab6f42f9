import { useMemo } from "react";
import { bestPosition, openingPin } from "../../../schedule/optimise/fit.ts";
import { stopAt } from "../../../trip/edits/basic.ts";
import { addPlaceIfNew, schedulePlace } from "../../../trip/edits/places.ts";
import type { DayPosition } from "../../../trip/edits/stop-form.ts";
import type { Operation } from "../../../trip/engine/operation.ts";
import type { Place, Plan } from "../../../trip/trip.ts";
import { randomId } from "../../data/random-id.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useSession } from "../../data/sync/session-context.ts";
import { useEdit } from "../trip/use-edit.ts";

/** Each action runs the `first` operations, adds the place if the trip lacks it, and resolves as `edit` does. */
interface PlaceActions {
  keep(place: Place, first?: Operation[]): Promise<boolean>;
  insert(place: Place, position: DayPosition, first?: Operation[]): Promise<boolean>;
  /** Adds a stop where it fits best in the day or, without a day, as the last candidate. */
  append(place: Place, dayId: string | undefined): Promise<boolean>;
}

export function usePlaceActions(): PlaceActions {
  const session = useSession();
  const { edit } = useEdit();
  const { t } = useWords();
  return useMemo(() => {
    const plan = (): Plan => session.getState().trip.plan;
    const insert: PlaceActions["insert"] = (place, position, first = []) => {
      const label = place.name;
      const date = plan().days.get(position.dayId ?? "")?.date;
      const done = date ? t("planner.added", { label, date }) : t("planner.shelved", { label });
      const pin = openingPin(plan(), position, stopAt(place, ""), place);
      return edit([...first, ...schedulePlace(plan(), place, randomId(), position, pin)], done);
    };
    return {
      insert,
      append: (place, dayId) => insert(place, bestPosition(plan(), dayId, place)),
      keep: (place, first = []) =>
        edit([...first, ...addPlaceIfNew(plan(), place)], t("pool.kept", { label: place.name })),
    };
  }, [session, edit, t]);
}
