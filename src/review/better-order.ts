// Proposes a better order for a day as a single change, since applying part of an order makes no sense.
import { type OrderSuggestion, suggestOrder } from "../schedule/optimise/suggest.ts";
import { takesTime } from "../schedule/timing/day-schedule.ts";
import { after } from "../trip/edits/basic.ts";
import type { Operation } from "../trip/engine/operation.ts";
import { pushTo } from "../trip/groups.ts";
import { type Message, message } from "../trip/message.ts";
import { entriesOf, isBooked, stopsOf } from "../trip/queries.ts";
import type { Day, Plan, Trip } from "../trip/trip.ts";
import { assessOwn } from "./assess.ts";
import { type Change, changeId, type Difference } from "./change.ts";
import { unmovedItems } from "./order.ts";
import { clockValue, travelChange } from "./values.ts";

/** All that the search needs, in a form that can be sent to another thread. */
export interface OrderJob {
  trip: Trip;
  dayId: string;
  movePins?: boolean;
}

export interface OrderProposal {
  changes: Change[];
  policy: Message;
}

/** The fewest moves that give this order, avoiding booked stops. A note moves with the stop before it. */
function movesTo(plan: Plan, day: Day, ids: readonly string[]): Operation[] {
  const groups = new Map<string, { id: string; was: number; weight: number }[]>();
  let leader = "";
  for (const [was, { table, record }] of entriesOf(plan, day.id).entries()) {
    if (table === "stops" && takesTime(record)) leader = record.id;
    const weight = table === "stops" && isBooked(plan, record) ? 1e6 : 1;
    pushTo(groups, leader, { id: record.id, was, weight });
  }
  const entries = ["", ...ids].flatMap((id) => groups.get(id) ?? []);
  const staying = unmovedItems(entries);
  return entries.flatMap((entry, i): Operation[] => {
    const position = after(entries.slice(0, i).map(({ id }) => id));
    return staying.has(entry) ? [] : [{ op: "move", ids: [entry.id], dayId: day.id, position, was: [day.id] }];
  });
}

const titlesOf = (plan: Plan, ids: readonly string[]): string[] => ids.map((id) => plan.stops.get(id)?.title ?? id);

/** What is still wrong with the day or, if nothing is, how sure the result is. */
function policyOf(plan: Plan, { after, clash, proven }: OrderSuggestion): Message {
  if (after.closed.length > 0) return message("policy.order-closed", { stops: titlesOf(plan, after.closed) });
  if (clash.length > 0) return message("policy.order-clash", { stops: titlesOf(plan, clash) });
  return message(proven ? "policy.order-proven" : "policy.order-found");
}

function summaryOf(plan: Plan, { date }: Day, { before, after }: OrderSuggestion): Message {
  const late = before.lateMinutes - after.lateMinutes;
  const minutes = before.minutes - after.minutes;
  const travel = travelChange(-minutes);
  const opened = before.closed.filter((id) => !after.closed.includes(id));
  if (opened.length > 0) return message("change.order-open", { date, stops: titlesOf(plan, opened), travel });
  if (late > 0) return message("change.order-punctual", { date, late, travel });
  if (after.notConsidered < before.notConsidered) return message("change.order-known", { date, travel });
  return message("change.order-saves", { date, minutes });
}

function pinDifference(plan: Plan, operation: Operation): Difference[] {
  if (operation.op !== "set") return [];
  const { title = "", pin } = plan.stops.get(operation.id) ?? {};
  const pinValue = (clock: unknown): Message =>
    typeof clock === "number" ? clockValue(clock) : message("value.flows");
  return [
    {
      field: message("label.order-pin", { stop: title }),
      before: pinValue(pin),
      after: pinValue(operation.values.pin),
    },
  ];
}

/** The change, if there is a better order, and a message that explains the result. */
export function proposeOrder(trip: Trip, day: Day, suggestion: OrderSuggestion): OrderProposal {
  const { plan } = trip;
  const { better } = suggestion;
  const policy = policyOf(plan, suggestion);
  if (!better) return { changes: [], policy };
  const subject = { table: "days", id: day.id } as const;
  const present = stopsOf(plan, day.id).filter(takesTime);
  const draft = {
    id: changeId("move", subject, "order"),
    action: "move" as const,
    subject,
    operations: [...movesTo(plan, day, better.ids), ...better.pins],
    summary: summaryOf(plan, day, suggestion),
    differences: [
      { field: message("label.order"), before: present.map(({ title }) => title), after: titlesOf(plan, better.ids) },
      ...better.pins.flatMap((pin) => pinDifference(plan, pin)),
    ],
  };
  return { changes: assessOwn([draft], trip, { unfixesTimes: true }), policy };
}

export function runOrderJob({ trip, dayId, movePins }: OrderJob): OrderProposal {
  const day = trip.plan.days.get(dayId) as Day;
  return proposeOrder(trip, day, suggestOrder(trip.plan, day, { movePins, now: () => performance.now() }));
}
