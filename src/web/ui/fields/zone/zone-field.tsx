import { type ReactNode, useState } from "react";
import { useWords } from "../../../data/settings/settings.tsx";
import { useCities } from "../../../data/use-place-tables.ts";
import { ComboField } from "../combo-field.tsx";
import type { FieldProps } from "../field.tsx";
import { zoneName } from "./zone-name.ts";
import { searchZones } from "./zone-search.ts";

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
  const [hasTyped, setHasTyped] = useState(false);
  const { value: cities, error } = useCities(hasTyped);
  const labelOf = (zone: string): string => (/^[+-]/.test(zone) ? `UTC${zone}` : zone.replaceAll("_", " "));
  return (
    <ComboField
      placeholder={inherited ? labelOf(inherited) : t("input.zone-placeholder")}
      {...field}
      chosen={labelOf(value)}
      onChoose={onChange}
      onClear={inherited ? () => onChange("") : undefined}
      onType={() => setHasTyped(true)}
      search={(query) =>
        (query === ""
          ? [value || inherited || browserZone(), browserZone(), "UTC"]
          : searchZones(query, locale, error ? [] : cities)
        )
          .filter((zone, i, zones) => zones.indexOf(zone) === i)
          .slice(0, MAX_SUGGESTIONS)
          .map((zone) => ({ value: zone, label: labelOf(zone), detail: zoneName(zone, locale) }))
      }
    />
  );
}
