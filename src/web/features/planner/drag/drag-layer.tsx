import { TouchSensor } from "@dnd-kit/core";
import { type ReactNode, useEffect, useEffectEvent, useRef } from "react";
import { dropAt, type Movable, originOf, siblingsAt } from "../../../../trip/edits/arrange.ts";
import type { DayPosition } from "../../../../trip/edits/stop-form.ts";
import type { Plan } from "../../../../trip/trip.ts";
import { randomId } from "../../../data/random-id.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import { useStore } from "../../../data/store.ts";
import { useSession } from "../../../data/sync/session-context.ts";
import { announce } from "../../../ui/status/toast.tsx";
import { DRAG_HINT_ID, elementOf, focusOn, movableOf, touchReorder } from "../../../ui/trip/drag-attributes.ts";
import { describeDrop, describePosition, nameOf } from "../../../ui/trip/drag-words.ts";
import { useEdit } from "../../../ui/trip/use-edit.ts";
import { useStopActions } from "../../../ui/trip/use-stop-actions.ts";
import type { Gesture } from "./gesture.ts";
import { dragByKeyboard } from "./keyboard-drag.ts";
import { dragByPointer } from "./pointer-drag.ts";

type Press = MouseEvent | TouchEvent | KeyboardEvent;

const CONTROLS = "button, a, input, select, textarea, label, summary, [popover], dialog";

/** The draggable element under a press, unless the press is on one of its controls. */
function sourceOf(event: Press): HTMLElement | undefined {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return undefined;
  const target = event.target as Element;
  if (event instanceof KeyboardEvent) {
    if (event.key !== " " || event.repeat || event.isComposing || !target.matches("[data-drag-handle]"))
      return undefined;
  } else if (event instanceof MouseEvent ? event.button !== 0 : !touchReorder.get() || event.touches.length > 1) {
    return undefined;
  }
  const source = target.closest<HTMLElement>("[data-drag]");
  const control = target.closest(CONTROLS);
  const isControl = control !== source && source?.contains(control) && !control?.matches("[data-drag-handle]");
  return source && !isControl ? source : undefined;
}

interface Props {
  /** The day where a keyboard drag of a place starts. */
  dayId: string | undefined;
  suspended: boolean;
}

/** Handles dragging for every element that has the attributes from `drag-attributes.ts`. */
export function DragLayer({ dayId, suspended }: Props): ReactNode {
  const session = useSession();
  const words = useWords();
  const { edit } = useEdit();
  const { follow } = useStopActions();
  const byTouch = useStore(touchReorder) && !suspended;
  const busy = useRef(false);
  const plan = (): Plan => session.getState().trip.plan;

  const drop = async (movable: Movable, position: DayPosition, byKeyboard: boolean): Promise<void> => {
    const operations = dropAt(plan(), movable, position, randomId());
    if (operations.length === 0) return announce(words.t("drag.cancelled"));
    if (!(await edit(operations, describeDrop(words, plan(), movable, position)))) return;
    requestAnimationFrame(() => {
      if (movable.kind === "entry" && !elementOf(movable)) follow(movable.id);
      else if (byKeyboard) focusOn(movable);
    });
  };

  const press = useEffectEvent((event: Press) => {
    const source = suspended || busy.current ? undefined : sourceOf(event);
    if (!source) return;
    const movable = movableOf(source);
    const byKeyboard = event instanceof KeyboardEvent;
    const end = (position?: DayPosition): void => {
      busy.current = false;
      if (position) drop(movable, position, byKeyboard);
      else if (byKeyboard) announce(words.t("drag.cancelled"));
    };
    const gesture: Gesture = { source, movable, label: nameOf(words, plan(), movable), plan, end };
    busy.current = true;
    if (!byKeyboard) return dragByPointer(event, gesture);
    event.preventDefault();
    const home = dayId ?? null;
    const start = originOf(plan(), movable) ?? { dayId: home, index: siblingsAt(plan(), movable, home).length };
    announce(
      words.t("drag.lifted", { label: gesture.label, position: describePosition(words, plan(), movable, start) }),
    );
    dragByKeyboard(gesture, start, (position) => announce(describePosition(words, plan(), movable, position)));
  });

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    for (const type of ["mousedown", "touchstart", "keydown"] as const) {
      document.addEventListener(type, (event) => press(event), { signal, passive: type === "touchstart" });
    }
    return () => {
      listening.abort();
      touchReorder.set(false);
    };
  }, []);

  useEffect(() => {
    if (!byTouch) return undefined;
    document.body.toggleAttribute("data-touch-drag", true);
    const teardown = TouchSensor.setup();
    return () => {
      teardown();
      document.body.removeAttribute("data-touch-drag");
    };
  }, [byTouch]);

  return (
    <p id={DRAG_HINT_ID} hidden>
      {!suspended && words.t("drag.hint")}
    </p>
  );
}
