import { Pencil, Plus, RotateCcw } from "lucide-react";
import { type ReactNode, useState } from "react";
import { addToPacking, revisePacking, setTick, tickedOn } from "../../../trip/edits/packing.ts";
import { equal } from "../../../trip/json.ts";
import { byRank, nextRank } from "../../../trip/queries.ts";
import type { PackingItem } from "../../../trip/records/preparation.ts";
import { useDraft, useDraftState } from "../../data/drafts/use-draft.ts";
import { randomId } from "../../data/random-id.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useSessionState } from "../../data/sync/session-context.ts";
import { IconButton } from "../../ui/button.tsx";
import { TextField } from "../../ui/fields/field.tsx";
import { ListField } from "../../ui/fields/list-field.tsx";
import { EditorPanel } from "../../ui/forms/editor-panel.tsx";
import { Edits } from "../../ui/read-only.tsx";
import { SectionCard } from "../../ui/section-page.tsx";
import { useEdit } from "../../ui/trip/use-edit.ts";
import { Checklist } from "./checklist.tsx";
import styles from "./prepare.module.css";

function PackingEditor({ seen, onClose }: { seen: PackingItem[]; onClose(): void }): ReactNode {
  const { t } = useWords();
  const trip = useSessionState((state) => state.trip);
  const { edit } = useEdit();
  const draft = useDraft("packing");
  const [rows, setRows] = useDraftState(draft, "rows", seen);
  return (
    <EditorPanel
      draft={draft}
      title={t("packing.edit")}
      changed={!equal(seen, rows)}
      onSave={() => edit(revisePacking(trip, seen, rows))}
      onClose={onClose}
    >
      <ListField
        plain
        label={t("packing.title")}
        add={t("packing.add")}
        blank={{ id: randomId(), rank: nextRank(rows), title: "" }}
        value={rows}
        onChange={setRows}
      >
        {(item, put, name) => (
          <TextField label={name} value={item.title} onChange={(title) => put({ ...item, title })} />
        )}
      </ListField>
    </EditorPanel>
  );
}

export function Packing(): ReactNode {
  const { t } = useWords();
  const { plan, log } = useSessionState((state) => state.trip);
  const { edit } = useEdit();
  const [typed, setTyped] = useDraftState(useDraft("packing-add"), "text", "");
  const [editing, setEditing] = useState<PackingItem[]>();
  const items = [...plan.packing.values()].sort(byRank);
  const titles = [...new Set(items.map(({ title }) => title))];
  const ticked = tickedOn(log);
  const packed = titles.filter((title) => ticked.has(title));
  const add = (text: string): void => {
    const operations = addToPacking(plan, text, randomId);
    setTyped("");
    edit(operations);
  };
  const unpack = (): Promise<boolean> =>
    edit(
      packed.flatMap((title) => setTick(log, title, false)),
      t("packing.unticked"),
    );
  const progress = t("packing.progress", { packed: packed.length, total: titles.length });
  const actions = titles.length > 0 && (
    <>
      <IconButton edits icon={RotateCcw} label={t("packing.untick")} disabled={packed.length === 0} onClick={unpack} />
      <IconButton edits icon={Pencil} label={t("packing.edit")} onClick={() => setEditing(items)} />
    </>
  );
  return (
    <SectionCard
      title={t("packing.title")}
      summary={titles.length > 0 ? progress : t("packing.none")}
      actions={actions}
    >
      {titles.length > 0 && (
        <>
          <progress aria-label={progress} value={packed.length} max={titles.length} />
          <Checklist titles={titles} />
        </>
      )}
      <Edits>
        <form
          className={styles.adder}
          onSubmit={(event) => {
            event.preventDefault();
            add(typed);
          }}
        >
          <TextField
            label={t("packing.add")}
            placeholder={t("packing.add-hint")}
            enterKeyHint="enter"
            value={typed}
            onChange={setTyped}
            onPaste={(event) => {
              const text = event.clipboardData.getData("text");
              if (!text.trim().includes("\n")) return;
              event.preventDefault();
              add(`${typed}\n${text}`);
            }}
          />
          <IconButton type="submit" variant="secondary" icon={Plus} label={t("place.insert-submit")} />
        </form>
      </Edits>
      {editing && <PackingEditor seen={editing} onClose={() => setEditing(undefined)} />}
    </SectionCard>
  );
}
