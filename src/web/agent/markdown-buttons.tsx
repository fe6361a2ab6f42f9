import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { CopyButton } from "../review/copy-button.tsx";
import { Button } from "../ui/button.tsx";
import { download } from "../ui/download.ts";
import styles from "./agent.module.css";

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
