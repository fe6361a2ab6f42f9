import { Pencil } from "lucide-react";
import type { ReactNode } from "react";
import type { Place } from "../../../trip/trip.ts";
import { useOpen } from "../../data/overlay.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Button } from "../../ui/button.tsx";
import styles from "../../ui/forms/forms.module.css";
import { hasFacts, PlaceFacts } from "../../ui/places/place-facts.tsx";

/** The stop's place details. The place editor replaces this form, so it cannot be opened with unsaved changes. */
export function AboutPlace({ place, changed }: { place: Place | undefined; changed: boolean }): ReactNode {
  const { t } = useWords();
  const open = useOpen();
  if (!place || !hasFacts(place)) return undefined;
  return (
    <div className={styles.end}>
      <PlaceFacts place={place} />
      {!changed && (
        <Button className={styles.start} icon={Pencil} onClick={() => open({ kind: "place", place })}>
          {t("place.edit")}
        </Button>
      )}
    </div>
  );
}
