import { FilePlus, MessagesSquare } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "../../data/settings/settings.tsx";
import { Button } from "../../ui/button.tsx";
import { TextArea } from "../../ui/fields/field.tsx";
import { pickFiles } from "../../ui/files/pick-file.ts";
import styles from "./import-box.module.css";

interface Props {
  text: string;
  onType(text: string): void;
  /** Reviews these files together with the text. */
  onRead(files: File[]): void;
  onGuide(): void;
}

/** The home page's box for any text and files. */
export function ImportBox({ text, onType, onRead, onGuide }: Props): ReactNode {
  const { t } = useWords();
  return (
    <div className={styles.box}>
      <TextArea label={t("box.label")} placeholder={t("box.example")} rows={2} value={text} onChange={onType} />
      <div className={styles.buttons}>
        <Button icon={FilePlus} onClick={() => pickFiles(onRead)}>
          {t("box.choose")}
        </Button>
        <Button variant="quiet" icon={MessagesSquare} onClick={onGuide}>
          {t("box.chat")}
        </Button>
        {text.trim() && (
          <Button variant="primary" onClick={() => onRead([])}>
            {t("box.review")}
          </Button>
        )}
      </div>
    </div>
  );
}
