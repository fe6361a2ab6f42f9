// Finds the reservations in schema.org data. Several travellers' copies of one reservation become one event.

import type { ImportedDay, ImportedEvent, ImportedItems } from "../../review/items/items.ts";
import type { Airports } from "../../schedule/places/airports.ts";
import { pushTo } from "../../trip/groups.ts";
import { isObject } from "../../trip/json.ts";
import { LIMITS } from "../../trip/limits.ts";
import { problem } from "../../trip/message.ts";
import { checkCounts } from "../../trip/problems.ts";
import { type JsonLdNode, textAt, typeOf, valuesAt } from "./json-ld.ts";
import { readReservation, type TravellerReservation } from "./reservation.ts";

/** Every object in the data, parents first. */
function nodesIn(value: unknown, found: JsonLdNode[] = [], depth = 0): JsonLdNode[] {
  if (depth > LIMITS.depth || typeof value !== "object" || value === null) return found;
  if (isObject(value)) found.push(value);
  checkCounts(found.length, 0);
  for (const inner of Object.values(value)) nodesIn(inner, found, depth + 1);
  return found;
}

function recordsIn(data: unknown[], airports?: Airports): TravellerReservation[] {
  const nodes = nodesIn(data);
  const byId = new Map(nodes.flatMap((node) => (node["@id"] && typeOf(node) ? [[node["@id"], node] as const] : [])));
  // In a graph, an object may be defined once and referred to by its `@id`.
  for (const node of byId.size > 0 ? nodes : []) {
    for (const [key, value] of Object.entries(node)) {
      if (isObject(value) && !typeOf(value) && byId.has(value["@id"] as string))
        node[key] = byId.get(value["@id"] as string);
    }
  }
  const packageOf = new Map(
    nodes.flatMap((node) => valuesAt(node, "subReservation").map((part) => [part, node] as const)),
  );
  return nodes.flatMap((node) => {
    const subjects = valuesAt(node, "reservationFor").map((one) => (isObject(one) ? one : { name: one }));
    if (valuesAt(node, "subReservation").length > 0 || (subjects.length === 0 && !typeOf(node).endsWith("reservation")))
      return [];
    const whole = packageOf.get(node);
    const inherited = Object.fromEntries(
      ["reservationNumber", "reservationId", "reservationStatus", "underName"].map((key) => [key, textAt(whole, key)]),
    );
    const hasNumber = textAt(node, "reservationNumber", "reservationId") !== undefined;
    const reservation = { ...inherited, ...(hasNumber && { reservationNumber: undefined }), ...node };
    return (subjects.length > 0 ? subjects : [undefined]).map((subject) =>
      readReservation(reservation, subject, airports),
    );
  });
}

function merged(records: TravellerReservation[]): ImportedEvent {
  const [{ event }] = records as [TravellerReservation];
  const { confirmation } = event.booking ?? {};
  const holders = [...new Set(records.flatMap(({ holder }) => holder ?? []))].sort();
  const lines = records.flatMap(({ holder, particulars, event: { booking } }) => {
    const own = [booking?.confirmation !== confirmation && booking?.confirmation, particulars]
      .filter(Boolean)
      .join(" · ");
    return own ? [holder && holders.length > 1 ? `${holder}: ${own}` : own] : [];
  });
  return {
    ...event,
    key: JSON.stringify([confirmation, event.title, event.start?.date, holders]),
    booking: { ...event.booking, contactName: holders.join(", "), notes: [...new Set(lines)].join("\n") },
  };
}

/** The days on which hired cars are returned, which the trip needs though no stop starts on them. */
export function returnDays(events: ImportedEvent[]): ImportedDay[] {
  return events.flatMap(({ background, start, end }) =>
    background && start && end && end.date > start.date ? { date: end.date } : [],
  );
}

/** The dated events that a page announces. Nothing is booked for them. */
export function announcedIn(data: unknown[]): ImportedEvent[] {
  return nodesIn(data)
    .filter((node) => /(?:event|festival)$/.test(typeOf(node)))
    .map((node) => readReservation({}, node))
    .flatMap(({ event, isCancelled }) =>
      event.title && event.start && !isCancelled ? { ...event, booking: undefined } : [],
    );
}

export function reservationsIn(
  data: unknown[],
  airports?: Airports,
): Required<Pick<ImportedItems, "events" | "cancelled" | "days" | "warnings">> {
  const groups = new Map<string, TravellerReservation[]>();
  for (const record of recordsIn(data, airports)) {
    const { title, start, booking } = record.event;
    if (title) pushTo(groups, JSON.stringify([title, start ?? booking?.confirmation]), record);
  }
  const events: ImportedEvent[] = [];
  const cancelled: ImportedEvent[] = [];
  for (const records of groups.values()) {
    // Each traveller's newest record counts. The event is cancelled only if it is cancelled for everyone.
    const cancelledAt = new Map(
      records.flatMap(({ isCancelled, holder, modified }) => (isCancelled ? [[holder, modified]] : [])),
    );
    const live = records.filter(
      ({ holder, modified }) => !cancelledAt.has(holder) || modified > (cancelledAt.get(holder) ?? ""),
    );
    if (live.length > 0) events.push(merged(live));
    else cancelled.push(merged(records));
  }
  return {
    events,
    cancelled,
    days: returnDays(events),
    warnings: events.flatMap(({ start, title }) => (start ? [] : problem("", "warning.no-date", { title }))),
  };
}
