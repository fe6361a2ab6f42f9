import { KeyRound, Lock } from "lucide-react";
import type { ReactNode } from "react";
import { joinWithDots } from "../../../../messages/formatting.ts";
import type { DaySchedule } from "../../../../schedule/timing/day-schedule.ts";
import { type CarHandover, carReturnOf } from "../../../../schedule/timing/hired-cars.ts";
import { isBooked } from "../../../../trip/queries.ts";
import type { Plan } from "../../../../trip/trip.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import { Badge } from "../../../ui/status/badge.tsx";
import { Milestone } from "./milestone.tsx";

interface Props {
  plan: Plan;
  schedule: DaySchedule;
  handover: CarHandover;
}

/** The pick-up or the return of a hired car. A pick-up also says when the car is due back. */
export function CarRow({ plan, schedule, handover: { kind, stop, at, place } }: Props): ReactNode {
  const { t, clock } = useWords();
  const hire = kind === "pick-up" ? schedule.stops.find((timed) => timed.stop.id === stop.id) : undefined;
  const due = hire && carReturnOf(plan, hire);
  return (
    <Milestone
      time={at ? <b>{clock(at.clock)}</b> : t("planner.any-time")}
      icon={<KeyRound />}
      title={t(`day.car.${kind}`)}
      facts={joinWithDots(
        stop.title,
        place && !stop.title.includes(place.name) && place.name,
        due && t(due.at ? "day.car.due-at" : "day.car.due", { date: due.date, time: due.at?.clock ?? 0 }),
      )}
      badge={isBooked(plan, stop) && <Badge icon={Lock}>{t("planner.booked")}</Badge>}
      opens={{ kind: "stop-details", id: stop.id }}
    />
  );
}
