import { Check, CheckCheck, Inbox, Move } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { groupFor, inTripOrder } from "../../../../trip/edits/arrange.ts";
import { moveTo } from "../../../../trip/edits/basic.ts";
import type { DayPosition } from "../../../../trip/edits/stop-form.ts";
import { selection, toggleSelected } from "../../../data/selection.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import { useStore } from "../../../data/store.ts";
import { usePlan } from "../../../data/sync/session-context.ts";
import { Button } from "../../../ui/button.tsx";
import { deferred } from "../../../ui/deferred.tsx";
import { dismissToast } from "../../../ui/status/toast.tsx";
import { useEdit } from "../../../ui/trip/use-edit.ts";
import styles from "./selection-bar.module.css";

const GroupMoveDialog = deferred(async () => (await import("./group-move-dialog.tsx")).GroupMoveDialog);

interface Props {
  /** What **Select all** selects. Without it, there is no such button. */
  all?: readonly string[];
  /** Called with the first id of a group that was moved to a day or to the candidates. */
  onMoved?(id: string): void;
}

function Bar({ selected, all, onMoved }: Props & { selected: ReadonlySet<string> }): ReactNode {
  const { t } = useWords();
  const { edit } = useEdit();
  const plan = usePlan();
  const [placing, setPlacing] = useState(false);
  useEffect(() => {
    // A toast would cover the bar.
    dismissToast();
    GroupMoveDialog.preload();
  }, []);
  const ids = inTripOrder(plan, selected);
  const gather = async (dayId: DayPosition["dayId"], index?: number): Promise<void> => {
    const group = groupFor(plan, selected, dayId);
    const first = group[0];
    const count = group.length;
    const date = dayId && plan.days.get(dayId)?.date;
    if (first === undefined) return;
    const done = date ? t("select.moved", { count, date }) : t("select.shelved", { count });
    if (!(await edit([moveTo(plan, group, dayId, index)], done))) return;
    selection.set(undefined);
    onMoved?.(first);
  };
  return (
    <section className={styles.bar} aria-label={t("select.actions")}>
      <p role="status">{ids.length > 0 ? t("select.count", { count: ids.length }) : t("select.none")}</p>
      {all && (
        <Button variant="quiet" icon={CheckCheck} onClick={() => toggleSelected(all)}>
          {t(all.every((id) => selected.has(id)) ? "select.clear" : "select.all")}
        </Button>
      )}
      <Button variant="primary" icon={Move} disabled={ids.length === 0} onClick={() => setPlacing(true)}>
        {t("select.move")}
      </Button>
      <Button icon={Inbox} disabled={!ids.some((id) => plan.stops.has(id))} onClick={() => gather(null)}>
        {t("planner.move.shelve")}
      </Button>
      <Button variant="quiet" icon={Check} onClick={() => selection.set(undefined)}>
        {t("select.done")}
      </Button>
      {placing && <GroupMoveDialog ids={ids} onMove={gather} onClose={() => setPlacing(false)} />}
    </section>
  );
}

/** Actions on the selected items. Floats at the bottom of the window in selection mode. */
export function SelectionBar(props: Props): ReactNode {
  const selected = useStore(selection);
  useEffect(() => () => selection.set(undefined), []);
  return selected && <Bar selected={selected} {...props} />;
}
