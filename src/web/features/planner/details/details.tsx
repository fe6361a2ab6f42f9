import { type ReactNode, useEffect } from "react";
import { stayOn } from "../../../../trip/stays.ts";
import type { Readable } from "../../../data/overlay.ts";
import { usePlan } from "../../../data/sync/session-context.ts";
import { StayDetails } from "./stay-details.tsx";
import { StopDetails } from "./stop-details.tsx";

/** A stop or a stay to read, as the plan has it now. It closes if its subject is deleted. */
export function Details({ subject, onClose }: { subject: Readable; onClose(): void }): ReactNode {
  const plan = usePlan();
  const stop = subject.kind === "stop-details" ? plan.stops.get(subject.id) : undefined;
  const day = plan.days.get(subject.kind === "stay-details" ? subject.id : (stop?.dayId ?? ""));
  const stay = day && stayOn(plan, day.date);
  const isGone = !stop && !stay;
  useEffect(() => {
    if (isGone) onClose();
  }, [isGone, onClose]);
  if (day && stay && (!stop || stay.spanStops.some(({ id }) => id === stop.id))) {
    return <StayDetails key={day.id} plan={plan} stay={stay} day={day} onClose={onClose} />;
  }
  return stop && <StopDetails key={stop.id} plan={plan} stop={stop} onClose={onClose} />;
}
