import type { ReactNode } from "react";
import { useWords } from "../settings/settings.tsx";
import { ComboField } from "./combo-field.tsx";
import type { FieldProps } from "./field.tsx";
import { searchZones, zoneName } from "./zone-search.ts";

const MOST_NAMED = 30;

export function browserZone(): string {
  return new Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/** A time zone, found by its city or its name. `value` is empty until one is chosen. */
export function ZoneField(props: FieldProps & { value: string; onChange(zone: string): void }): ReactNode {
  const { value, onChange, ...field } = props;
  const { t, locale } = useWords();
  const labelOf = (zone: string): string => (/^[+-]/.test(zone) ? `UTC${zone}` : zone.replaceAll("_", " "));
  return (
    <ComboField
      placeholder={t("input.zone-placeholder")}
      {...field}
      chosen={labelOf(value)}
      onChoose={onChange}
      search={(query) =>
        (query === "" ? [...new Set([value || browserZone(), browserZone(), "UTC"])] : searchZones(query, locale))
          .slice(0, MOST_NAMED)
          .map((zone) => ({ value: zone, label: labelOf(zone), detail: zoneName(zone, locale) }))
      }
    />
  );
}
