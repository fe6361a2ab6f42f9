import type { ReactNode } from "react";
import { type City, type Destination, searchDestinations } from "../../../schedule/places/cities.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { ComboField } from "../../ui/fields/combo-field.tsx";
import { zoneTitle } from "../../ui/trip/zone-words.ts";

interface Props {
  /** Undefined until the table has loaded. */
  cities: readonly City[] | undefined;
  value: string;
  /** `zone` is empty for text that is kept as it was typed. */
  onChange(name: string, zone: string): void;
}

const labelOf = ({ name, country }: Destination): string => (country ? `${name}, ${country}` : name);

/** Where a trip goes: a city, region or country from the table, or any other words. */
export function DestinationField({ cities = [], value, onChange }: Props): ReactNode {
  const words = useWords();
  const { t, locale } = words;
  return (
    <ComboField
      data-autofocus
      label={t("home.where")}
      placeholder={t("home.where-example")}
      footnote={t("home.where-credit")}
      chosen={value}
      search={(query) => {
        const typed = query.trim();
        if (typed === "") return [];
        const found = searchDestinations(cities, typed, locale).map((place) => {
          // The table has only the English name of a city that was typed in Chinese.
          const name = place.isExact && /\p{sc=Han}/u.test(typed) ? typed : place.name;
          const value = `${place.zone} ${name}\n${place.country}`;
          return { value, label: labelOf(place), detail: zoneTitle(words, place.zone), isCertain: place.isExact };
        });
        return [...found, { value: ` ${typed}`, label: t("home.where-as-typed", { name: typed }), isCertain: true }];
      }}
      onChoose={(choice) => {
        const [, zone = "", name = ""] = /^(\S*) (.*)/.exec(choice) ?? [];
        onChange(name, zone);
      }}
      onClear={() => onChange("", "")}
    />
  );
}
