import { X } from "lucide-react";
import { type FormEvent, type ReactNode, useId } from "react";
import { useWords } from "../../data/settings/settings.tsx";
import { IconButton } from "../button.tsx";
import { classes } from "../classes.ts";
import styles from "./dialog.module.css";
import { Modal } from "./modal.tsx";

interface Props {
  title: string;
  children: ReactNode;
  /** The buttons, the main one last. One of type `submit` calls `onSubmit`, as Enter in a field does. */
  actions?: ReactNode;
  onSubmit?(): void;
  onClose(): void;
  /** Handles the browser's Back button. Defaults to `onClose`. */
  onBack?(): void;
}

function Frame(props: Props & { className?: string; role?: "alertdialog" }): ReactNode {
  const { title, children, actions, onSubmit, onClose, onBack, className, role } = props;
  const { t } = useWords();
  const titleId = useId();
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    event.stopPropagation();
    onSubmit?.();
  };
  return (
    <Modal
      role={role}
      aria-labelledby={titleId}
      className={classes(styles.frame, className)}
      onClose={onClose}
      onBack={onBack}
    >
      <form className={styles.form} onSubmit={submit}>
        <div className={styles.head}>
          <h2 id={titleId}>{title}</h2>
          <IconButton icon={X} label={t("app.close")} onClick={onClose} />
        </div>
        <div className={styles.body}>{children}</div>
        {actions && <div className={styles.actions}>{actions}</div>}
      </form>
    </Modal>
  );
}

/** A centred dialog, open while rendered. `alert` makes it an `alertdialog`. */
export function Dialog({ alert, ...props }: Props & { alert?: boolean }): ReactNode {
  return <Frame {...props} role={alert ? "alertdialog" : undefined} className={styles.dialog} />;
}

/** An editing panel, open while rendered: at the side, or a bottom sheet on a phone. */
export function Panel(props: Props): ReactNode {
  return <Frame {...props} className={styles.panel} />;
}
