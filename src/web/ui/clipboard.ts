import { openModals } from "./modal.tsx";

/** Copies text, and says whether it could. The clipboard API is absent on plain HTTP, where a selection is copied. */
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
