import type { ReactNode } from "react";
import { coverPhotoOf } from "../../../publish/cover.ts";
import { scheduleOf } from "../../../schedule/timing/schedule.ts";
import type { Plan } from "../../../trip/trip.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useSession } from "../../data/sync/session-context.ts";
import { DayMark } from "../../ui/map/day-mark.tsx";
import { PlacePhoto } from "../../ui/places/place-photo.tsx";
import { PlanLink } from "../../ui/trip/plan-link.tsx";
import styles from "./overview.module.css";

/** A link to each day, with its colour on the map. A day without a title is named after its first visit. */
export function DayStrip({ plan }: { plan: Plan }): ReactNode {
  const words = useWords();
  const { slug } = useSession();
  return (
    <ol className={styles.days} aria-label={words.t("overview.days")}>
      {scheduleOf(plan).map(({ day, stops }, i) => {
        const visits = stops.filter(({ stop }) => stop.kind === "activity");
        const pictured = visits.find(({ place }) => coverPhotoOf(place))?.place;
        return (
          <li key={day.id}>
            <PlanLink slug={slug} to={{ dayId: day.id }}>
              <DayMark number={i + 1} />
              <p>
                <small>{words.day(day.date)}</small>{" "}
                <b>{day.title || (visits[0] ?? stops[0])?.stop.title || words.t("overview.free-day")}</b>
              </p>
              {pictured && <PlacePhoto place={pictured} />}
            </PlanLink>
          </li>
        );
      })}
    </ol>
  );
}
