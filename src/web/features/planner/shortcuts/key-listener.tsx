import { type ReactNode, useEffect, useEffectEvent } from "react";
import { daysOf } from "../../../../trip/queries.ts";
import { useOpen } from "../../../data/overlay.ts";
import { showInPlanner } from "../../../data/router.tsx";
import { selection, toggleSelecting } from "../../../data/selection.ts";
import { useSettings } from "../../../data/settings/settings.tsx";
import { useSession } from "../../../data/sync/session-context.ts";
import { openModals } from "../../../ui/dialogs/modal.tsx";
import { isComposing } from "../../../ui/is-composing.ts";
import { findShown, movableOf } from "../../../ui/trip/drag-attributes.ts";
import { useEdit } from "../../../ui/trip/use-edit.ts";
import { useStopActions } from "../../../ui/trip/use-stop-actions.ts";
import { type Shortcut, shortcutFor } from "./shortcuts.ts";

const KEEPS_KEYS = "input:not([type=checkbox], [type=radio]), textarea, select, [popover]";

const EVERYWHERE: Shortcut[] = ["undo", "redo", "board", "help"];

interface Props {
  dayId: string | undefined;
  onBoard: boolean;
  /** True outside the plan view, where only shortcuts that need no day apply. */
  inSection: boolean;
}

/** Runs the shortcuts, except where the keys belong to a field, a menu or a dialog. */
export function KeyListener({ dayId, onBoard, inSection }: Props): ReactNode {
  const open = useOpen();
  const { preferences } = useSettings();
  const session = useSession();
  const { undo, redo } = useEdit();
  const { compose, nudge, move, remove } = useStopActions();

  /** The action of each shortcut, if it applies now. Card shortcuts act on the focused card. */
  const actionsAt = (target: Element): Record<Shortcut, (() => unknown) | undefined> => {
    const {
      trip: { plan },
      readOnly,
    } = session.getState();
    const card = selection.get() ? null : target.closest<HTMLElement>('[data-drag="entry"]');
    const stop = card ? plan.stops.get(movableOf(card).id) : undefined;
    const entry = card ? (stop ?? plan.notes.get(movableOf(card).id)) : undefined;
    const turn = (step: number): void => {
      const days = daysOf(plan);
      const next = days[days.findIndex(({ id }) => id === dayId) + step];
      if (!next) return;
      showInPlanner({ dayId: next.id });
      scrollTo(0, 0);
    };
    return {
      undo: () => undo(),
      redo,
      "next-day": onBoard ? undefined : () => turn(1),
      "previous-day": onBoard ? undefined : () => turn(-1),
      add: () => compose(dayId),
      search: () => findShown("input[type=search]")?.focus(),
      select: dayId === undefined || readOnly ? undefined : toggleSelecting,
      board: () => showInPlanner({ view: onBoard ? undefined : "board" }),
      up: entry && (() => nudge(entry, -1)),
      down: entry && (() => nudge(entry, 1)),
      edit: entry && (() => open("duration" in entry ? { kind: "stop", stop: entry } : { kind: "note", note: entry })),
      move: entry && (() => open({ kind: "move", stop: entry })),
      shelve: stop?.dayId === undefined ? undefined : () => move(stop, null),
      remove: stop && (() => remove(stop)),
      help: () => open({ kind: "shortcuts" }),
    };
  };

  const press = useEffectEvent((event: KeyboardEvent) => {
    const { target } = event;
    if (!(target instanceof Element) || target.closest(KEEPS_KEYS)) return;
    if (event.defaultPrevented || openModals.get().length > 0) return;
    const shortcut = shortcutFor(event, preferences.letterKeys === "on");
    if (inSection && shortcut && !EVERYWHERE.includes(shortcut)) return;
    const leaves = event.key === "Escape" && !isComposing(event) && selection.get();
    const action = leaves ? toggleSelecting : shortcut && actionsAt(target)[shortcut];
    if (!action) return;
    event.preventDefault();
    action();
  });

  useEffect(() => {
    const listener = (event: KeyboardEvent): void => press(event);
    document.addEventListener("keydown", listener);
    return () => document.removeEventListener("keydown", listener);
  }, []);
  return null;
}
