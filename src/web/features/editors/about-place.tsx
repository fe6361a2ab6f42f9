import { Pencil } from "lucide-react";
import type { ReactNode } from "react";
import { fetchedFactsOf } from "../../../trip/place-facts.ts";
import type { Place } from "../../../trip/trip.ts";
import { useOpen } from "../../data/overlay.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Button } from "../../ui/button.tsx";
import styles from "../../ui/forms/forms.module.css";
import { PlaceSummary, WrongPlaceButton } from "../../ui/places/fetched-facts.tsx";
import { hasFacts, PlaceFacts } from "../../ui/places/place-facts.tsx";

/** The stop's place details. The place editor replaces this form, so it cannot be opened with unsaved changes. */
export function AboutPlace({ place, changed }: { place: Place | undefined; changed: boolean }): ReactNode {
  const { t } = useWords();
  const open = useOpen();
  if (!place || !(hasFacts(place) || fetchedFactsOf(place) || place.noLookup)) return undefined;
  return (
    <div className={styles.end}>
      <PlaceSummary place={place} />
      <PlaceFacts place={place} />
      <WrongPlaceButton placeId={place.id} />
      {!changed && (
        <Button className={styles.start} icon={Pencil} onClick={() => open({ kind: "place", place })}>
          {t("place.edit")}
        </Button>
      )}
    </div>
  );
}
