// Builds the operations for a change set's `create` entries, for each type of entity.

import type { Add, Operation, Position } from "../../trip/engine/operation.ts";
import { DEFAULT_DURATION } from "../../trip/queries.ts";
import { tidy, type Values } from "../../trip/records/values.ts";
import { MINUTE_MS } from "../../trip/time/dates.ts";
import { dateAt, minutesAt, pinAt } from "../../trip/time/zone.ts";
import type { Stop } from "../../trip/trip.ts";
import { withTrayStart } from "../tpnote/tray.ts";
import { coordinates, timestamp } from "../tpnote/vocabulary.ts";
import { type FieldValue, recordValues } from "./entities.ts";
import { dateIn, instantIn, type ProjectedPlan, spanOf } from "./projected-plan.ts";
import type { ResolvedChange } from "./resolve.ts";

interface Placement {
  position: Position;
  /** For a day or a place: a rank after the others. */
  rank: number;
}

export function create(step: ResolvedChange, projected: ProjectedPlan, { position, rank }: Placement): Operation[] {
  const { entity, subject, values, links } = step;
  const record = (defaults: Values, derived: Values = {}): Values =>
    tidy({ id: subject.id, ...defaults, ...recordValues(entity, values), ...derived });
  const add = (made: object, at?: Position): Add =>
    ({ op: "add", table: subject.table, record: made, ...(at && { position: at }) }) as Add;
  const entry = { rank: values.orderRank ?? 0, dayId: links.day };
  const at = values.orderRank === undefined ? position : undefined;
  const { date, zone } = projected.calendar(links.day);

  switch (entity) {
    case "day": {
      const final = projected.calendar(subject.id).zone;
      const own = values.timeZoneIdentifier ?? final;
      return [add(record({ rank, title: "", date: dateIn(values.date ?? "", final), zone: own }))];
    }
    case "place": {
      const point = coordinates(values.latitude as number | undefined, values.longitude as number | undefined);
      return [add(record({ rank, kind: "activity" }, { latitude: null, longitude: null, ...point }))];
    }
    case "stop": {
      const span = spanOf(values, zone);
      const usual = values.allDay ? 0 : (projected.record("places", links.place)?.duration ?? DEFAULT_DURATION);
      const stop = record({ ...entry, kind: "activity", duration: usual, placeId: links.place }) as Stop;
      if (!span) return [add(stop, at)];
      const on = links.day === undefined ? dateAt(span.start, zone) : date;
      const duration = Math.floor(span.end / MINUTE_MS) - Math.floor(span.start / MINUTE_MS);
      const { pin, fold } = pinAt(span.start, on, zone);
      if (links.day === undefined) return [add(withTrayStart({ ...stop, pin, duration }, span.start, zone), at)];
      // After a flight, the stop's zone may differ from its day's, so `retime` sets the exact instants.
      const retime: Operation = { op: "retime", id: stop.id, ...span, shown: { date, zone, pin } };
      return [add(tidy({ ...stop, pin, fold, duration }), at), retime];
    }
    case "note": {
      const time = values.time === undefined ? undefined : minutesAt(instantIn(values.time, zone), date, zone);
      return [add(record({ ...entry, title: "", kind: "note", time }), at)];
    }
    case "booking": {
      const title =
        projected.given("stops", links.stop ?? "", "name") ?? projected.record("stops", links.stop)?.title ?? "";
      const [start, end] = [values.startTime, values.endTime].map((time) => bookingTime(time, links.stop, projected));
      return [add(record({ title, stopId: links.stop, start, end }))];
    }
    case "reminder":
      return [add(record({ stopId: links.stop }))];
    default:
      return [add(record({ fromId: links.fromStop, toId: links.toStop }))];
  }
}

export function bookingTime(
  time: FieldValue | undefined,
  stopId: string | undefined,
  projected: ProjectedPlan,
): string | null {
  if (!time) return null;
  return timestamp(instantIn(time, stopId === undefined ? projected.home.zone : projected.shown(stopId).zone));
}
