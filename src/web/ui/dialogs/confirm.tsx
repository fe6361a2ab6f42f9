import type { ReactNode } from "react";
import { useWords } from "../../data/settings/settings.tsx";
import { Button } from "../button.tsx";
import { Dialog } from "./dialog.tsx";

interface Props {
  title: string;
  /** The label of the confirm button. */
  confirm: string;
  /** The label of the cancel button, if not "Cancel". */
  cancel?: string;
  busy?: boolean;
  onConfirm(): void;
  onClose(): void;
  children: ReactNode;
}

/** Confirms a destructive action. The focus starts on the cancel button. */
export function Confirm({ title, confirm, cancel, busy, onConfirm, onClose, children }: Props): ReactNode {
  const { t } = useWords();
  const actions = (
    <>
      <Button data-autofocus onClick={onClose}>
        {cancel ?? t("app.cancel")}
      </Button>
      <Button variant="danger" busy={busy} onClick={onConfirm}>
        {confirm}
      </Button>
    </>
  );
  return (
    <Dialog alert title={title} actions={actions} onClose={onClose}>
      {children}
    </Dialog>
  );
}
