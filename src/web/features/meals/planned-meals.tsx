import { Utensils } from "lucide-react";
import type { ReactNode } from "react";
import { joinWithDots } from "../../../messages/formatting.ts";
import { scheduleOf } from "../../../schedule/timing/schedule.ts";
import { hasTime } from "../../../trip/queries.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { usePlan, useSession } from "../../data/sync/session-context.ts";
import { PlacePhoto } from "../../ui/places/place-photo.tsx";
import { SectionCard } from "../../ui/section-page.tsx";
import { type LinkRow, LinkRows } from "../../ui/trip/link-rows.tsx";

/** The meal stops of every day, each a link to its details. */
export function PlannedMeals(): ReactNode {
  const words = useWords();
  const plan = usePlan();
  const { slug } = useSession();
  const rows = scheduleOf(plan).flatMap(({ day, stops }) =>
    stops
      .filter(({ stop }) => stop.kind === "meal")
      .map(({ stop, startClock }): LinkRow => {
        const place = plan.places.get(stop.placeId ?? "");
        return {
          key: stop.id,
          picture: place ? <PlacePhoto place={place} /> : <Utensils />,
          title: stop.title || words.t("label.untitled"),
          detail: joinWithDots(
            words.day(day.date),
            hasTime(stop) && words.clock(startClock),
            place && !stop.title.includes(place.name) && place.name,
          ),
          to: { dayId: day.id, overlay: { kind: "stop-details", id: stop.id } },
        };
      }),
  );
  if (rows.length === 0) return null;
  return (
    <SectionCard title={words.t("meals.planned")}>
      <LinkRows slug={slug} rows={rows} />
    </SectionCard>
  );
}
