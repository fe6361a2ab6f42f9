import { useEffect } from "react";
import { useEdit } from "../sync/use-edit.ts";
import { openModals } from "../ui/modal.tsx";

/** Undo and redo by their usual keys, except where those belong to a field or a dialog. */
export function useShortcuts(): void {
  const { undo, redo } = useEdit();
  useEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const typing = event.isComposing || (event.target as Element).matches("input, textarea, select");
      if (typing || openModals.get().length > 0 || event.altKey || !(event.ctrlKey || event.metaKey)) return;
      const key = event.key.toLowerCase();
      if (key === "z" && !event.shiftKey) undo();
      else if (key === "z" || (key === "y" && event.ctrlKey)) redo();
      else return;
      event.preventDefault();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [undo, redo]);
}
