import { LoaderCircle, type LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { Link } from "../data/router.tsx";
import styles from "./button.module.css";
import { classes } from "./classes.ts";
import { useReadOnly } from "./read-only.tsx";

export interface Look {
  variant?: "primary" | "secondary" | "quiet" | "danger";
  icon?: LucideIcon;
}

interface ButtonProps extends ComponentProps<"button">, Look {
  /** Shows a spinner and ignores presses. */
  busy?: boolean;
  /** Marks a button that changes the trip, which hides it from read-only viewers. */
  edits?: boolean;
}

/** A disabled button stays focusable, so that the keyboard keeps its place when a press disables it. */
export function Button(props: ButtonProps): ReactNode {
  const { variant = "secondary", icon: Icon, busy, edits, disabled, className, children, onClick, ...rest } = props;
  if (useReadOnly() && edits) return null;
  return (
    <button
      type="button"
      {...rest}
      className={classes(styles.button, styles[variant], className)}
      aria-disabled={disabled || busy || undefined}
      onClick={disabled || busy ? (event) => event.preventDefault() : onClick}
    >
      {busy ? <LoaderCircle className={styles.spinner} /> : Icon && <Icon />}
      {children}
    </button>
  );
}

export function IconButton(props: ButtonProps & { icon: LucideIcon; label: string }): ReactNode {
  const { label, className, ...rest } = props;
  return (
    <Button variant="quiet" aria-label={label} title={label} className={classes(styles.square, className)} {...rest} />
  );
}

/** A link within the app that looks like a button. Without children it needs an `aria-label`. */
export function LinkButton(props: ComponentProps<typeof Link> & Look): ReactNode {
  const { variant = "secondary", icon: Icon, className, children, ...rest } = props;
  return (
    <Link {...rest} className={classes(styles.button, styles[variant], !children && styles.square, className)}>
      {Icon && <Icon />}
      {children}
    </Link>
  );
}
