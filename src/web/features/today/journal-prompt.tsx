import { Camera, ImageMinus, SendHorizontal } from "lucide-react";
import { type FormEvent, type ReactNode, useId } from "react";
import type { TimedStop } from "../../../schedule/timing/day-schedule.ts";
import { isWrittenAbout } from "../../../schedule/today/today.ts";
import { create } from "../../../trip/edits/basic.ts";
import { entryAbout } from "../../../trip/edits/journal.ts";
import type { Day } from "../../../trip/trip.ts";
import { useTask } from "../../data/api/use-task.ts";
import { addAttachment, shrinkPhoto } from "../../data/attachments/attachments.ts";
import { useDraft, useDraftState } from "../../data/drafts/use-draft.ts";
import { randomId } from "../../data/random-id.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useSession, useSessionState } from "../../data/sync/session-context.ts";
import { IconButton } from "../../ui/button.tsx";
import { pickFile } from "../../ui/files/pick-file.ts";
import { ErrorNotice } from "../../ui/status/problem-list.tsx";
import { useEdit } from "../../ui/trip/use-edit.ts";
import styles from "./today.module.css";
import { titleOf } from "./today-words.ts";

interface Subject {
  day: Day;
  about: TimedStop;
}

interface StartedEntry extends Subject {
  body: string;
  photo?: { name: string; file: string };
}

/** Asks for a line and a photo about a stop that is over, until the journal has an entry for it. */
export function JournalPrompt(latest: Subject): ReactNode {
  const words = useWords();
  const { t } = words;
  const id = useId();
  const { slug } = useSession();
  const { edit } = useEdit();
  const [begun, setBegun] = useDraftState<StartedEntry | undefined>(useDraft("journal-prompt"), "line", undefined);
  const { body = "", photo } = begun ?? {};
  const { busy, error, run } = useTask();
  const isEmpty = body.trim() === "" && !photo;
  // Keep a started entry and its stop, even if the next stop ends or a companion writes first.
  const { day, about } = begun && !isEmpty ? begun : latest;
  const change = (values: Partial<StartedEntry>): void =>
    setBegun((held) => ({ body, ...held, ...values, day, about }));
  const isWritten = useSessionState(({ trip }) => isWrittenAbout(trip.log, day, about));
  if (isWritten && isEmpty) return undefined;
  const save = (event: FormEvent): void => {
    event.preventDefault();
    if (isEmpty) return;
    run(async () => {
      const entry = entryAbout(randomId(), day, about.startClock, about.stop, about.place);
      if (await edit([create("journal", { ...entry, body, photo: photo?.file })], t("today.written")))
        setBegun(undefined);
    });
  };
  const choose = (file: File): Promise<void> =>
    run(async () => {
      const added = await addAttachment(slug, await shrinkPhoto(file));
      change({ photo: { name: file.name, file: added.file } });
    });
  return (
    <form className={styles.prompt} onSubmit={save}>
      <label htmlFor={id} className={styles.label}>
        {t("today.how-was", { label: titleOf(words, about.stop) })}
      </label>
      <div className={styles.line}>
        <input
          id={id}
          autoComplete="off"
          enterKeyHint="send"
          placeholder={t("today.write")}
          value={body}
          onChange={(event) => change({ body: event.target.value })}
        />
        <IconButton
          icon={photo ? ImageMinus : Camera}
          label={photo ? t("editor.remove-of", { label: photo.name }) : t("today.photo")}
          onClick={() => (photo ? change({ photo: undefined }) : pickFile(choose, "image/*"))}
        />
        {!isEmpty && (
          <IconButton type="submit" variant="primary" icon={SendHorizontal} label={t("today.save")} busy={busy} />
        )}
      </div>
      {photo && <p className={styles.label}>{photo.name}</p>}
      {error !== undefined && <ErrorNotice error={error} />}
    </form>
  );
}
