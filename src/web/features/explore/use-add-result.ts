import type { Day } from "../../../trip/trip.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { usePlaceActions } from "../../ui/places/use-place-actions.ts";
import { useEdit } from "../../ui/trip/use-edit.ts";
import type { DescribedResult } from "./results.ts";

/** Adds a result to the day where its status says that it fits. Resolves as `edit` does. */
export function useAddResult(): (result: DescribedResult, day: Day) => Promise<boolean> {
  const { t } = useWords();
  const { append } = usePlaceActions();
  const { edit } = useEdit();
  return ({ midway, place, found }, day) =>
    midway ? edit(midway.operations, t("planner.added", { label: found.name, date: day.date })) : append(place, day.id);
}
