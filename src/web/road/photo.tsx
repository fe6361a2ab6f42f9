import { Camera, ExternalLink, Image, ImageOff, Trash2, X } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { attachmentIdOf } from "../../trip/attachments.ts";
import { describeError } from "../api/errors.ts";
import { useTask } from "../api/use-task.ts";
import { attachmentUrl, eraseAttachment, shrinkPhoto } from "../attachments/attachments.ts";
import { useWords } from "../settings/settings.tsx";
import { useSession } from "../sync/session-context.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { TextField } from "../ui/field.tsx";
import { Notice } from "../ui/notice.tsx";
import styles from "./journal.module.css";

/** An upload is shown. An address is only a link, so that reading the journal tells no other site. */
export function Photo({ photo, title }: { photo: string; title: string }): ReactNode {
  const { t } = useWords();
  const { slug } = useSession();
  const [broken, setBroken] = useState<string>();
  const id = attachmentIdOf(photo);
  if (id && broken !== id) {
    const url = attachmentUrl(slug, id);
    return (
      <a className={styles.photo} href={url} target="_blank" rel="noreferrer">
        <img src={url} alt={t("photo.of", { title })} loading="lazy" onError={() => setBroken(id)} />
      </a>
    );
  }
  if (/^https?:\/\//i.test(photo) && URL.canParse(photo)) {
    return (
      <a className={styles.elsewhere} href={photo} target="_blank" rel="noreferrer">
        <ExternalLink /> {t("photo.at", { host: new URL(photo).host })}
      </a>
    );
  }
  return (
    <p className={styles.elsewhere}>
      {id ? <ImageOff /> : <Image role="img" aria-label={t("photo.label")} />} {id ? t("photo.missing") : photo}
    </p>
  );
}

function Preview({ picture }: { picture: Blob }): ReactNode {
  const { t } = useWords();
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    const made = URL.createObjectURL(picture);
    setUrl(made);
    return () => URL.revokeObjectURL(made);
  }, [picture]);
  return <div className={styles.photo}>{url && <img src={url} alt={t("photo.label")} />}</div>;
}

interface Props {
  title: string;
  /** What the entry says, or a picture that is to be uploaded when it is saved. */
  value: string | Blob;
  onChange(value: string | Blob): void;
}

export function PhotoField({ title, value, onChange }: Props): ReactNode {
  const words = useWords();
  const { t } = words;
  const { slug } = useSession();
  const task = useTask();
  const input = useRef<HTMLInputElement>(null);
  const [erasing, setErasing] = useState(false);
  const id = typeof value === "string" ? attachmentIdOf(value) : undefined;
  const isText = typeof value === "string" && !id;
  const erase = (): Promise<void> =>
    task.run(async () => {
      setErasing(false);
      await eraseAttachment(slug, id ?? "");
      onChange("");
    });
  const answers = (
    <>
      <Button data-autofocus onClick={() => setErasing(false)}>
        {t("app.cancel")}
      </Button>
      <Button variant="danger" onClick={erase}>
        {t("photo.erase-now")}
      </Button>
    </>
  );
  return (
    <div className={styles.picker}>
      {typeof value !== "string" ? <Preview picture={value} /> : id && <Photo photo={value} title={title} />}
      <div>
        <Button icon={Camera} busy={task.busy} onClick={() => input.current?.click()}>
          {t(isText ? "photo.choose" : "photo.replace")}
        </Button>
        {!isText && (
          <Button icon={X} onClick={() => onChange("")}>
            {t("photo.remove")}
          </Button>
        )}
        {id && (
          <Button icon={Trash2} onClick={() => setErasing(true)}>
            {t("photo.erase")}
          </Button>
        )}
      </div>
      <input
        ref={input}
        hidden
        type="file"
        accept="image/*"
        onChange={({ target }) => {
          const file = target.files?.[0];
          target.value = "";
          if (file) task.run(async () => onChange(await shrinkPhoto(file)));
        }}
      />
      {task.error !== undefined && (
        <Notice alert tone="bad">
          {describeError(words, task.error)}
        </Notice>
      )}
      {isText ? (
        <TextField label={t("photo.named")} spellCheck={false} value={value} onChange={onChange} />
      ) : (
        <p className={styles.aside}>{t("photo.hint")}</p>
      )}
      {erasing && (
        <Dialog alert title={t("photo.erase-title")} actions={answers} onClose={() => setErasing(false)}>
          <p>{t("photo.erase-hint")}</p>
        </Dialog>
      )}
    </div>
  );
}
