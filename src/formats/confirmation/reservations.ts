// The reservations in some schema.org data, as one thing for each that is booked, however many people it is for.

import type { ImportedEvent, ImportedItems } from "../../review/items/items.ts";
import { pushTo } from "../../trip/groups.ts";
import { isObject } from "../../trip/json.ts";
import { LIMITS } from "../../trip/limits.ts";
import { problem } from "../../trip/message.ts";
import { checkCounts } from "../../trip/problems.ts";
import { type Node, textAt, typeOf, valuesAt } from "./json-ld.ts";
import { type Held, heldOf } from "./reservation.ts";

/** Every object in the data, parents first. */
function nodesIn(value: unknown, found: Node[] = [], depth = 0): Node[] {
  if (depth > LIMITS.depth || typeof value !== "object" || value === null) return found;
  if (isObject(value)) checkCounts(found.push(value), 0);
  for (const inner of Object.values(value)) nodesIn(inner, found, depth + 1);
  return found;
}

function recordsIn(data: unknown[]): Held[] {
  const nodes = nodesIn(data);
  const byId = new Map(nodes.flatMap((node) => (node["@id"] && typeOf(node) ? [[node["@id"], node] as const] : [])));
  // In a graph, a thing may be given once and named by its id wherever it is used.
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
    return (subjects.length > 0 ? subjects : [undefined]).map((subject) => heldOf(reservation, subject));
  });
}

function merged(records: Held[]): ImportedEvent {
  const [{ thing }] = records as [Held];
  const { confirmation } = thing.booking ?? {};
  const holders = [...new Set(records.flatMap(({ holder }) => holder ?? []))].sort();
  const lines = records.flatMap(({ holder, particulars, thing: { booking } }) => {
    const own = [booking?.confirmation !== confirmation && booking?.confirmation, particulars]
      .filter(Boolean)
      .join(" · ");
    return own ? [holder && holders.length > 1 ? `${holder}: ${own}` : own] : [];
  });
  return {
    ...thing,
    key: JSON.stringify([confirmation, thing.title, thing.start?.date, holders]),
    booking: { ...thing.booking, contactName: holders.join(", "), notes: [...new Set(lines)].join("\n") },
  };
}

export function reservationsIn(
  data: unknown[],
): Required<Pick<ImportedItems, "events" | "cancelled" | "days" | "warnings">> {
  const groups = new Map<string, Held[]>();
  for (const record of recordsIn(data)) {
    const { title, start, booking } = record.thing;
    if (title) pushTo(groups, JSON.stringify([title, start ?? booking?.confirmation]), record);
  }
  const [things, cancelled]: [ImportedEvent[], ImportedEvent[]] = [[], []];
  for (const records of groups.values()) {
    // Of one holder's records the newest counts, and it is off only when it is off for everybody.
    const cancelledAt = new Map(
      records.flatMap(({ isCancelled, holder, modified }) => (isCancelled ? [[holder, modified]] : [])),
    );
    const live = records.filter(
      ({ holder, modified }) => !cancelledAt.has(holder) || modified > (cancelledAt.get(holder) ?? ""),
    );
    if (live.length > 0) things.push(merged(live));
    else cancelled.push(merged(records));
  }
  return {
    events: things,
    cancelled,
    // The day that a hired car goes back is a day of the trip.
    days: things.flatMap(({ background, start, end }) =>
      background && start && end && end.date > start.date ? { date: end.date } : [],
    ),
    warnings: things.flatMap(({ start, title }) => (start ? [] : problem("", "warning.no-date", { title }))),
  };
}
