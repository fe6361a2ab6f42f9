import type { ReactNode } from "react";
import { type Overlay, useOpen } from "../../../data/overlay.ts";
import styles from "./timeline.module.css";

interface Props {
  time?: ReactNode;
  icon: ReactNode;
  title: string;
  facts?: string;
  badge?: ReactNode;
  /** Shown before the title. */
  picture?: ReactNode;
  opens: Overlay;
  /** The tooltip. */
  hint?: string;
}

/** A moment of the day that is not one of its stops: waking, landing, a hired car changing hands, the night. */
export function Milestone({ time, icon, title, facts, badge, picture, opens, hint }: Props): ReactNode {
  const open = useOpen();
  return (
    <div className={styles.milestone}>
      <p className={styles.times}>{time}</p>
      <span className={styles.symbol} aria-hidden>
        {icon}
      </span>
      <button type="button" title={hint} className={picture ? styles.pictured : undefined} onClick={() => open(opens)}>
        {picture}
        <span className={styles.milestoneTop}>
          <b>{title}</b> {badge}
        </span>{" "}
        {facts}
      </button>
    </div>
  );
}
