import { History } from "lucide-react";
import { type ReactNode, useState } from "react";
import { recreate } from "../../../trip/edits/recreate.ts";
import { applyPatch, entryOf } from "../../../trip/engine/patch.ts";
import { labelOf } from "../../../trip/text/labels.ts";
import { type AnyRecord, type Table, type Trip, tableOf } from "../../../trip/trip.ts";
import { draftKeys, readDraft, writeDraft } from "../../data/drafts/storage.ts";
import type { StoredDraft } from "../../data/drafts/use-draft.ts";
import { useOpen } from "../../data/overlay.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useStore } from "../../data/store.ts";
import { useSession, useSessionState } from "../../data/sync/session-context.ts";
import { Button } from "../button.tsx";
import { openModals } from "../dialogs/modal.tsx";
import { Notice } from "../status/notice.tsx";
import { useEdit } from "../trip/use-edit.ts";
import styles from "./decisions.module.css";

interface Stranded {
  key: string;
  table: Table;
  record: AnyRecord;
  /** The trip with the deleted records put back as the draft has them. */
  before: Trip;
}

function strandedIn(trip: Trip, key: string): Stranded[] {
  let stored: StoredDraft;
  try {
    stored = JSON.parse(readDraft(key) ?? "{}");
  } catch {
    return [];
  }
  const gone = stored.records?.filter(([table, { id }]) => !tableOf(trip, table).has(id)) ?? [];
  const [first] = gone;
  if (!first || first !== stored.records?.[0]) return [];
  const patch = gone.map(([table, record]) => entryOf(table, record.id, undefined, record));
  return [{ key, table: first[0], record: first[1], before: applyPatch(trip, patch) }];
}

/** Offers back each draft whose record has been deleted, since its editor can no longer be opened. */
export function StrandedDrafts(): ReactNode {
  const { t } = useWords();
  const session = useSession();
  const { edit } = useEdit();
  const open = useOpen();
  const trip = useSessionState((state) => state.trip);
  const [, setDiscarded] = useState<string>();
  // An open editor makes its own offer.
  if (useStore(openModals).length > 0 || session.getState().readOnly) return null;

  const bringBack = async ({ table, record: { id }, before }: Stranded): Promise<void> => {
    if (!(await edit(recreate(before, trip, { table, id }), t("unsaved.brought-back")))) return;
    const stop = table === "stops" && session.getState().trip.plan.stops.get(id);
    if (stop) open({ kind: "stop", stop });
  };
  const discard = ({ key }: Stranded): void => {
    writeDraft(key);
    setDiscarded(key);
  };
  return draftKeys(trip.id)
    .flatMap((key) => strandedIn(trip, key))
    .map((draft) => {
      const actions = (
        <div className={styles.choices}>
          <Button variant="quiet" onClick={() => discard(draft)}>
            {t("editor.discard")}
          </Button>
          <Button onClick={() => bringBack(draft)}>{t("unsaved.bring-back")}</Button>
        </div>
      );
      return (
        <Notice key={draft.key} tone="warn" icon={History} action={actions}>
          {t("unsaved.draft-stranded", { label: labelOf(draft.before.plan, draft.table, draft.record) })}
        </Notice>
      );
    });
}
