import { isLocated } from "../../trip/queries.ts";
import type { Place } from "../../trip/trip.ts";
import { holidayData } from "./holiday-data.ts";

/** Dates are written as `month * 100 + day`. */
interface HolidayTable {
  firstYear: number;
  /** The country of each time zone. */
  zones: Record<string, string>;
  cellsPerDegree: number;
  /** For a zone that several countries share: the cells of the map that are in each alone, as columns by row. */
  shared: Record<string, Record<string, Record<number, number[]>>>;
  /** The holidays that every year has, and the others of each year from `firstYear`. */
  countries: Record<string, { yearly: number[]; byYear: number[][] }>;
}

let table: HolidayTable | undefined;

/** False only in the browser, until the table has been fetched. */
export function areHolidaysLoaded(): boolean {
  return holidayData() !== undefined;
}

function countryOf({ zones, shared, cellsPerDegree }: HolidayTable, zone: string, place?: Place): string | undefined {
  const candidates = shared[zone];
  if (!candidates) return zones[zone];
  if (!isLocated(place)) return undefined;
  const row = Math.floor(place.latitude * cellsPerDegree);
  const column = Math.floor(place.longitude * cellsPerDegree);
  return Object.keys(candidates).find((country) => candidates[country]?.[row]?.includes(column));
}

/** Whether the date is a nationwide public holiday at a place. Undefined if its country is unclear, or the table lacks that country or year. */
export function isPublicHoliday(date: string, zone: string, place?: Place): boolean | undefined {
  const json = holidayData();
  if (json === undefined) return undefined;
  table ??= JSON.parse(json) as HolidayTable;
  const country = table.countries[countryOf(table, zone, place) ?? ""];
  const moving = country?.byYear[Number(date.slice(0, 4)) - table.firstYear];
  const day = Number(date.slice(5, 7)) * 100 + Number(date.slice(8));
  return moving && (country.yearly.includes(day) || moving.includes(day));
}
