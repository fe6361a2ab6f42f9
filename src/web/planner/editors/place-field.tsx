import { type ReactNode, useState } from "react";
import { byRank } from "../../../trip/queries.ts";
import { matcher } from "../../../trip/search.ts";
import type { Place, Plan } from "../../../trip/trip.ts";
import { useWords } from "../../settings/settings.tsx";
import { ComboField } from "../../ui/combo-field.tsx";
import { useNewPlaces } from "../places/new-places.ts";
import { usePlaceSearch } from "../places/use-place-search.ts";

interface Props {
  label?: string;
  placeholder?: string;
  /** The map is searched near this day first. */
  dayId?: string;
  plan: Plan;
  value: string | undefined;
  onChange(place: Place | undefined): void;
}

/** One of the trip's places, a new one from the map or by name, or none. The caller adds a new one to the trip. */
export function PlaceField({ label, placeholder, dayId, plan, value, onChange }: Props): ReactNode {
  const { t } = useWords();
  const [typed, setTyped] = useState("");
  const map = usePlaceSearch(typed, dayId);
  const { found: onMap, byName } = useNewPlaces(plan, typed, map.places);
  const fresh = [...onMap.filter(({ id }) => !plan.places.has(id)), ...(byName ? [byName] : [])];
  return (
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
          ...found.sort(byRank).map(({ id, name }) => ({ value: id, label: name })),
          ...fresh.map((place) => ({
            value: place.id,
            label: place.name,
            detail: place === byName ? t("pool.by-name") : place.address,
            deliberate: true,
          })),
        ];
      }}
      onChoose={(id) => onChange(plan.places.get(id) ?? fresh.find((place) => place.id === id))}
      onType={setTyped}
      onClear={() => onChange(undefined)}
    />
  );
}
