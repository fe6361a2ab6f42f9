import { planAfter } from "../../../trip/edits/consequences.ts";
import { insertDay, stayChoiceAt } from "../../../trip/edits/days.ts";
import { displacedBy } from "../../../trip/edits/keep-booked.ts";
import { useOpen } from "../../data/overlay.ts";
import { randomId } from "../../data/random-id.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useSession } from "../../data/sync/session-context.ts";
import { useEdit } from "./use-edit.ts";

/** Inserts an empty day at `index` and shows a toast. If a booked stop or a stay could move, it opens a dialog instead. */
export function useInsertDay(): (index: number) => Promise<boolean> {
  const { t } = useWords();
  const session = useSession();
  const { edit } = useEdit();
  const open = useOpen();
  return async (index) => {
    const { plan } = session.getState().trip;
    const id = randomId();
    const operations = insertDay(plan, id, index);
    if (stayChoiceAt(plan, index) !== "keep" || displacedBy(plan, operations).length > 0) {
      open({ kind: "insert-day", index });
      return false;
    }
    const date = planAfter(plan, operations).days.get(id)?.date;
    return edit(operations, date && t("days.added", { date }));
  };
}
