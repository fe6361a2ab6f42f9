import { useDeferredValue, useMemo } from "react";
import { joinWithDots } from "../../../../messages/formatting.ts";
import { fitterFor, isOuting } from "../../../../schedule/optimise/fit.ts";
import { stopAt } from "../../../../trip/edits/basic.ts";
import { datesAt, isCustom, visitsTo } from "../../../../trip/edits/places.ts";
import { areaName } from "../../../../trip/text/labels.ts";
import type { Place, Plan } from "../../../../trip/trip.ts";
import { visitLength } from "../../../../trip/visit-length.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import { useSessionState } from "../../../data/sync/session-context.ts";
import { fitText } from "../../../ui/trip/fit-words.ts";

/** The line under a place's name, including where an unscheduled place would fit. Computed after the day is painted. */
export function usePlaceFacts(plan: Plan, dayId: string | undefined): (place: Place) => string {
  const words = useWords();
  const published = useSessionState((state) => state.trip.published);
  const day = plan.days.get(useDeferredValue(dayId) ?? "");
  return useMemo(() => {
    const { t, duration } = words;
    const fitter = day && fitterFor(plan, day);
    return (place) => {
      const visits = visitsTo(plan, place);
      const [date] = datesAt(plan, place.id);
      const travel = fitter && !date && isOuting(plan, place) && fitText(words, fitter(stopAt(place, ""), place));
      if (!plan.places.has(place.id)) return joinWithDots(place.category, place.address, travel);
      return joinWithDots(
        place.priority && t(`priority.${place.priority}`),
        areaName(plan.areas.get(place.areaId ?? "")),
        duration(visitLength(place)),
        place.cost,
        isCustom({ published }, place.id) && t("pool.custom"),
        date ? t("pool.planned", { date }) : visits.length > 0 && t("pool.candidate"),
        travel,
      );
    };
  }, [words, plan, published, day]);
}
