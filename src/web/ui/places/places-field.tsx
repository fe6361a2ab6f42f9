import { X } from "lucide-react";
import type { ReactNode } from "react";
import type { Place } from "../../../trip/trip.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { IconButton } from "../button.tsx";
import { PlaceField } from "../forms/place-field.tsx";
import type { PendingPlaces } from "../forms/use-pending-places.ts";
import styles from "../rows.module.css";
import { PlaceIcon } from "./place-icon.tsx";

interface Props {
  label: string;
  places: PendingPlaces;
  /** Default fields for a newly created place. */
  fresh: Partial<Place>;
  dayId?: string;
  value: readonly string[] | undefined;
  onChange(ids: string[]): void;
}

/** Several places: the trip's own, or new ones from the map or by name. */
export function PlacesField({ label, places, fresh, dayId, value = [], onChange }: Props): ReactNode {
  const { t } = useWords();
  const { plan, keep } = places;
  const take = (place: Place | undefined): void => {
    const id = keep(place && { ...place, ...fresh });
    if (id && !value.includes(id)) onChange([...value, id]);
  };
  return (
    <div>
      <PlaceField
        label={label}
        placeholder={t("pool.search")}
        plan={plan}
        dayId={dayId}
        value={undefined}
        onChange={take}
      />
      <ul className={styles.rows}>
        {value
          .flatMap((id) => plan.places.get(id) ?? [])
          .map((place) => (
            <li key={place.id}>
              <PlaceIcon place={place} />
              <span>{place.name}</span>
              <IconButton
                icon={X}
                label={t("editor.remove-of", { label: place.name })}
                onClick={() => onChange(value.filter((id) => id !== place.id))}
              />
            </li>
          ))}
      </ul>
    </div>
  );
}
