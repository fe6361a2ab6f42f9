import { Columns3, Plus, Redo2, Sparkles, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { useOpen } from "../../data/overlay.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useSessionState } from "../../data/sync/session-context.ts";
import { ReorderToggle } from "../../features/planner/drag/reorder-toggle.tsx";
import { Button } from "../../ui/button.tsx";
import { useEdit } from "../../ui/trip/use-edit.ts";
import { useStopActions } from "../../ui/trip/use-stop-actions.ts";
import styles from "./dock.module.css";

/** The bottom bar that holds the header's frequent actions on a phone. */
export function Dock({ dayId }: { dayId: string | undefined }): ReactNode {
  const { t } = useWords();
  const open = useOpen();
  const { undo, redo } = useEdit();
  const { compose } = useStopActions();
  const canUndo = useSessionState((state) => state.canUndo);
  const canRedo = useSessionState((state) => state.canRedo);
  return (
    <nav className={styles.dock} aria-label={t("planner.dock")}>
      <Button edits variant="quiet" icon={Undo2} disabled={!canUndo} onClick={() => undo()}>
        {t("edit.undo")}
      </Button>
      <Button edits variant="quiet" icon={Redo2} disabled={!canRedo} onClick={redo}>
        {t("edit.redo")}
      </Button>
      <Button edits variant="quiet" icon={Plus} onClick={() => compose(dayId)}>
        {t("planner.dock.add")}
      </Button>
      <ReorderToggle variant="quiet" />
      <Button variant="quiet" icon={Columns3} onClick={() => open({ kind: "board" })}>
        {t("planner.board")}
      </Button>
      <Button
        edits
        variant="quiet"
        icon={Sparkles}
        aria-label={t("planner.ask")}
        onClick={() => open({ kind: "assistant" })}
      >
        {t("planner.dock.ask")}
      </Button>
    </nav>
  );
}
