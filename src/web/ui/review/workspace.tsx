// The parts of the full-window screen on which anything is reviewed.
import { X } from "lucide-react";
import { type ReactNode, useEffect, useId, useRef } from "react";
import { useWords } from "../../data/settings/settings.tsx";
import { IconButton } from "../button.tsx";
import { classes } from "../classes.ts";
import { Modal } from "../dialogs/modal.tsx";
import styles from "./workspace.module.css";

interface Props {
  title: string;
  note: string;
  onClose(): void;
  children: ReactNode;
}

export function Workspace({ title, note, onClose, children }: Props): ReactNode {
  const { t } = useWords();
  const titleId = useId();
  return (
    <Modal aria-labelledby={titleId} className={styles.workspace} onClose={onClose}>
      <div className={styles.bar}>
        <IconButton icon={X} label={t("app.close")} onClick={onClose} />
        <div>
          <h2 id={titleId} tabIndex={-1} data-autofocus>
            {title}
          </h2>
          <p>{note}</p>
        </div>
      </div>
      {children}
    </Modal>
  );
}

/** One narrow column that scrolls. */
export function NarrowColumn({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className={styles.sheet}>
      <div>{children}</div>
    </div>
  );
}

/** A card on a sheet. With a number, it is one of several steps. */
export function Step(props: { number?: number; title: string; children: ReactNode }): ReactNode {
  return (
    <section className={styles.step}>
      <h3>
        {props.number && <span>{props.number}</span>}
        {props.title}
      </h3>
      {props.children}
    </section>
  );
}

/** The title of what is reviewed. It takes the focus, because the button that led here has gone. */
export function Heading({ above, children }: { above: string; children: ReactNode }): ReactNode {
  const ref = useRef<HTMLHeadingElement>(null);
  useEffect(() => ref.current?.focus({ preventScroll: true }), []);
  return (
    <div className={styles.heading}>
      <p>{above}</p>
      <h3 ref={ref} tabIndex={-1}>
        {children}
      </h3>
    </div>
  );
}

interface PaneSwitchProps<Pane> {
  value: Pane;
  labels: [Pane, string][];
  /** A class that sets the screen widths at which the switch shows. */
  className?: string;
  onChange(pane: Pane): void;
}

/** Chooses between panes that a narrow screen shows one at a time. */
export function PaneSwitch<Pane extends string>({
  value,
  labels,
  className,
  onChange,
}: PaneSwitchProps<Pane>): ReactNode {
  return (
    <div className={classes(styles.switch, className)}>
      {labels.map(([pane, label]) => (
        <button key={pane} type="button" aria-pressed={pane === value} onClick={() => onChange(pane)}>
          {label}
        </button>
      ))}
    </div>
  );
}

/** `alert` explains why the main button cannot be used. */
export function Footer(props: { status: ReactNode; alert?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className={styles.footer}>
      {props.alert && <div className={styles.alert}>{props.alert}</div>}
      <p role="status">{props.status}</p>
      <div className={styles.actions}>{props.children}</div>
    </div>
  );
}
