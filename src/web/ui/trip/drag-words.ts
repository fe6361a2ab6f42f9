import type { Words } from "../../../messages/words.ts";
import { type Movable, siblingsAt } from "../../../trip/edits/arrange.ts";
import type { DayPosition } from "../../../trip/edits/stop-form.ts";
import { stopOrNote } from "../../../trip/queries.ts";
import type { Plan } from "../../../trip/trip.ts";

export function nameOf(words: Words, plan: Plan, { kind, id }: Movable): string {
  const day = kind === "day" ? plan.days.get(id) : undefined;
  const names = {
    entry: stopOrNote(plan, id)?.title,
    place: plan.places.get(id)?.name,
    day: day && (day.title || words.day(day.date)),
    phase: plan.phases.get(id)?.label,
  };
  return names[kind] || words.t("label.untitled");
}

/** `Thu 9 Apr, position 2 of 5, after Lunch` */
export function describePosition(words: Words, plan: Plan, movable: Movable, { dayId, index }: DayPosition): string {
  const others = siblingsAt(plan, movable, dayId);
  const kind = movable.kind === "place" ? "entry" : movable.kind;
  const date = dayId === null ? undefined : plan.days.get(dayId)?.date;
  const previous = others[index - 1];
  const parts = [
    kind === "entry" && (date ? words.day(date) : words.t("planner.candidates")),
    words.t("drag.position", { position: index + 1, total: others.length + 1 }),
    previous !== undefined && words.t("drag.after", { label: nameOf(words, plan, { kind, id: previous }) }),
  ];
  return words.say(parts.filter((part) => part !== false));
}

/** The announcement after a drop. */
export function describeDrop(words: Words, plan: Plan, movable: Movable, { dayId, index }: DayPosition): string {
  const label = nameOf(words, plan, movable);
  const from = movable.kind === "entry" && (stopOrNote(plan, movable.id)?.dayId ?? null);
  if (movable.kind === "day" || movable.kind === "phase" || from === dayId) {
    return words.t("planner.nudged", { label, position: index + 1 });
  }
  const date = dayId === null ? undefined : plan.days.get(dayId)?.date;
  if (!date) return words.t("planner.shelved", { label });
  return words.t(movable.kind === "place" ? "planner.added" : "planner.moved", { label, date });
}
