import { X } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "../../data/settings/settings.tsx";
import { IconButton } from "../button.tsx";
import type { Upload } from "../files/sources.ts";
import styles from "./source-list.module.css";

/** A file's name. Pasted text goes by its subject, if it is a mail, or else by its first line. */
function labelOf({ fileName, text }: Upload): string {
  const head = text.slice(0, 1_000);
  const line = /^(?:subject|主旨)[:：](.+)/im.exec(head)?.[1] ?? /\S.*/.exec(head)?.[0] ?? "";
  return fileName ?? line.replace(/[*#]/g, "").trim().slice(0, 80);
}

interface Props {
  uploads: Upload[];
  busy: boolean;
  onChange(rest: Upload[]): void;
}

/** The files and texts that are read together, each of which can be taken out. */
export function SourceList({ uploads, busy, onChange }: Props): ReactNode {
  const { t } = useWords();
  return (
    <ul className={styles.sources} aria-label={t("box.sources", { count: uploads.length })}>
      {uploads.map(labelOf).map((name, i) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: names may repeat, and a row has no state
        <li key={i}>
          <span dir="auto" title={name}>
            {name}
          </span>
          <IconButton
            icon={X}
            label={t("box.remove", { name })}
            disabled={busy}
            onClick={() => onChange(uploads.toSpliced(i, 1))}
          />
        </li>
      ))}
    </ul>
  );
}
