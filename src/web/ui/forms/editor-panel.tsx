import { Trash2 } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { recreate } from "../../../trip/edits/recreate.ts";
import { type RecordRef, tableOf } from "../../../trip/trip.ts";
import { DraftContext, type FormDraft } from "../../data/drafts/use-draft.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useSession, useSessionState } from "../../data/sync/session-context.ts";
import { Button } from "../button.tsx";
import { Confirm } from "../dialogs/confirm.tsx";
import { Panel } from "../dialogs/dialog.tsx";
import { useReadOnly } from "../read-only.tsx";
import { Notice } from "../status/notice.tsx";
import { showToast } from "../status/toast.tsx";
import { useEdit } from "../trip/use-edit.ts";
import { DraftNotice } from "./draft-notice.tsx";
import { FormActions } from "./form-actions.tsx";
import styles from "./forms.module.css";

/** While a record that is being edited has been deleted, a function that adds it again as it last was. */
function useRecreate(record: RecordRef): (() => Promise<boolean>) | undefined {
  const session = useSession();
  const { edit } = useEdit();
  const trip = useSessionState((state) => state.trip);
  const exists = tableOf(trip, record.table).has(record.id);
  const lastWithRecord = useRef(trip);
  useEffect(() => {
    if (exists) lastWithRecord.current = trip;
  }, [exists, trip]);
  return exists ? undefined : () => edit(recreate(lastWithRecord.current, session.getState().trip, record));
}

/** Autofocus for a form's first field. Off for an existing record on a phone, where the keyboard would cover it. */
export function focusFirst(isNew?: boolean): { "data-autofocus"?: true } {
  return isNew || matchMedia("(hover: hover)").matches ? { "data-autofocus": true } : {};
}

interface Props {
  title: string;
  /** Save, Delete and Cancel discard the draft. Back keeps it. */
  draft: FormDraft;
  /** The label of the submit button, if not "Save". */
  submit?: string;
  /** The label of the delete button, if not "Delete". */
  deleteLabel?: string;
  /** True if there are unsaved changes. Escape and the close button then ask for confirmation. */
  changed: boolean;
  /** `onSave` and `onDelete` resolve to true if the edit was accepted, which closes the panel. */
  onSave(): Promise<boolean>;
  onDelete?(): Promise<boolean>;
  onClose(): void;
  children: ReactNode;
}

export function EditorPanel(props: Props): ReactNode {
  const { record } = props.draft;
  return record ? <RecordPanel {...props} record={record} /> : <FormPanel {...props} />;
}

/** If the record is deleted elsewhere while its form is open, says so, and saving adds it again. */
function RecordPanel({ record, children, ...props }: Props & { record: RecordRef }): ReactNode {
  const { t } = useWords();
  const recreate = useRecreate(record);
  const whenDeleted = recreate && {
    isDeleted: true,
    submit: t("editor.save-as-new"),
    onSave: async () => (await recreate()) && props.onSave(),
    onDelete: undefined,
  };
  return (
    <FormPanel {...props} {...whenDeleted}>
      {recreate && (
        <Notice tone="warn" alert>
          {t("editor.deleted-elsewhere")}
        </Notice>
      )}
      {children}
    </FormPanel>
  );
}

function FormPanel({
  isDeleted,
  title,
  draft,
  submit,
  deleteLabel,
  changed,
  onSave,
  onDelete,
  onClose,
  children,
}: Props & { isDeleted?: boolean }): ReactNode {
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
  const isUnsaved = (): boolean => changed || draft.hasUnreadable();
  const finish = (): void => {
    draft.discard();
    onClose();
  };
  const leave = (): void => {
    onClose();
    if (!isUnsaved()) return;
    const action = { label: t("editor.save-as-new"), run: async () => (await onSave()) && draft.discard() };
    showToast(isDeleted ? { text: t("editor.deleted-elsewhere"), action } : { text: t("editor.draft-kept") });
  };
  const actions = (
    <>
      {onDelete && (
        <Button
          variant="quiet"
          icon={Trash2}
          className={styles.remove}
          onClick={async () => (await onDelete()) && finish()}
        >
          {deleteLabel ?? t("planner.stop.delete")}
        </Button>
      )}
      <FormActions submit={submit} onCancel={finish} />
    </>
  );
  return (
    <>
      <Panel
        title={title}
        actions={actions}
        onSubmit={async () => (await onSave()) && finish()}
        onClose={() => (isUnsaved() ? setAsking(true) : finish())}
        onBack={leave}
      >
        <DraftNotice draft={draft} />
        <DraftContext value={draft}>{children}</DraftContext>
      </Panel>
      {asking && (
        <Confirm
          title={t("editor.discard-title")}
          confirm={t("editor.discard")}
          cancel={t("editor.keep-editing")}
          onConfirm={finish}
          onClose={() => setAsking(false)}
        >
          <p>{t("editor.discard-hint")}</p>
        </Confirm>
      )}
    </>
  );
}
