// The operations that change a record.
import type { Operation, Position } from "../../trip/engine/operation.ts";
import { isScheduled } from "../../trip/queries.ts";
import { fieldOf, type Values } from "../../trip/records/values.ts";
import { dateAt, instantOf, minutesAt } from "../../trip/time/zone.ts";
import type { PlanTable, Stop } from "../../trip/trip.ts";
import { trayStart, withTrayStart } from "../tpnote/tray.ts";
import { bookingTime } from "./create.ts";
import { ENTITIES, type FieldValue, recordValues } from "./entities.ts";
import { dateIn, instantIn, type Outlook } from "./outlook.ts";
import type { Step } from "./resolve.ts";

/** Ranks that were equal in a file are nudged apart by less than this. */
const SAME_RANK = 1e-7;

const set = ({ subject }: Step, values: Values): Operation[] => [{ op: "set", ...subject, values }];
const current = ({ subject }: Step, outlook: Outlook, field: string): unknown =>
  fieldOf(outlook.record(subject.table as PlanTable, subject.id), field);

export function update(step: Step, outlook: Outlook): Operation[] {
  const { entity, subject, values } = step;
  const [[field, value]] = Object.entries(values) as [[string, FieldValue]];
  const { id } = subject;
  if (field === "date") return set(step, { date: dateIn(value, outlook.calendar(id).zone) });
  if (field === "timeZoneIdentifier") return [{ op: "rezone", id, zone: String(value) }];
  if (field === "time") {
    const { date, zone } = outlook.calendar(outlook.dayOf("notes", id));
    return set(step, { time: minutesAt(instantIn(value, zone), date, zone) });
  }
  if (field === "startTime" || field === "endTime") {
    const end = field === "startTime" ? "start" : "end";
    if (entity === "stop") return retime(id, end, value, outlook);
    const stopId = outlook.record("bookings", id)?.stopId ?? outlook.stepsOf("bookings", id)[0]?.links.stop;
    return set(step, { [end]: bookingTime(value, stopId, outlook) });
  }
  if (field === "latitude" || field === "longitude") return set(step, coordinate(step, field, outlook));

  // A taxi is exported as Driving, so setting Driving again must not turn it into a car.
  const { key = "", shown } = ENTITIES[entity].fields[field] ?? {};
  const stored = current(step, outlook, key);
  if (stored !== undefined && shown?.(stored) === value) return set(step, { [key]: stored });
  const converted = recordValues(entity, values);
  return set(
    step,
    converted.background || converted.allDay ? { ...converted, ...pinnedAtCurrentTime(id, outlook) } : converted,
  );
}

function retime(id: string, end: "start" | "end", value: FieldValue, outlook: Outlook): Operation[] {
  const shown = outlook.shown(id);
  const instant = instantIn(value, shown.zone);
  const operation: Operation = { op: "retime", id, [end]: instant, shown };
  const isInTray = outlook.dayOf("stops", id) === undefined;
  return end === "start" && isInTray ? [operation, ...keepingDate(id, instant, outlook)] : [operation];
}

/** Stores the date of `instant`, so that a stop that ends up in the tray is exported with it. */
function keepingDate(id: string, instant: number, outlook: Outlook): Operation[] {
  const stop = outlook.record("stops", id) ?? ({ id } as Stop);
  const { date, zone } = trayStart(stop, outlook.home);
  if (date === dateAt(instant, zone) && !outlook.placing("stops", id)) return [];
  return [{ op: "set", table: "stops", id, values: { raw: withTrayStart(stop, instant, zone).raw } }];
}

/** An unpinned stop loses its computed time when it becomes background or all-day, so it is pinned at that time. */
function pinnedAtCurrentTime(id: string, outlook: Outlook): Values {
  const stop = outlook.timed(id)?.stop;
  const isTimed = ["startTime", "endTime"].some((field) => outlook.given("stops", id, field) !== undefined);
  return stop && stop.pin === undefined && isScheduled(stop) && !isTimed ? { pin: outlook.shown(id).pin } : {};
}

/** A place that ends up at `0,0` has no location. */
function coordinate(step: Step, field: string, outlook: Outlook): Values {
  const final = (name: string): unknown =>
    outlook.given("places", step.subject.id, name) ?? current(step, outlook, name);
  if (!final("latitude") && !final("longitude")) return { latitude: null, longitude: null };
  return { [field]: step.values[field] };
}

export function move({ subject, links }: Step, outlook: Outlook, position: Position): Operation[] {
  const operation: Operation = { op: "move", ids: [subject.id], dayId: links.day ?? null, position };
  if (subject.table !== "stops" || outlook.dayOf("stops", subject.id) !== undefined) return [operation];
  const { date, pin, zone } = outlook.shown(subject.id);
  return [operation, ...keepingDate(subject.id, instantOf(date, pin, zone), outlook)];
}

export function reorder(step: Step, outlook: Outlook): Operation[] {
  const rank = Number(step.values.orderRank);
  const stored = Number(current(step, outlook, "rank"));
  return set(step, { rank: stored > rank && stored - rank < SAME_RANK ? stored : rank });
}

export function link(step: Step): Operation[] {
  return set(step, { placeId: step.links.place });
}
