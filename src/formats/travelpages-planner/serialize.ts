// Converts records to a draft's JSON, before original values are restored from `raw`.

import { DEFAULT_START, infoOf, isBooked } from "../../trip/queries.ts";
import type { Written } from "../../trip/records/raw.ts";
import { formatDay } from "../../trip/time/date-style.ts";
import { formatClock } from "../../trip/time/dates.ts";
import type { Day, Leg, Plan, Stop } from "../../trip/trip.ts";
import { stayToName } from "../travelpages/export.ts";
import { BLOCK_TYPES, NO_STAY } from "../travelpages/schema.ts";
import { serializeId } from "../travelpages/serialize.ts";

export function serializeDraftDay(plan: Plan, day: Day): Written {
  const phase = plan.phases.get(day.phaseId ?? "");
  return {
    isoDate: day.date,
    date: formatDay(day.date, infoOf(plan).dayStyle),
    loc: day.location ?? "",
    title: day.title,
    stay: day.stay ?? stayToName(plan, day) ?? NO_STAY,
    phaseId: serializeId(phase?.id ?? ""),
    phaseLabel: phase?.label ?? "",
    color: phase?.color ?? "",
    startTime: formatClock(day.start ?? DEFAULT_START),
    reservations: day.reservations ?? [],
    uncertainties: day.uncertainties ?? [],
  };
}

export function serializeDraftBlock(plan: Plan, stop: Stop): Written {
  return {
    id: stop.id,
    nodeId: stop.placeId === undefined ? null : serializeId(stop.placeId),
    type: BLOCK_TYPES.find((known) => known === stop.kind) ?? "activity",
    title: stop.title,
    duration: stop.duration,
    fixedTime: stop.pin === undefined ? "" : formatClock(stop.pin),
    commitment: isBooked(plan, stop) ? "fixed" : "mutable",
  };
}

/** Writes only what a person entered for a leg, and no result from the routing service. */
export function serializeRoute({ minutes, mode, booked }: Leg): Written {
  return { minutes, mode, commitment: booked ? "fixed" : "mutable" };
}
