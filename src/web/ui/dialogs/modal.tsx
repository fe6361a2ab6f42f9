import { type ComponentProps, type ReactNode, useEffectEvent, useLayoutEffect, useRef } from "react";
import { closeOnBack } from "../../data/router.tsx";
import { createStore } from "../../data/store.ts";

/** The open modals, the topmost last. Everything outside that one is inert. */
export const openModals = createStore<HTMLDialogElement[]>([]);

/** Android's Back sends a dialog the same `cancel` event as Escape does. */
let isEscapeDown = false;
for (const type of ["keydown", "keyup"] as const) {
  addEventListener(type, ({ key }) => (isEscapeDown = type === "keydown" && key === "Escape"), { capture: true });
}

interface Props extends Omit<ComponentProps<"dialog">, "onClose"> {
  onClose(): void;
  /** Handles the browser's Back button. Defaults to `onClose`. */
  onBack?(): void;
}

/**
 * `showModal` restyles the whole page to make it inert, so the dialog is first painted as an identical popover. It
 * becomes modal after that frame, or before the first key or press. Returns a function that cancels this.
 */
function show(dialog: HTMLDialogElement): () => void {
  const waiting = new AbortController();
  const turnModal = (): void => {
    if (waiting.signal.aborted) return;
    waiting.abort();
    const focused = document.activeElement;
    // This keeps the focus where it is.
    focused?.toggleAttribute("autofocus", true);
    dialog.hidePopover();
    dialog.showModal();
    focused?.removeAttribute("autofocus");
  };
  dialog.showPopover();
  // Above another modal a popover is inert, and could not take the focus.
  if (document.querySelector("dialog:modal")) turnModal();
  dialog.querySelector<HTMLElement>("[data-autofocus]")?.focus();
  requestAnimationFrame(() => setTimeout(turnModal));
  for (const type of ["keydown", "pointerdown"]) {
    addEventListener(type, turnModal, { capture: true, signal: waiting.signal });
  }
  return () => waiting.abort();
}

/**
 * An unstyled native modal that is open for as long as it is rendered. It holds the focus, starting on the element
 * marked `data-autofocus`, gives it back afterwards, and asks to be closed on Escape and Back.
 */
export function Modal({ onClose, onBack = onClose, ...props }: Props): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const back = useEffectEvent(onBack);
  useLayoutEffect(() => closeOnBack(() => back()), []);
  useLayoutEffect(() => {
    const dialog = ref.current as HTMLDialogElement;
    const opener = document.activeElement as HTMLElement | null;
    const callOff = show(dialog);
    openModals.set([...openModals.get(), dialog]);
    return () => {
      openModals.set(openModals.get().filter((other) => other !== dialog));
      callOff();
      dialog.close();
      // React puts the focus back where it was before a commit, so this waits until the commit is over.
      queueMicrotask(() => {
        const heir = opener?.isConnected ? opener : document.querySelector("main");
        if (document.activeElement === document.body) heir?.focus({ preventScroll: true });
      });
    };
  }, []);
  return (
    <dialog
      {...props}
      ref={ref}
      popover="manual"
      onCancel={(event) => {
        // A file input's dismissed picker and a nested modal send this event too.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        if (isEscapeDown) onClose();
        else onBack();
      }}
    />
  );
}
