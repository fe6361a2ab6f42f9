import { ArrowDown, ArrowUp, Inbox, type LucideIcon, Move } from "lucide-react";
import type { ReactNode } from "react";
import type { Stop } from "../../../trip/trip.ts";
import { useWords } from "../../settings/settings.tsx";
import { Button } from "../../ui/button.tsx";
import { useOpen } from "../overlay.ts";
import { useStopActions } from "../use-stop-actions.ts";
import styles from "./stop-card.module.css";

/** Icons at the card's edge where there is a pointer, and a labelled bar on a phone while reordering. */
export function MoveBar({ stop, first, last }: { stop: Stop; first: boolean; last: boolean }): ReactNode {
  const { t } = useWords();
  const { nudge, move } = useStopActions();
  const open = useOpen();
  const control = (
    name: "up" | "exact" | "shelve" | "down",
    icon: LucideIcon,
    act: () => void,
    disabled = false,
  ): ReactNode => {
    const label = t(`planner.move.${name}-of`, { label: stop.title });
    return (
      <Button variant="quiet" icon={icon} aria-label={label} title={label} disabled={disabled} onClick={act}>
        <span>{t(`planner.move.${name}`)}</span>
      </Button>
    );
  };
  return (
    <div className={styles.bar}>
      {control("up", ArrowUp, () => nudge(stop, -1), first)}
      {control("down", ArrowDown, () => nudge(stop, 1), last)}
      {control("exact", Move, () => open({ kind: "move", stop }))}
      {control("shelve", Inbox, () => move(stop, null))}
    </div>
  );
}
