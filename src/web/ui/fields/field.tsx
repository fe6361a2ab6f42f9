import { type ComponentProps, type ReactNode, useId } from "react";
import { useAfterPaint } from "../after-paint.ts";
import { classes } from "../classes.ts";
import styles from "./field.module.css";

export interface FieldProps {
  label: string;
  hint?: string;
  error?: string;
  className?: string;
}

interface Control {
  id: string;
  className?: string;
  "aria-describedby"?: string;
  "aria-invalid"?: true;
}

/** A labelled control with its hint or error. */
export function Field(props: FieldProps & { children(control: Control): ReactNode }): ReactNode {
  const { label, hint, error, className, children } = props;
  const id = useId();
  const noteId = error || hint ? `${id}-note` : undefined;
  return (
    <div className={classes(styles.field, className)}>
      <label htmlFor={id}>{label}</label>
      {children({
        id,
        className: styles.control,
        "aria-describedby": noteId,
        "aria-invalid": error ? true : undefined,
      })}
      {noteId && (
        <p key={error} id={noteId} className={error ? styles.error : styles.hint} role={error ? "alert" : undefined}>
          {error || hint}
        </p>
      )}
    </div>
  );
}

/** Fields side by side, for as long as they fit. */
export function FieldRow({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.row}>{children}</div>;
}

type ControlProps<Tag extends "input" | "textarea" | "select", Value = string> = FieldProps &
  Omit<ComponentProps<Tag>, "value" | "onChange"> & { value: Value; onChange(value: Value): void };

export function TextField({ label, hint, error, className, onChange, ...rest }: ControlProps<"input">): ReactNode {
  return (
    <Field {...{ label, hint, error, className }}>
      {(control) => <input autoComplete="off" {...rest} {...control} onChange={(e) => onChange(e.target.value)} />}
    </Field>
  );
}

/** Its value is `YYYY-MM-DD`, or empty. */
export function DateField(props: ControlProps<"input">): ReactNode {
  return <TextField type="date" min="1000-01-01" max="8999-12-31" {...props} />;
}

export function TextArea({ label, hint, error, className, onChange, ...rest }: ControlProps<"textarea">): ReactNode {
  return (
    <Field {...{ label, hint, error, className }}>
      {(control) => <textarea rows={3} {...rest} {...control} onChange={(e) => onChange(e.target.value)} />}
    </Field>
  );
}

export interface Option<Value extends string = string> {
  value: Value;
  label: string;
}

/** A select with more options than this renders only the selected one in its first frame. */
const MAX_EAGER_OPTIONS = 20;

export function Select<Value extends string>(
  props: ControlProps<"select", Value> & { options: Option<Value>[] },
): ReactNode {
  const { label, hint, error, className, options, onChange, ...rest } = props;
  const listed =
    useAfterPaint() || options.length <= MAX_EAGER_OPTIONS
      ? options
      : options.filter(({ value }) => value === rest.value);
  return (
    <Field {...{ label, hint, error, className }}>
      {(control) => (
        <select {...rest} {...control} onChange={(event) => onChange(event.target.value as Value)}>
          {listed.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

interface CheckboxProps extends Omit<ComponentProps<"input">, "onChange"> {
  label: ReactNode;
  hint?: string;
  onChange(checked: boolean): void;
}

export function Checkbox({ label, hint, className, onChange, ...rest }: CheckboxProps): ReactNode {
  const id = useId();
  return (
    <label className={classes(styles.checkbox, className)}>
      <input
        type="checkbox"
        aria-labelledby={`${id}-label`}
        aria-describedby={hint && `${id}-hint`}
        {...rest}
        onChange={(event) => onChange(event.target.checked)}
      />
      <span id={`${id}-label`}>{label}</span>
      {hint && (
        <span id={`${id}-hint`} className={styles.hint}>
          {hint}
        </span>
      )}
    </label>
  );
}
