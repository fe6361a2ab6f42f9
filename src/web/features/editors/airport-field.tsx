import type { ReactNode } from "react";
import { type Airport, airportLabel, placeOfAirport, searchAirports } from "../../../schedule/places/airports.ts";
import { journeyMode } from "../../../trip/margins.ts";
import type { Stop } from "../../../trip/trip.ts";
import { randomId } from "../../data/random-id.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useAirports, useCities } from "../../data/use-place-tables.ts";
import { ComboField, type Suggestion } from "../../ui/fields/combo-field.tsx";
import type { FieldProps } from "../../ui/fields/field.tsx";
import { PlaceField, type PlaceFieldProps } from "../../ui/forms/place-field.tsx";

/** Returns a search of the airports. Each suggestion's value is an IATA code. */
function useAirportSearch(isWanted = true): (query: string) => (Suggestion & { airport: Airport })[] {
  const { locale } = useWords();
  const airports = useAirports(isWanted).value;
  const cities = useCities(isWanted).value;
  return (query) => {
    if (!airports) return [];
    const { found, certain } = searchAirports(airports, query, cities);
    const countries = new Intl.DisplayNames(locale, { type: "region" });
    return found.map((airport) => ({
      airport,
      value: airport.code,
      label: airportLabel(airport),
      detail: [airport.city, countries.of(airport.country)].filter(Boolean).join(", "),
      isCertain: airport === certain,
    }));
  };
}

interface Props extends FieldProps {
  value: Airport | undefined;
  onChange(code: string): void;
  problem?: string;
  "data-autofocus"?: boolean;
}

/** A required airport, found by its code, name or city. */
export function AirportField({ value, onChange, problem, ...field }: Props): ReactNode {
  const { t } = useWords();
  return (
    <ComboField
      {...field}
      placeholder={t("flight.airport-example")}
      problem={value ? problem : t("flight.airport-needed")}
      unmatched={t("flight.airport-unknown")}
      chosen={value ? airportLabel(value) : ""}
      search={useAirportSearch()}
      onChoose={onChange}
    />
  );
}

/** One end of a travel stop: any place, or an airport unless the stop is known not to be a flight. */
export function JourneyPlaceField({ stop, ...field }: PlaceFieldProps & { stop: Stop }): ReactNode {
  const mode = journeyMode(stop);
  const search = useAirportSearch(mode === undefined || mode === "flight");
  return (
    <PlaceField
      {...field}
      offer={(query) =>
        search(query).map(({ airport, ...suggestion }) => ({
          ...suggestion,
          // Until the stop is a flight, "Porto" may mean the station.
          isCertain: suggestion.isCertain && mode === "flight",
          place: placeOfAirport(field.plan, airport, randomId()),
        }))
      }
    />
  );
}
