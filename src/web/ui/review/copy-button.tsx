import { Copy } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "../../data/settings/settings.tsx";
import { Button } from "../button.tsx";
import { copyText } from "../clipboard.ts";
import { showToast } from "../status/toast.tsx";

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
