import type { ReactNode } from "react";
import { useWords } from "../data/settings/settings.tsx";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";

interface Props {
  title: string;
  /** The words on the button that goes ahead. */
  confirm: string;
  /** The words on the other, if not "Cancel". */
  cancel?: string;
  busy?: boolean;
  onConfirm(): void;
  onClose(): void;
  children: ReactNode;
}

/** Asks before something is lost. The focus starts on the safe answer. */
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
