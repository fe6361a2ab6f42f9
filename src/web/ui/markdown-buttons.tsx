import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./button.tsx";
import { download } from "./files/download.ts";
import { CopyButton } from "./review/copy-button.tsx";
import styles from "./review/document-input.module.css";

interface Props {
  text: string;
  fileName: string;
  copyLabel: string;
  downloadLabel: string;
}

export function MarkdownButtons({ text, fileName, copyLabel, downloadLabel }: Props): ReactNode {
  return (
    <div className={styles.buttons}>
      <CopyButton text={() => text}>{copyLabel}</CopyButton>
      <Button icon={Download} onClick={() => download(new File([text], fileName, { type: "text/markdown" }))}>
        {downloadLabel}
      </Button>
    </div>
  );
}
