import { Columns3 } from "lucide-react";
import type { ReactNode } from "react";
import { showInPlanner, useRoute } from "../../../data/router.tsx";
import { useWords } from "../../../data/settings/settings.tsx";
import { Button } from "../../../ui/button.tsx";
import styles from "./board-button.module.css";

/** Toggles between the board and the day view. */
export function BoardButton(): ReactNode {
  const { t } = useWords();
  const route = useRoute();
  const isOn = route.page === "planner" && route.view === "board";
  return (
    <Button
      icon={Columns3}
      className={styles.button}
      aria-pressed={isOn}
      onClick={() => showInPlanner({ view: isOn ? undefined : "board" })}
    >
      {t("planner.board")}
    </Button>
  );
}
