import { CircleCheck, Info, type LucideIcon, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { classes } from "../classes.ts";
import type { Tone } from "./badge.tsx";
import styles from "./status.module.css";

const ICONS: Record<Tone, LucideIcon> = { neutral: Info, good: CircleCheck, warn: TriangleAlert, bad: TriangleAlert };

interface Props {
  tone?: Tone;
  icon?: LucideIcon;
  /** Announces the notice to screen readers. Use it for the result of a user's action. */
  alert?: boolean;
  action?: ReactNode;
  children: ReactNode;
}

export function Notice({ tone = "neutral", icon: Icon = ICONS[tone], alert, action, children }: Props): ReactNode {
  return (
    <div className={classes(styles.notice, styles[tone])} role={alert ? "alert" : undefined}>
      <div className={styles.noticeText}>
        <Icon />
        <div>{children}</div>
      </div>
      {action}
    </div>
  );
}
