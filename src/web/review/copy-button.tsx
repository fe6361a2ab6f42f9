import { Copy } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "../settings/settings.tsx";
import { Button } from "../ui/button.tsx";
import { copyText } from "../ui/clipboard.ts";
import { showToast } from "../ui/toast.tsx";

interface Props {
  text(): string | Promise<string>;
  className?: string;
  children: ReactNode;
}

export function CopyButton({ text, className, children }: Props): ReactNode {
  const { t } = useWords();
  const copy = async (): Promise<void> => {
    const copied = await Promise.resolve(text()).then(copyText, () => false);
    showToast(copied ? { text: t("reviewing.copied") } : { text: t("reviewing.not-copied"), tone: "bad" });
  };
  return (
    <Button icon={Copy} className={className} onClick={copy}>
      {children}
    </Button>
  );
}
