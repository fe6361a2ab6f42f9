import { useEffect, useEffectEvent } from "react";

/** Takes files pasted anywhere, and text pasted anywhere but into a field, while `enabled`. */
export function usePaste(onPaste: (source: File[] | string) => void, enabled: boolean): void {
  const take = useEffectEvent(onPaste);
  useEffect(() => {
    if (!enabled) return undefined;
    const listener = (event: ClipboardEvent): void => {
      const text = event.clipboardData?.getData("text/plain").trim() && event.clipboardData.getData("text/plain");
      const files = [...(event.clipboardData?.files ?? [])];
      const inField = event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;
      // Word processors copy an image of the text along with the text, so prefer the text.
      const source = files.some(({ type }) => !text || !type.startsWith("image/")) ? files : !inField && text;
      if (!source) return;
      event.preventDefault();
      take(source);
    };
    document.addEventListener("paste", listener);
    return () => document.removeEventListener("paste", listener);
  }, [enabled]);
}
