// Diffs the order of a plan: the dates of days, and the position of each stop and note.
import { after, create } from "../trip/edits/basic.ts";
import type { Operation } from "../trip/engine/operation.ts";
import { message } from "../trip/message.ts";
import { type DayEntry, daysOf, entriesOf, isBooked } from "../trip/queries.ts";
import { ONLY, type Plan } from "../trip/trip.ts";
import { type ChangeDraft, changeId } from "./change.ts";
import { unmovedItems } from "./order.ts";
import { dayByContent, dayValue } from "./values.ts";

export const REDATE = changeId("move", { table: "days", id: ONLY });

/** All new dates and any new order of days, as one change. It depends on deleting each day whose date it reuses. */
export function diffDates(seen: Plan, incoming: Plan): ChangeDraft[] {
  const before = daysOf(seen);
  const now = daysOf(incoming);
  const kept = before.filter(({ id }) => incoming.days.has(id));
  const moved = now
    .filter(({ id }) => seen.days.has(id))
    .filter((day, i) => kept[i]?.id !== day.id || kept[i]?.date !== day.date);
  const [first] = moved;
  if (!first) return [];
  const dates = new Set(moved.map(({ date }) => date));
  const sharing = now.filter((day) => dates.has(day.date) && seen.days.has(day.id));
  const displaced = before.filter(({ id, date }) => !incoming.days.has(id) && dates.has(date));
  return [
    {
      id: REDATE,
      action: "move",
      subject: { table: "days", id: first.id },
      operations: sharing.map(({ id, date, rank }): Operation => {
        const shared = sharing.some((other) => other.date === date && other.id !== id);
        return { op: "set", table: "days", id, values: shared ? { date, rank } : { date } };
      }),
      needs: displaced.map(({ id }) => changeId("delete", { table: "days", id })),
      summary: message("change.redate", { count: moved.length }),
      differences: moved.map((day) => ({
        field: dayByContent(seen, day),
        before: dayValue(seen.days.get(day.id)?.date ?? day.date),
        after: dayValue(day.date),
      })),
    },
  ];
}

/** Among equally few moves, prefer to leave booked stops in place, then pinned ones. */
function weightOf(plan: Plan, { table, record: { id } }: DayEntry): number {
  const stop = table === "stops" ? plan.stops.get(id) : undefined;
  return 1e10 + (stop && isBooked(plan, stop) ? 1e5 : 0) + (stop?.pin === undefined ? 0 : 1);
}

/** The additions and fewest moves that order each day and the tray. Each is listed after the entry that it follows. */
export function diffEntries(seen: Plan, incoming: Plan, current: Plan): ChangeDraft[] {
  return [...daysOf(incoming).map(({ id }) => id), undefined].flatMap((dayId) => {
    const entries = entriesOf(incoming, dayId);
    const was = new Map(entriesOf(seen, dayId).map(({ record }, i) => [record.id, i]));
    const here = entries.flatMap((entry) => {
      const position = was.get(entry.record.id);
      return position === undefined ? [] : [{ entry, was: position, weight: weightOf(current, entry) }];
    });
    const staying = new Set([...unmovedItems(here)].map(({ entry }) => entry));
    const earlier: string[] = [];
    return entries.flatMap((entry): ChangeDraft[] => {
      const { table, record } = entry;
      const position = after(earlier);
      earlier.push(record.id);
      if (staying.has(entry)) return [];
      const subject = { table, id: record.id };
      const [action, operation]: [ChangeDraft["action"], Operation] = seen[table].has(record.id)
        ? ["move", { op: "move", ids: [record.id], dayId: dayId ?? null, position }]
        : ["add", create(table, record, position)];
      return [{ id: changeId(action, subject), action, subject, operations: [operation] }];
    });
  });
}
