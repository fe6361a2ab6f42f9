import { ArrowDown, ArrowUp, ChevronDown, ChevronUp, Inbox, type LucideIcon, Move } from "lucide-react";
import type { ReactNode } from "react";
import type { DayEntry } from "../../../../trip/queries.ts";
import { useOpen } from "../../../data/overlay.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import { Button, IconButton } from "../../../ui/button.tsx";
import { classes } from "../../../ui/classes.ts";
import { useStopActions } from "../../../ui/trip/use-stop-actions.ts";
import styles from "./stop-card.module.css";

interface Props {
  entry: DayEntry;
  /** How many positions away the cards above and below are, if there are any. */
  up?: number;
  down?: number;
  /** Whether a phone shows the bar outside touch reorder mode. */
  unfolded: boolean;
  onFold(): void;
}

/** A card's move buttons: icons at its edge on a wide screen, a labelled bar below it on a phone. */
export function MoveBar({ entry: { table, record }, up = 0, down = 0, unfolded, onFold }: Props): ReactNode {
  const { t } = useWords();
  const { nudge, move } = useStopActions();
  const open = useOpen();
  const control = (
    name: "up" | "exact" | "shelve" | "down",
    icon: LucideIcon,
    act: () => void,
    disabled = false,
  ): ReactNode => {
    const label = t(`planner.move.${name}-of`, { label: record.title });
    return (
      <Button variant="quiet" icon={icon} aria-label={label} title={label} disabled={disabled} onClick={act}>
        <span>{t(`planner.move.${name}`)}</span>
      </Button>
    );
  };
  return (
    <>
      <IconButton
        icon={unfolded ? ChevronUp : ChevronDown}
        className={styles.fold}
        label={t("day.ways-to-move", { label: record.title })}
        aria-expanded={unfolded}
        onClick={onFold}
      />
      <div className={classes(styles.bar, unfolded && styles.unfolded)}>
        {control("up", ArrowUp, () => nudge(record, -up), up === 0)}
        {control("exact", Move, () => open({ kind: "move", stop: record }))}
        {table === "stops" && control("shelve", Inbox, () => move(record, null))}
        {control("down", ArrowDown, () => nudge(record, down), down === 0)}
      </div>
    </>
  );
}
