import type { ReactNode } from "react";
import { byRank } from "../../../trip/queries.ts";
import type { Place, Plan } from "../../../trip/trip.ts";
import { useWords } from "../../settings/settings.tsx";
import { ComboField } from "../../ui/combo-field.tsx";
import { matcher } from "../../ui/search.ts";

interface Props {
  plan: Plan;
  value: string | undefined;
  onChange(place: Place | undefined): void;
}

/** One of the trip's places, or none. */
export function PlaceField({ plan, value, onChange }: Props): ReactNode {
  const { t } = useWords();
  return (
    <ComboField
      label={t("planner.stop.place")}
      placeholder={t("planner.stop.no-place")}
      chosen={plan.places.get(value ?? "")?.name ?? ""}
      search={(query) => {
        const matches = matcher(query);
        const found = [...plan.places.values()].filter(({ name, address }) => matches(name, address));
        return found.sort(byRank).map(({ id, name }) => ({ value: id, label: name }));
      }}
      onChoose={(id) => onChange(plan.places.get(id))}
      onClear={() => onChange(undefined)}
    />
  );
}
