import { type ReactNode, useId } from "react";
import { classes } from "./classes.ts";
import { UnsavedEdits } from "./saving/unsaved-edits.tsx";
import styles from "./section-page.module.css";

export interface SectionProps {
  /** The day that the planner has in view. */
  dayId: string | undefined;
  /** Goes back to the plan. */
  onClose(): void;
}

interface Props {
  title: string;
  /** One line under the title. */
  summary?: ReactNode;
  actions?: ReactNode;
  className?: string;
  children?: ReactNode;
}

/** The layout of a section such as Meals or Money, shown in place of the day rail, timeline and places. */
export function SectionPage({ title, summary, actions, className, children }: Props): ReactNode {
  return (
    <main className={classes(styles.page, className)} tabIndex={-1}>
      <UnsavedEdits />
      <div className={styles.heading}>
        <div>
          <h2>{title}</h2>
          {summary && <p>{summary}</p>}
        </div>
        {actions}
      </div>
      {children}
    </main>
  );
}

/** A titled part of a section. */
export function SectionCard({ title, summary, actions, className, children }: Props): ReactNode {
  const id = useId();
  return (
    <section className={classes(styles.card, className)} aria-labelledby={id}>
      <div className={styles.heading}>
        <div>
          <h3 id={id}>{title}</h3>
          {summary && <p>{summary}</p>}
        </div>
        {actions}
      </div>
      {children}
    </section>
  );
}
