import { TriangleAlert, X } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { createPortal } from "react-dom";
import { useWords } from "../../data/settings/settings.tsx";
import { createStore, useStore } from "../../data/store.ts";
import { Button, IconButton } from "../button.tsx";
import { openModals } from "../dialogs/modal.tsx";
import styles from "./toast.module.css";

export interface Toast {
  text: string;
  tone?: "bad";
  action?: { label: string; run(): void };
  /** Stays until it is dismissed or replaced. */
  lasting?: boolean;
}

const SHOWN_MS = 8000;

const current = createStore<Toast | undefined>(undefined);
/** The modals that were open when the toast was shown. */
let origin: HTMLDialogElement[] = [];
const announcement = createStore("");

/** Shows a toast, replacing the current one. Returns a function that dismisses it. */
export function showToast(toast: Toast): () => void {
  origin = openModals.get();
  current.set(toast);
  return () => current.get() === toast && current.set(undefined);
}

export function dismissToast(): void {
  current.set(undefined);
}

/** Announces a visual change to screen readers. */
export function announce(text: string): void {
  announcement.set(text);
}

function Shown({ toast, covered }: { toast: Toast; covered: boolean }): ReactNode {
  const { t } = useWords();
  const [held, setHeld] = useState(false);
  const { text, tone, action } = toast;
  useEffect(() => {
    if (held || toast.lasting) return undefined;
    const timer = setTimeout(dismissToast, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [toast, held]);
  if (covered) return null;
  const hold = (): void => setHeld(true);
  const release = (): void => setHeld(false);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: attention only pauses the timer
    <div className={styles.toast} onPointerEnter={hold} onPointerLeave={release} onFocus={hold} onBlur={release}>
      {tone === "bad" && <TriangleAlert />}
      <p>{text}</p>
      {action && (
        <Button
          variant="primary"
          className={styles.action}
          onClick={() => {
            dismissToast();
            action.run();
          }}
        >
          {action.label}
        </Button>
      )}
      <IconButton variant="primary" icon={X} label={t("app.dismiss")} onClick={dismissToast} />
    </div>
  );
}

/** Rendered inside the topmost modal, if there is one, because everything outside it is inert. */
export function Toasts(): ReactNode {
  const toast = useStore(current);
  const announced = useStore(announcement);
  const top = useStore(openModals).at(-1);
  // A toast's action applies where it was shown, so hide the toast while a later modal is open.
  const covered = toast?.action !== undefined && top !== undefined && !origin.includes(top);
  return createPortal(
    <div className={styles.region} aria-live="polite">
      {toast && <Shown toast={toast} covered={covered} />}
      <span className="visually-hidden">{announced}</span>
    </div>,
    top ?? document.body,
  );
}
