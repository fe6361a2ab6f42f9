import { openModals } from "./dialogs/modal.tsx";

/** Resolves to whether the text was copied. Plain HTTP has no clipboard API, so a selection is copied there. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const focused = document.activeElement as HTMLElement | null;
    const area = Object.assign(document.createElement("textarea"), { value: text, className: "visually-hidden" });
    (openModals.get().at(-1) ?? document.body).append(area);
    area.select();
    const copied = document.execCommand("copy");
    area.remove();
    focused?.focus();
    return copied;
  }
}

/**
 * Copies text that is still being fetched, and rejects if it does not come. Safari allows copying only during a press, so
 * the clipboard is asked at once and filled later.
 */
export async function copyPendingText(text: Promise<string>): Promise<boolean> {
  const blob = text.then((arrived) => new Blob([arrived], { type: "text/plain" }));
  const write = async (): Promise<void> => navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
  const [written] = await Promise.allSettled([write(), blob]);
  return written.status === "fulfilled" || copyText(await text);
}
