import { Columns3, type LucideIcon, Plus, Redo2, Sparkles, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { useOpen } from "../../data/overlay.ts";
import { Link, useRoute } from "../../data/router.tsx";
import { plannerUrl } from "../../data/routes.ts";
import { useSelecting } from "../../data/selection.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useSessionState } from "../../data/sync/session-context.ts";
import { ReorderToggle } from "../../features/planner/drag/reorder-toggle.tsx";
import { Button } from "../../ui/button.tsx";
import { classes } from "../../ui/classes.ts";
import { useEdit } from "../../ui/trip/use-edit.ts";
import { useStopActions } from "../../ui/trip/use-stop-actions.ts";
import { sectionOf } from "../sections.ts";
import styles from "./dock.module.css";

/**
 * The bottom bar of a narrow screen, the same in every view of a trip. The actions that only some views have float
 * above it, or stand at its ends on a tablet, so that its own buttons never move.
 */
export function Dock({ dayId }: { dayId: string | undefined }): ReactNode {
  const { t } = useWords();
  const route = useRoute();
  const open = useOpen();
  const { undo, redo } = useEdit();
  const { compose } = useStopActions();
  const selecting = useSelecting();
  const canUndo = useSessionState((state) => state.canUndo);
  const canRedo = useSessionState((state) => state.canRedo);
  if (route.page !== "planner") return undefined;
  const current = route.view === "board" || sectionOf(route.view).Page ? route.view : undefined;
  const tab = (view: string | undefined, label: string, Icon: LucideIcon = sectionOf(view).icon): ReactNode => (
    <Link
      href={plannerUrl(route.slug, dayId, view)}
      replace={view === current}
      aria-current={view === current ? "page" : undefined}
    >
      <Icon />
      {label}
    </Link>
  );
  return (
    <nav className={styles.dock} aria-label={t("planner.dock")}>
      {!selecting && current !== "map" && (
        <div className={styles.floating}>
          {canRedo && (
            <Button edits className={styles.redo} icon={Redo2} onClick={redo}>
              {t("edit.redo")}
            </Button>
          )}
          {dayId && (current === undefined || current === "board") && (
            <ReorderToggle className={classes(styles.reorder, current === undefined && styles.compact)} />
          )}
          {dayId && current === undefined && (
            <Button edits variant="primary" icon={Plus} onClick={() => compose(dayId)}>
              {t("planner.dock.add")}
            </Button>
          )}
        </div>
      )}
      <div className={styles.bar}>
        {tab(undefined, t("section.plan"))}
        {tab("map", t("section.map"))}
        {tab("today", t("section.today"))}
        {tab("board", t("planner.board"), Columns3)}
        <Button
          edits
          variant="quiet"
          icon={Sparkles}
          aria-label={t("planner.ask")}
          onClick={() => open({ kind: "assistant" })}
        >
          {t("planner.dock.ask")}
        </Button>
        <Button edits variant="quiet" icon={Undo2} disabled={!canUndo} onClick={() => undo()}>
          {t("edit.undo")}
        </Button>
      </div>
    </nav>
  );
}
