import { Upload } from "lucide-react";
import type { ReactNode } from "react";
import { type Cover, coverOf, coverPhotoOf, placesWithPhotos } from "../../../publish/cover.ts";
import { MAP_COVER, placePhotoRef } from "../../../trip/photos.ts";
import { infoOf } from "../../../trip/queries.ts";
import { attachmentIdOf } from "../../../trip/records/attachments.ts";
import { ONLY } from "../../../trip/trip.ts";
import { useTask } from "../../data/api/use-task.ts";
import { addAttachment, shrinkPhoto } from "../../data/attachments/attachments.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { usePlan, useSession, useSessionState } from "../../data/sync/session-context.ts";
import { Button } from "../../ui/button.tsx";
import { TripCover } from "../../ui/cover/trip-cover.tsx";
import { Panel } from "../../ui/dialogs/dialog.tsx";
import { pickFile } from "../../ui/files/pick-file.ts";
import { usePaged } from "../../ui/lists.tsx";
import { ErrorNotice } from "../../ui/status/problem-list.tsx";
import { useEdit } from "../../ui/trip/use-edit.ts";
import styles from "./cover-picker.module.css";

interface Choice {
  /** The value for `info.cover`. */
  value: string | undefined;
  name: string;
  cover: Cover;
}

/** Chooses the trip's cover. One press saves it and closes the panel. */
export function CoverPicker({ onClose }: { onClose(): void }): ReactNode {
  const { t } = useWords();
  const plan = usePlan();
  const journal = useSessionState(({ trip }) => trip.log.journal);
  const { slug } = useSession();
  const { edit } = useEdit();
  const upload = useTask();
  const { cover: current, region } = infoOf(plan);
  const automatic = coverOf(plan, "");
  const { route } = automatic;
  const ownPhotos = new Set([...[...journal.values()].map(({ photo }) => photo), current].filter(attachmentIdOf));
  const [choices, more] = usePaged<Choice>([
    { value: undefined, name: t("cover.automatic"), cover: automatic },
    { value: MAP_COVER, name: t("cover.route"), cover: { route } },
    ...[...ownPhotos].map((value, i) => ({
      value,
      name: t("cover.own", { number: i + 1 }),
      cover: { attachment: attachmentIdOf(value), route },
    })),
    ...placesWithPhotos(plan).map((place) => ({
      value: placePhotoRef(place.id),
      name: place.name,
      cover: { photo: coverPhotoOf(place), route },
    })),
  ]);
  const choose = async (value: string | undefined): Promise<void> => {
    const operation = { op: "set", table: "info", id: ONLY, values: { cover: value ?? null } } as const;
    if (value === current || (await edit([operation], t("cover.changed")))) onClose();
  };
  const add = (file: File): Promise<void> =>
    upload.run(async () => choose((await addAttachment(slug, await shrinkPhoto(file))).file));
  return (
    <Panel title={t("cover.title")} onClose={onClose}>
      <Button icon={Upload} busy={upload.busy} onClick={() => pickFile(add, "image/*")}>
        {t("cover.upload")}
      </Button>
      <ErrorNotice error={upload.error} />
      <div className={styles.choices}>
        {choices.map(({ value, name, cover }) => (
          <button key={value ?? ""} type="button" aria-pressed={value === current} onClick={() => choose(value)}>
            <TripCover {...{ slug, cover, region }} />
            {name}
          </button>
        ))}
      </div>
      {more}
    </Panel>
  );
}
