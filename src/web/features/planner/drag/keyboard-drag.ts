import { canMoveToTray, type Movable, siblingsAt } from "../../../../trip/edits/arrange.ts";
import type { DayPosition } from "../../../../trip/edits/stop-form.ts";
import { daysOf } from "../../../../trip/queries.ts";
import type { Plan } from "../../../../trip/trip.ts";
import { dropTargetFor } from "./drop-target.ts";
import { showFeedback } from "./feedback.ts";
import type { Gesture } from "./gesture.ts";

/** Up and down change the position. Left and right change the day, with the candidates after the last day. */
function stepped(plan: Plan, movable: Movable, position: DayPosition, key: string): DayPosition {
  const step = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1, Home: -Infinity, End: Infinity }[key] ?? 0;
  const within = (dayId: DayPosition["dayId"], index: number): DayPosition => ({
    dayId,
    index: Math.max(0, Math.min(index, siblingsAt(plan, movable, dayId).length)),
  });
  if (movable.kind === "day" || movable.kind === "phase" || !/Left|Right/.test(key)) {
    return within(position.dayId, position.index + step);
  }
  const lists = [...daysOf(plan).map(({ id }) => id), ...(canMoveToTray(plan, movable) ? [null] : [])];
  const next = lists[lists.indexOf(position.dayId) + step];
  return next === undefined ? position : within(next, position.index);
}

/** Moves an item from `start` with the arrow keys, until Space or Enter drops it or Escape cancels. */
export function dragByKeyboard(gesture: Gesture, start: DayPosition, onStep: (position: DayPosition) => void): void {
  const { source, movable, label, plan, end } = gesture;
  const feedback = showFeedback(source, label);
  const listening = new AbortController();
  let position = start;
  const show = (): void => feedback.show(dropTargetFor(plan(), movable, position));
  const finish = (dropped: boolean): void => {
    listening.abort();
    feedback.remove();
    end(dropped ? position : undefined);
  };
  const press = (event: KeyboardEvent): void => {
    if (event.key === "Tab" || event.ctrlKey || event.metaKey) {
      finish(false);
      return;
    }
    event.preventDefault();
    event.stopPropagation();
    if (event.key === "Escape") finish(false);
    else if (event.key === " " || event.key === "Enter") {
      if (!event.repeat) finish(true);
    } else {
      position = stepped(plan(), movable, position, event.key);
      const { zone, beside } = dropTargetFor(plan(), movable, position);
      (beside?.item ?? zone)?.scrollIntoView({ block: "nearest", inline: "nearest" });
      show();
      onStep(position);
    }
  };
  const options = { capture: true, signal: listening.signal };
  addEventListener("keydown", press, options);
  addEventListener("scroll", show, options);
  for (const type of ["pointerdown", "popstate"]) addEventListener(type, () => finish(false), options);
  show();
}
