import { ListChecks, X } from "lucide-react";
import { memo, type ReactNode } from "react";
import { toggleSelecting, useSelecting } from "../../../data/selection.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import { useStore } from "../../../data/store.ts";
import { Button } from "../../../ui/button.tsx";
import { touchReorder } from "../../../ui/trip/drag-attributes.ts";
import { ReorderToggle } from "../drag/reorder-toggle.tsx";
import styles from "./board.module.css";

const SECTIONS = {
  days: "planner.days",
  candidates: "planner.candidates",
  places: "pool.title",
  phases: "board.phases",
} as const;

export type BoardSection = keyof typeof SECTIONS;

/** Explains how to move items in the current mode. */
export function Hint(): ReactNode {
  const { t } = useWords();
  const selecting = useSelecting();
  const reordering = useStore(touchReorder);
  if (selecting) return <p>{t("board.hint-select")}</p>;
  if (reordering) return <p>{t("board.hint-reorder")}</p>;
  return <p>{t(matchMedia("(pointer: coarse)").matches ? "board.hint-touch" : "board.hint")}</p>;
}

/** The mode buttons. On a narrow screen, the dock has those for reordering and leaving. */
function Modes({ onClose }: { onClose(): void }): ReactNode {
  const { t } = useWords();
  const selecting = useSelecting();
  return (
    <div className={styles.modes}>
      <ReorderToggle variant="quiet" className={styles.forTouch} />
      <Button edits variant="quiet" icon={ListChecks} aria-pressed={selecting} onClick={toggleSelecting}>
        {t("board.select")}
      </Button>
      <Button variant="quiet" icon={X} className={styles.leave} onClick={onClose}>
        {t("board.leave")}
      </Button>
    </div>
  );
}

interface Props {
  onJump(section: BoardSection): void;
  onClose(): void;
}

export const Toolbar = memo(function Toolbar({ onJump, onClose }: Props): ReactNode {
  const { t } = useWords();
  return (
    <div className={styles.toolbar}>
      <nav aria-label={t("board.sections")}>
        {(Object.keys(SECTIONS) as BoardSection[]).map((section) => (
          <Button key={section} variant="quiet" onClick={() => onJump(section)}>
            {t(SECTIONS[section])}
          </Button>
        ))}
      </nav>
      <Modes onClose={onClose} />
    </div>
  );
});
