import { type ReactNode, useId } from "react";
import type { Option } from "./field.tsx";
import styles from "./segmented.module.css";

interface Props<Value extends string> {
  /** Read out, but not shown. */
  label: string;
  value: Value;
  options: Option<Value>[];
  onChange(value: Value): void;
}

/** A choice of one among a few short options, side by side. */
export function Segmented<Value extends string>({ label, value, options, onChange }: Props<Value>): ReactNode {
  const name = useId();
  return (
    <fieldset className={styles.segmented} aria-label={label}>
      {options.map((option) => (
        <label key={option.value}>
          <input type="radio" name={name} checked={option.value === value} onChange={() => onChange(option.value)} />
          {option.label}
        </label>
      ))}
    </fieldset>
  );
}
