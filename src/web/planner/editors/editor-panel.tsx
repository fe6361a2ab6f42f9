import { Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useWords } from "../../settings/settings.tsx";
import { Button } from "../../ui/button.tsx";
import { Confirm } from "../../ui/confirm.tsx";
import { Panel } from "../../ui/dialog.tsx";
import { useReadOnly } from "../../ui/read-only.tsx";
import styles from "./editors.module.css";
import { FormActions } from "./form-actions.tsx";

/** For a form's first field. On a phone, the keyboard would hide something that is only being read. */
export function focusFirst(isNew?: boolean): { "data-autofocus"?: true } {
  return isNew || matchMedia("(hover: hover)").matches ? { "data-autofocus": true } : {};
}

interface Props {
  title: string;
  /** The words on the main button, if not "Save". */
  submit?: string;
  /** The words on the button that deletes, if not "Delete". */
  deleteLabel?: string;
  /** Whether there is anything to lose. If so, Escape and the close button ask first. */
  changed: boolean;
  /** Each resolves with whether its edit was taken, which closes the panel. */
  onSave(): Promise<boolean>;
  onDelete?(): Promise<boolean>;
  onClose(): void;
  children: ReactNode;
}

export function EditorPanel({
  title,
  submit,
  deleteLabel,
  changed,
  onSave,
  onDelete,
  onClose,
  children,
}: Props): ReactNode {
  const { t } = useWords();
  const [asking, setAsking] = useState(false);
  if (useReadOnly()) {
    return (
      <Panel title={t("header.view-only")} onClose={onClose}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: nothing in it takes the focus, which the keyboard needs to scroll. */}
        <div tabIndex={0}>
          <fieldset disabled className={styles.viewed}>
            {children}
          </fieldset>
        </div>
      </Panel>
    );
  }
  const actions = (
    <>
      {onDelete && (
        <Button
          variant="quiet"
          icon={Trash2}
          className={styles.remove}
          onClick={async () => (await onDelete()) && onClose()}
        >
          {deleteLabel ?? t("planner.stop.delete")}
        </Button>
      )}
      <FormActions submit={submit} onCancel={onClose} />
    </>
  );
  return (
    <>
      <Panel
        title={title}
        actions={actions}
        onSubmit={async () => (await onSave()) && onClose()}
        onClose={() => (changed ? setAsking(true) : onClose())}
      >
        {children}
      </Panel>
      {asking && (
        <Confirm
          title={t("editor.discard-title")}
          confirm={t("editor.discard")}
          cancel={t("editor.keep-editing")}
          onConfirm={onClose}
          onClose={() => setAsking(false)}
        >
          <p>{t("editor.discard-hint")}</p>
        </Confirm>
      )}
    </>
  );
}
