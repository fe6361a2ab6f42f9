import type { ReactNode } from "react";
import { Dialog } from "../ui/dialog.tsx";

export function ReviewWorkspace({ file, onClose }: { file?: File; onClose(): void }): ReactNode {
  return (
    <Dialog title="Wendbook" onClose={onClose}>
      {file?.name}
    </Dialog>
  );
}
