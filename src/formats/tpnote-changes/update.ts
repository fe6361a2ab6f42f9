// The operations that change a record.
import type { Operation, Position } from "../../trip/engine/operation.ts";
import { isScheduled } from "../../trip/queries.ts";
import { fieldOf, type Values } from "../../trip/records/values.ts";
import { dateAt, instantOf, minutesAt } from "../../trip/time/zone.ts";
import type { PlanTable, Stop } from "../../trip/trip.ts";
import { trayStart, withTrayStart } from "../tpnote/tray.ts";
import { bookingTime } from "./create.ts";
import { ENTITIES, type FieldValue, recordValues } from "./entities.ts";
import { dateIn, instantIn, type ProjectedPlan } from "./projected-plan.ts";
import type { ResolvedChange } from "./resolve.ts";

/** Ranks that were equal in a file are nudged apart by less than this. */
const SAME_RANK = 1e-7;

const set = ({ subject }: ResolvedChange, values: Values): Operation[] => [{ op: "set", ...subject, values }];
const current = ({ subject }: ResolvedChange, projected: ProjectedPlan, field: string): unknown =>
  fieldOf(projected.record(subject.table as PlanTable, subject.id), field);

export function update(step: ResolvedChange, projected: ProjectedPlan): Operation[] {
  const { entity, subject, values } = step;
  const [[field, value]] = Object.entries(values) as [[string, FieldValue]];
  const { id } = subject;
  if (field === "date") return set(step, { date: dateIn(value, projected.calendar(id).zone) });
  if (field === "timeZoneIdentifier") return [{ op: "rezone", id, zone: String(value) }];
  if (field === "time") {
    const { date, zone } = projected.calendar(projected.dayOf("notes", id));
    return set(step, { time: minutesAt(instantIn(value, zone), date, zone) });
  }
  if (field === "startTime" || field === "endTime") {
    const end = field === "startTime" ? "start" : "end";
    if (entity === "stop") return retime(id, end, value, projected);
    const stopId = projected.record("bookings", id)?.stopId ?? projected.stepsOf("bookings", id)[0]?.links.stop;
    return set(step, { [end]: bookingTime(value, stopId, projected) });
  }
  if (field === "latitude" || field === "longitude") return set(step, coordinate(step, field, projected));

  // A taxi is exported as Driving, so setting Driving again must not turn it into a car.
  const { key = "", shown } = ENTITIES[entity].fields[field] ?? {};
  const stored = current(step, projected, key);
  if (stored !== undefined && shown?.(stored) === value) return set(step, { [key]: stored });
  const converted = recordValues(entity, values);
  return set(
    step,
    converted.background || converted.allDay ? { ...converted, ...pinnedAtCurrentTime(id, projected) } : converted,
  );
}

function retime(id: string, end: "start" | "end", value: FieldValue, projected: ProjectedPlan): Operation[] {
  const shown = projected.shown(id);
  const instant = instantIn(value, shown.zone);
  const operation: Operation = { op: "retime", id, [end]: instant, shown };
  const isInTray = projected.dayOf("stops", id) === undefined;
  return end === "start" && isInTray ? [operation, ...keepingDate(id, instant, projected)] : [operation];
}

/** Stores the date of `instant`, so that a stop that ends up in the tray is exported with it. */
function keepingDate(id: string, instant: number, projected: ProjectedPlan): Operation[] {
  const stop = projected.record("stops", id) ?? ({ id } as Stop);
  const { date, zone } = trayStart(stop, projected.home);
  if (date === dateAt(instant, zone) && !projected.placing("stops", id)) return [];
  return [{ op: "set", table: "stops", id, values: { raw: withTrayStart(stop, instant, zone).raw } }];
}

/** An unpinned stop loses its computed time when it becomes background or all-day, so it is pinned at that time. */
function pinnedAtCurrentTime(id: string, projected: ProjectedPlan): Values {
  const stop = projected.timed(id)?.stop;
  const isTimed = ["startTime", "endTime"].some((field) => projected.given("stops", id, field) !== undefined);
  return stop && stop.pin === undefined && isScheduled(stop) && !isTimed ? { pin: projected.shown(id).pin } : {};
}

/** A place that ends up at `0,0` has no location. */
function coordinate(step: ResolvedChange, field: string, projected: ProjectedPlan): Values {
  const final = (name: string): unknown =>
    projected.given("places", step.subject.id, name) ?? current(step, projected, name);
  if (!final("latitude") && !final("longitude")) return { latitude: null, longitude: null };
  return { [field]: step.values[field] };
}

export function move({ subject, links }: ResolvedChange, projected: ProjectedPlan, position: Position): Operation[] {
  const operation: Operation = { op: "move", ids: [subject.id], dayId: links.day ?? null, position };
  if (subject.table !== "stops" || projected.dayOf("stops", subject.id) !== undefined) return [operation];
  const { date, pin, zone } = projected.shown(subject.id);
  return [operation, ...keepingDate(subject.id, instantOf(date, pin, zone), projected)];
}

export function reorder(step: ResolvedChange, projected: ProjectedPlan): Operation[] {
  const rank = Number(step.values.orderRank);
  const stored = Number(current(step, projected, "rank"));
  return set(step, { rank: stored > rank && stored - rank < SAME_RANK ? stored : rank });
}

export function link(step: ResolvedChange): Operation[] {
  return set(step, { placeId: step.links.place });
}
