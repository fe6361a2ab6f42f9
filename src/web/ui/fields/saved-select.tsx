import { type ReactNode, useRef, useState } from "react";
import { useWords } from "../../data/settings/settings.tsx";
import { Button } from "../button.tsx";
import { type Option, Select } from "./field.tsx";
import styles from "./saved-select.module.css";

interface Props<Value extends string> {
  label: string;
  className?: string;
  disabled?: boolean;
  /** The saved value. */
  value: Value;
  options: Option<Value>[];
  onSave(value: Value): void;
}

/** A choice that takes effect only on Save. Arrow keys change a closed `<select>` at each option that they pass. */
export function SavedSelect<Value extends string>({ value, onSave, ...rest }: Props<Value>): ReactNode {
  const { t } = useWords();
  const select = useRef<HTMLSelectElement>(null);
  const [choice, setChoice] = useState({ saved: value, chosen: value });
  if (choice.saved !== value) setChoice({ saved: value, chosen: value });
  const { chosen } = choice;
  const save = (): void => {
    // Saving removes the button, so move the focus off it first.
    select.current?.focus();
    onSave(chosen);
  };
  return (
    <>
      <Select {...rest} ref={select} value={chosen} onChange={(next) => setChoice({ saved: value, chosen: next })} />
      {chosen !== value && (
        <div className={styles.unsaved} data-unsaved>
          <span role="status">{t("share.unsaved")}</span>
          <Button variant="primary" onClick={save}>
            {t("app.save")}
          </Button>
        </div>
      )}
    </>
  );
}
