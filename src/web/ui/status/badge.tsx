import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { classes } from "../classes.ts";
import styles from "./status.module.css";

export type Tone = "neutral" | "good" | "warn" | "bad";

export function Badge(props: { tone?: Tone; icon?: LucideIcon; children: ReactNode }): ReactNode {
  const { tone = "neutral", icon: Icon, children } = props;
  return (
    <span className={classes(styles.badge, styles[tone])}>
      {Icon && <Icon />}
      {children}
    </span>
  );
}
