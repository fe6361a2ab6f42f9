import { displacedBy, planAfter } from "../../../trip/edits/consequences.ts";
import { insertDay } from "../../../trip/edits/days.ts";
import { randomId } from "../../random-id.ts";
import { useWords } from "../../settings/settings.tsx";
import { useSession } from "../../sync/session-context.ts";
import { useEdit } from "../../sync/use-edit.ts";
import { useOpen } from "../overlay.ts";

/** Inserts an empty day with `index` days before it, and says so. If something booked would move, it opens the choice. */
export function useInsertDay(): (index: number) => Promise<boolean> {
  const { t } = useWords();
  const session = useSession();
  const { edit } = useEdit();
  const open = useOpen();
  return async (index) => {
    const [{ plan }, id] = [session.getState().trip, randomId()];
    const operations = insertDay(plan, id, index);
    if (displacedBy(plan, operations).length > 0) {
      open({ kind: "insert-day", index });
      return false;
    }
    const date = planAfter(plan, operations).days.get(id)?.date;
    return edit(operations, date && t("days.added", { date }));
  };
}
