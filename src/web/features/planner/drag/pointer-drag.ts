import { MouseSensor, type PointerSensorOptions, type SensorProps, TouchSensor } from "@dnd-kit/core";
import { autoScroll } from "./auto-scroll.ts";
import { dropTargetAt, type ScreenPoint } from "./drop-target.ts";
import { type DragFeedback, showFeedback } from "./feedback.ts";
import type { Gesture } from "./gesture.ts";

const MOVED = { distance: 5 };
const HELD = { delay: 250, tolerance: 8 };

/** Suppresses the click that ends a drag, which would otherwise follow a link such as a day's tab. */
function ignoreClick(): void {
  const ignore = (event: Event): void => event.preventDefault();
  addEventListener("click", ignore, true);
  setTimeout(() => removeEventListener("click", ignore, true));
}

/**
 * Follows a press that may become a drag. The sensors are used without `DndContext`, which needs a hook in every item
 * and measures every target.
 */
export function dragByPointer(event: MouseEvent | TouchEvent, { source, movable, label, plan, end }: Gesture): void {
  const isTouch = event.type === "touchstart";
  let point: ScreenPoint;
  let feedback: DragFeedback | undefined;
  let stopScrolling: (() => void) | undefined;
  const show = (): void => feedback?.show(dropTargetAt(plan(), movable, point), point);
  const finish = (dropped: boolean): void => {
    stopScrolling?.();
    removeEventListener("scroll", show, true);
    if (feedback) ignoreClick();
    feedback?.remove();
    end(dropped && feedback ? dropTargetAt(plan(), movable, point)?.position : undefined);
  };
  const props: Omit<SensorProps<PointerSensorOptions>, "activeNode" | "context"> = {
    active: movable.id,
    event,
    options: { activationConstraint: isTouch && movable.kind === "place" ? HELD : MOVED },
    onPending: () => undefined,
    onAbort: () => undefined,
    onStart: (start) => {
      point = start;
      feedback = showFeedback(source, label);
      addEventListener("scroll", show, true);
      show();
    },
    onMove: (to) => {
      point = to;
      stopScrolling ??= autoScroll(() => point);
      show();
    },
    onEnd: () => finish(true),
    onCancel: () => finish(false),
  };
  new (isTouch ? TouchSensor : MouseSensor)(props as SensorProps<PointerSensorOptions>);
}
