import { ChevronDown, type LucideIcon } from "lucide-react";
import { type ReactNode, useState } from "react";
import { classes } from "../classes.ts";
import styles from "./collapsible.module.css";

interface Props {
  title: string;
  /** A summary of the contents, shown while collapsed. */
  summary?: string;
  /** With an icon, the section is styled as a card. */
  icon?: LucideIcon;
  startsOpen?: boolean;
  children: ReactNode;
}

/** A collapsible part of a form. It opens automatically when one of its fields fails validation. */
export function Collapsible({ title, summary, icon: Icon, startsOpen = false, children }: Props): ReactNode {
  const [open] = useState(startsOpen);
  const [drawn, setDrawn] = useState(startsOpen);
  return (
    <details
      open={open}
      className={classes(styles.section, Icon && styles.card)}
      onToggle={() => setDrawn(true)}
      onInvalidCapture={(event) => {
        event.currentTarget.open = true;
      }}
    >
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is a control. `toggle` comes a frame too late. */}
      <summary onClick={() => setDrawn(true)}>
        {Icon && <Icon />}
        <span>
          <b>{title}</b> {summary && <small>{summary}</small>}
        </span>
        <ChevronDown />
      </summary>
      {drawn && <div className={styles.fields}>{children}</div>}
    </details>
  );
}
