import { Search } from "lucide-react";
import { type ReactNode, useState } from "react";
import { existingPlaceFor, placeFrom } from "../../../trip/edits/places.ts";
import { byRank } from "../../../trip/queries.ts";
import { matcher } from "../../../trip/text/search.ts";
import type { Place, Plan } from "../../../trip/trip.ts";
import { randomId } from "../../data/random-id.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { usePlaceSearch } from "../../data/use-place-search.ts";
import { useServices } from "../../data/use-services.ts";
import { Button } from "../button.tsx";
import { ComboField, type Suggestion } from "../fields/combo-field.tsx";
import { NameLookup } from "../places/name-lookup.tsx";
import { useNewPlaces } from "../places/new-places.ts";
import styles from "./forms.module.css";

export interface PlaceFieldProps {
  label?: string;
  placeholder?: string;
  /** The map is searched near this day first. */
  dayId?: string;
  /** The title of the record that the place is for. Offered as a map search while no place is chosen. */
  name?: string;
  plan: Plan;
  value: string | undefined;
  onChange(place: Place | undefined): void;
  /** More places for the typed text, such as airports. They are listed after the trip's own. */
  offer?(query: string): (Suggestion & { place: Place })[];
}

/** A title may be private, so it is sent to the search provider only on request. */
function FindByName({ name = "", dayId, plan, onChange }: Omit<PlaceFieldProps, "value">): ReactNode {
  const { t } = useWords();
  const [looking, setLooking] = useState(false);
  if (!useServices()?.placeSearch) return undefined;
  return (
    <>
      <Button
        icon={Search}
        className={styles.start}
        aria-expanded={looking}
        disabled={name.trim().length < 2}
        onClick={() => setLooking(!looking)}
      >
        {t("editor.find-place")}
      </Button>
      {looking && (
        <NameLookup
          name={name}
          dayId={dayId}
          onChoose={(found) => onChange(existingPlaceFor(plan, found) ?? placeFrom(plan, randomId(), found))}
        />
      )}
    </>
  );
}

/** One of the trip's places, a new one from the map or by name, or none. The caller adds a new one to the trip. */
export function PlaceField(props: PlaceFieldProps): ReactNode {
  const { label, placeholder, dayId, name, plan, value, onChange, offer } = props;
  const { t } = useWords();
  const [typed, setTyped] = useState("");
  const map = usePlaceSearch(typed, dayId);
  const { found: onMap, byName } = useNewPlaces(plan, typed, map.places);
  const fresh = [...onMap.filter(({ id }) => !plan.places.has(id)), ...(byName ? [byName] : [])];
  const offered = offer?.(typed) ?? [];
  return (
    <>
      <ComboField
        label={label ?? t("planner.stop.place")}
        footnote={map.state === "failed" ? t("pool.search-failed") : map.credit?.label}
        placeholder={placeholder ?? t("planner.stop.no-place")}
        chosen={plan.places.get(value ?? "")?.name ?? ""}
        search={(query) => {
          const matches = matcher(query);
          const found = [...plan.places.values()].filter(
            (place) => matches(place.name, place.address) || onMap.includes(place),
          );
          return [
            ...found.sort(byRank).map((place) => ({ value: place.id, label: place.name })),
            ...offered.filter(({ place }) => !found.includes(place)),
            ...fresh.map((place) => ({
              value: place.id,
              label: place.name,
              detail: place === byName ? t("pool.by-name") : place.address,
              isNew: true,
            })),
          ];
        }}
        onChoose={(id) =>
          onChange(
            plan.places.get(id) ??
              offered.find((one) => one.value === id)?.place ??
              fresh.find((place) => place.id === id),
          )
        }
        onType={setTyped}
        onClear={() => onChange(undefined)}
      />
      {name !== undefined && value === undefined && <FindByName {...{ name, dayId, plan, onChange }} />}
    </>
  );
}
