// Errors in a `.tpnote` file that its schema cannot express.

import { LIMITS } from "../../trip/limits.ts";
import type { Problems } from "../../trip/problems.ts";
import { fieldOf } from "../../trip/records/values.ts";
import { nounOf } from "../../trip/text/labels.ts";
import { dateMs, isDate, MINUTE_MS } from "../../trip/time/dates.ts";
import { dateAt, parseInstant } from "../../trip/time/zone.ts";
import { quote } from "../json/conform.ts";
import { LINKS, LISTS, type ListName, TABLE_OF, type TpnoteFile, type TpnoteItem } from "./schema.ts";
import type { DateAndZone } from "./tray.ts";
import { zoneNamed } from "./vocabulary.ts";

const key = (uuid: string | undefined): string => uuid?.toUpperCase() ?? "";

export function checkFile(file: TpnoteFile, zone: string, problems: Problems): void {
  const items = new Map(file.items.map((item) => [key(item.id), item]));
  checkIds(file, problems);
  checkTimes(file, items, zone, problems);
  checkParents(file, items, problems);
  checkLegs(file, items, problems);
  checkBookingLinks(file, items, problems);
}

function checkIds(file: TpnoteFile, problems: Problems): void {
  const paths = new Map([[key(file.plan.id), "plan.id"]]);
  const known = new Set<string>();
  const eachRecord = (visit: (record: { id: string }, path: string, list: ListName) => void): void => {
    for (const list of LISTS)
      for (const [i, record] of (file[list] ?? []).entries()) visit(record, `${list}[${i}]`, list);
  };
  eachRecord(({ id }, path, list) => {
    const first = paths.get(key(id));
    if (first) problems.add(`${path}.id`, "problem.id-repeated", { id, first });
    else paths.set(key(id), `${path}.id`);
    known.add(`${list} ${key(id)}`);
  });
  const links = Object.entries(LINKS);
  eachRecord((record, path) => {
    for (const [field, list] of links) {
      const id = fieldOf(record, field) as string | undefined;
      if (id === undefined || known.has(`${list} ${key(id)}`) || problems.at(list)) continue;
      problems.add(`${path}.${field}`, "tpnote.dangling", { id, list, noun: nounOf(TABLE_OF[list]) });
    }
  });
}

function checkTimes(file: TpnoteFile, items: Map<string, TpnoteItem>, fallback: string, problems: Problems): void {
  const days = new Map<string, DateAndZone>();
  for (const [i, day] of file.days.entries()) {
    const zone = zoneNamed(day.timeZoneIdentifier);
    const instant = parseInstant(day.date, zone ?? "UTC");
    if (!zone) problems.add(`days[${i}].timeZoneIdentifier`, "problem.zone", { value: quote(day.timeZoneIdentifier) });
    else if (instant !== undefined && isDate(dateAt(instant, zone)))
      days.set(key(day.id), { date: dateAt(instant, zone), zone });
    else problems.add(`days[${i}].date`, "problem.timestamp", { value: day.date });
  }
  const read = (text: string | undefined, dayId: string | undefined): number =>
    parseInstant(text ?? "", days.get(key(dayId))?.zone ?? fallback) ?? Number.NaN;
  const checkNear = (path: string, label: string, instant: number, anchor: number): void => {
    if (Math.abs(instant - anchor) <= (LIMITS.minutes - 24 * 60) * MINUTE_MS || Number.isNaN(instant - anchor)) return;
    problems.add(path, "problem.too-far-in-time", { label, limit: LIMITS.days });
  };
  const midnight = (dayId: string | undefined): number => dateMs(days.get(key(dayId))?.date ?? "");

  for (const [i, { name, dayID, startTime, endTime }] of file.items.entries()) {
    const start = read(startTime, dayID);
    const end = read(endTime, dayID);
    if (end < start)
      problems.add(`items[${i}].endTime`, "tpnote.ends-before-start", { start: startTime, end: endTime });
    checkNear(`items[${i}].startTime`, name, start, midnight(dayID));
    checkNear(`items[${i}].endTime`, name, end, start);
  }
  for (const [i, { title, dayID, time }] of file.notes.entries()) {
    checkNear(`notes[${i}].time`, title, read(time, dayID), midnight(dayID));
  }
  for (const [i, { itemID, startsAt: start = "", endsAt: end = "" }] of file.bookings.entries()) {
    const dayId = items.get(key(itemID))?.dayID;
    if (read(end, dayId) < read(start, dayId))
      problems.add(`bookings[${i}].endsAt`, "tpnote.ends-before-start", { start, end });
  }
}

function checkParents(file: TpnoteFile, items: Map<string, TpnoteItem>, problems: Problems): void {
  const indexes = new Map(file.items.map((item, i) => [item, i]));
  const reachedFrom = new Map<TpnoteItem, TpnoteItem>();
  for (const first of file.items) {
    let item: TpnoteItem | undefined = first;
    if (reachedFrom.has(first)) continue;
    while (item && !reachedFrom.has(item)) {
      reachedFrom.set(item, first);
      item = item.parentItemID ? items.get(key(item.parentItemID)) : undefined;
    }
    if (item && reachedFrom.get(item) === first) {
      problems.add(`items[${indexes.get(item)}].parentItemID`, "problem.parent-cycle", { label: item.name });
    }
  }
}

function checkLegs(file: TpnoteFile, items: Map<string, TpnoteItem>, problems: Problems): void {
  const pairs = new Set<string>();
  for (const [i, leg] of (file.legs ?? []).entries()) {
    const from = items.get(key(leg.fromItemID));
    const to = items.get(key(leg.toItemID));
    if (!from || !to) continue;
    const label = `${from.name} → ${to.name}`;
    const pair = key(from.id + to.id);
    if (from === to) problems.add(`legs[${i}].toItemID`, "problem.leg-to-itself", { label });
    else if (!from.dayID || !to.dayID) problems.warn(`legs[${i}]`, "tpnote.leg-unscheduled", { label });
    else if (key(from.dayID) !== key(to.dayID)) problems.add(`legs[${i}]`, "problem.leg-across-days", { label });
    else if (key(leg.dayID) !== key(from.dayID))
      problems.add(`legs[${i}].dayID`, "tpnote.leg-day", { label, id: from.dayID });
    else if (pairs.has(pair)) problems.add(`legs[${i}]`, "problem.leg-repeated", { label });
    pairs.add(pair);
  }
}

/** Whether each leg joins two items that have a day. TPNote keeps a leg to an idea, which a plan cannot hold. */
export function areLegsScheduled({ items, legs = [] }: TpnoteFile): boolean[] {
  const scheduled = new Set(items.flatMap(({ id, dayID }) => (dayID ? key(id) : [])));
  return legs.map(({ fromItemID, toItemID }) => scheduled.has(key(fromItemID)) && scheduled.has(key(toItemID)));
}

/** A one-way link between an item and a booking is unambiguous, so it is only a warning. */
function checkBookingLinks(file: TpnoteFile, items: Map<string, TpnoteItem>, problems: Problems): void {
  const bookings = new Map(file.bookings.map((booking) => [key(booking.id), booking]));
  for (const [i, item] of file.items.entries()) {
    const booking = bookings.get(key(item.bookingID));
    if (booking && key(booking.itemID) !== key(item.id)) {
      problems.warn(`items[${i}].bookingID`, "tpnote.one-way-link", { item: item.name, booking: booking.title });
    }
  }
  for (const [i, booking] of file.bookings.entries()) {
    const item = items.get(key(booking.itemID));
    if (item && !item.bookingID) {
      problems.warn(`bookings[${i}].itemID`, "tpnote.one-way-link", { item: item.name, booking: booking.title });
    }
  }
}
