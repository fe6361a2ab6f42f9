import { useMemo } from "react";
import { moveTo, update } from "../../../trip/edits/basic.ts";
import { type DayPosition, dayPositionOf, nudge } from "../../../trip/edits/stop-form.ts";
import { DEFAULT_DURATION, stopOrNote } from "../../../trip/queries.ts";
import type { Note, Plan, Stop } from "../../../trip/trip.ts";
import { useOpen } from "../../data/overlay.ts";
import { randomId } from "../../data/random-id.ts";
import { showInPlanner } from "../../data/router.tsx";
import { useWords } from "../../data/settings/settings.tsx";
import { useSession } from "../../data/sync/session-context.ts";
import { announce } from "../status/toast.tsx";
import { elementOf, focusOn } from "./drag-attributes.ts";
import { useEdit } from "./use-edit.ts";

/** Actions on a stop, shared by every view. Promises resolve to whether the edit was accepted. */
export interface StopActions {
  /** Opens the editor for a new stop in a day or among the candidates, at `index` or else at the end. */
  compose(dayId: string | undefined, index?: number): void;
  nudge(stop: Stop | Note, steps: number): Promise<void>;
  /** Without an index, to the end. */
  move(stop: Stop | Note, dayId: string | null, index?: number, pin?: number): Promise<boolean>;
  remove(stop: Stop): Promise<boolean>;
  /** Shows the stop where it now is, and gives it the focus. */
  follow(id: string): void;
}

export function useStopActions(): StopActions {
  const session = useSession();
  const { edit } = useEdit();
  const { t } = useWords();
  const open = useOpen();
  return useMemo(() => {
    const plan = (): Plan => session.getState().trip.plan;
    const dateOf = (dayId: DayPosition["dayId"] | undefined): string | undefined =>
      dayId ? plan().days.get(dayId)?.date : undefined;
    const follow = (id: string): void => {
      const dayId = stopOrNote(plan(), id)?.dayId;
      if (dayId !== undefined) showInPlanner({ dayId });
      // After a pointer move to the candidates, stay scrolled to the day. With the keyboard, scroll to the focus.
      const preventScroll = dayId === undefined && !document.activeElement?.matches(":focus-visible");
      requestAnimationFrame(() => focusOn({ kind: "entry", id }, { preventScroll }));
    };
    return {
      follow,
      compose: (dayId, index) => {
        const stop: Stop = { id: randomId(), rank: 0, dayId, title: "", kind: "activity", duration: DEFAULT_DURATION };
        open({ kind: "stop", stop, isNew: true, index });
      },
      nudge: async (stop, steps) => {
        if (!(await edit(nudge(plan(), stop, steps)))) return;
        requestAnimationFrame(() => elementOf({ kind: "entry", id: stop.id })?.scrollIntoView({ block: "nearest" }));
        announce(t("planner.nudged", { label: stop.title, position: dayPositionOf(plan(), stop).index + 1 }));
      },
      move: async (stop, dayId, index, pin) => {
        const label = stop.title;
        const date = dateOf(dayId);
        const done = date ? t("planner.moved", { label, date }) : t("planner.shelved", { label });
        const known = plan().stops.get(stop.id);
        const time = known && pin !== undefined ? update("stops", known, { pin }) : [];
        const taken = await edit([moveTo(plan(), [stop.id], dayId, index), ...time], done);
        if (taken) follow(stop.id);
        return taken;
      },
      remove: ({ id, title }) => edit([{ op: "remove", table: "stops", id }], t("planner.removed", { label: title })),
    };
  }, [session, edit, t, open]);
}
