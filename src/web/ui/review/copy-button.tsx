import { Copy } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "../../data/settings/settings.tsx";
import { Button, IconButton } from "../button.tsx";
import { openModals } from "../dialogs/modal.tsx";
import { showToast } from "../status/toast.tsx";
import styles from "./copy-button.module.css";

/** Shows a link, token or command with a copy button. `label` names the button. */
export function Copyable({ text, label }: { text: string; label: string }): ReactNode {
  const copy = useCopyText();
  return (
    <p className={styles.command}>
      <code translate="no">{text}</code>
      <IconButton icon={Copy} label={label} onClick={() => copy(text)} />
    </p>
  );
}

/** Resolves to whether the text was copied. Plain HTTP has no clipboard API, so a selection is copied there. */
async function copyText(text: string): Promise<boolean> {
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

interface Props {
  text(): string | Promise<string>;
  className?: string;
  children: ReactNode;
}

/** Copies text and reports success or failure in a toast. */
export function useCopyText(): (text: string | Promise<string>) => Promise<void> {
  const { t } = useWords();
  return async (text) => {
    const copied = await Promise.resolve(text).then(copyText, () => false);
    showToast(copied ? { text: t("reviewing.copied") } : { text: t("reviewing.not-copied"), tone: "bad" });
  };
}

export function CopyButton({ text, className, children }: Props): ReactNode {
  const copy = useCopyText();
  return (
    <Button icon={Copy} className={className} onClick={() => copy(text())}>
      {children}
    </Button>
  );
}
