import { Pencil } from "lucide-react";
import type { ReactNode } from "react";
import type { Place } from "../../../trip/trip.ts";
import { useWords } from "../../settings/settings.tsx";
import { Button } from "../../ui/button.tsx";
import { useOpen } from "../overlay.ts";
import { hasFacts, PlaceFacts } from "../places/place-facts.tsx";
import styles from "./editors.module.css";

/** What is known of a stop's place. Its editor takes this one's place, so it waits until nothing would be lost. */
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
