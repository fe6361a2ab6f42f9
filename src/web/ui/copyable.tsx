import { Copy } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "./button.tsx";
import styles from "./copyable.module.css";
import { useCopyText } from "./review/copy-button.tsx";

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
