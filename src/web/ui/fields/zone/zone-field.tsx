import type { ReactNode } from "react";
import { useWords } from "../../../data/settings/settings.tsx";
import { ComboField } from "../combo-field.tsx";
import type { FieldProps } from "../field.tsx";
import { zonesOfCities } from "./zone-cities.ts";
import { zonesOfCountry } from "./zone-countries.ts";
import { searchZones, zoneName } from "./zone-search.ts";

const MAX_SUGGESTIONS = 30;

export function browserZone(): string {
  return new Intl.DateTimeFormat().resolvedOptions().timeZone;
}

interface Props extends FieldProps {
  value: string;
  onChange(zone: string): void;
  /** The zone that applies while none is chosen. With this, the field may be emptied. */
  inherited?: string;
}

/** A time zone, found by its country, its city or its name. `value` is empty until one is chosen. */
export function ZoneField(props: Props): ReactNode {
  const { value, onChange, inherited, ...field } = props;
  const { t, locale } = useWords();
  const labelOf = (zone: string): string => (/^[+-]/.test(zone) ? `UTC${zone}` : zone.replaceAll("_", " "));
  return (
    <ComboField
      placeholder={inherited ? labelOf(inherited) : t("input.zone-placeholder")}
      {...field}
      chosen={labelOf(value)}
      onChoose={onChange}
      onClear={inherited ? () => onChange("") : undefined}
      search={(query) =>
        (query === ""
          ? [value || inherited || browserZone(), browserZone(), "UTC"]
          : [...zonesOfCountry(query, locale), ...searchZones(query, locale), ...zonesOfCities(query)]
        )
          .filter((zone, i, zones) => zones.indexOf(zone) === i)
          .slice(0, MAX_SUGGESTIONS)
          .map((zone) => ({ value: zone, label: labelOf(zone), detail: zoneName(zone, locale) }))
      }
    />
  );
}
