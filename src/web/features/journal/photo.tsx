import { Camera, ExternalLink, Image, ImageOff, Trash2, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { attachmentIdOf } from "../../../trip/records/attachments.ts";
import { useTask } from "../../data/api/use-task.ts";
import { addAttachment, eraseAttachment, shrinkPhoto } from "../../data/attachments/attachments.ts";
import { useAttachmentUrl } from "../../data/attachments/use-attachment-url.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useSession } from "../../data/sync/session-context.ts";
import { Button } from "../../ui/button.tsx";
import { Confirm } from "../../ui/dialogs/confirm.tsx";
import { TextField } from "../../ui/fields/field.tsx";
import { useValidity } from "../../ui/fields/use-validity.ts";
import { pickFile } from "../../ui/files/pick-file.ts";
import { ErrorNotice } from "../../ui/status/problem-list.tsx";
import styles from "./journal.module.css";

function Upload({ id, title }: { id: string; title: string }): ReactNode {
  const { t } = useWords();
  const url = useAttachmentUrl(id);
  const [isBroken, setBroken] = useState(false);
  if (isBroken) {
    return (
      <p className={styles.elsewhere}>
        <ImageOff /> {t("photo.missing")}
      </p>
    );
  }
  return (
    url && (
      <a className={styles.photo} href={url} target="_blank" rel="noreferrer">
        <img src={url} alt={t("photo.of", { title })} loading="lazy" onError={() => setBroken(true)} />
      </a>
    )
  );
}

/** Shows an uploaded photo. An external URL is only linked, so that opening the journal contacts no other site. */
export function Photo({ photo, title }: { photo: string; title: string }): ReactNode {
  const { t } = useWords();
  const id = attachmentIdOf(photo);
  if (id) return <Upload key={id} id={id} title={title} />;
  if (/^https?:\/\//i.test(photo) && URL.canParse(photo)) {
    return (
      <a className={styles.elsewhere} href={photo} target="_blank" rel="noreferrer">
        <ExternalLink /> {t("photo.at", { host: new URL(photo).host })}
      </a>
    );
  }
  return (
    <p className={styles.elsewhere}>
      <Image role="img" aria-label={t("photo.label")} /> {photo}
    </p>
  );
}

interface Props {
  title: string;
  value: string;
  onChange(value: string): void;
}

export function PhotoField({ title, value, onChange }: Props): ReactNode {
  const { t } = useWords();
  const { slug } = useSession();
  const task = useTask();
  const [erasing, setErasing] = useState(false);
  const id = attachmentIdOf(value);
  // Blocks saving until the photo has been processed.
  const unfinished = useValidity(task.busy ? t("photo.wait") : undefined);
  const add = (file: File): Promise<void> =>
    task.run(async () => onChange((await addAttachment(slug, await shrinkPhoto(file))).file));
  const erase = (): Promise<void> =>
    task.run(async () => {
      setErasing(false);
      await eraseAttachment(slug, id ?? "");
      onChange("");
    });
  return (
    <div className={styles.picker}>
      {id && <Upload key={id} id={id} title={title} />}
      <div>
        <Button icon={Camera} busy={task.busy} onClick={() => pickFile(add, "image/*")}>
          {t(id ? "photo.replace" : "photo.choose")}
        </Button>
        {id && (
          <>
            <Button icon={X} onClick={() => onChange("")}>
              {t("photo.remove")}
            </Button>
            <Button icon={Trash2} onClick={() => setErasing(true)}>
              {t("photo.erase")}
            </Button>
          </>
        )}
      </div>
      <input {...unfinished.input} className="visually-hidden" tabIndex={-1} aria-hidden />
      <ErrorNotice error={task.error} />
      {id ? (
        <p className={styles.aside}>{t("photo.hint")}</p>
      ) : (
        <TextField label={t("photo.named")} spellCheck={false} value={value} onChange={onChange} />
      )}
      {erasing && (
        <Confirm
          title={t("photo.erase-title")}
          confirm={t("photo.erase-now")}
          onConfirm={erase}
          onClose={() => setErasing(false)}
        >
          <p>{t("photo.erase-hint")}</p>
        </Confirm>
      )}
    </div>
  );
}
