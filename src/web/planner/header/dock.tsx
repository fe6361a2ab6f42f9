import { Columns3, Plus, Redo2, Repeat, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "../../settings/settings.tsx";
import { useSessionState } from "../../sync/session-context.ts";
import { useEdit } from "../../sync/use-edit.ts";
import { Button } from "../../ui/button.tsx";
import { ReorderToggle } from "../drag/reorder-toggle.tsx";
import { useOpen } from "../overlay.ts";
import { useStopActions } from "../use-stop-actions.ts";
import styles from "./dock.module.css";

/** On a phone, the frequent actions sit under the thumb and leave the header. */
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
        icon={Repeat}
        aria-label={t("planner.agent")}
        onClick={() => open({ kind: "review", roundTrip: true })}
      >
        {t("planner.dock.review")}
      </Button>
    </nav>
  );
}
