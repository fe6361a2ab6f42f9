import { holidayData } from "./holiday-data.ts";

/** Dates are written as `month * 100 + day`. */
interface HolidayTable {
  firstYear: number;
  /** The country of each time zone. */
  zones: Record<string, string>;
  /** The holidays that every year has, and the others of each year from `firstYear`. */
  countries: Record<string, { yearly: number[]; byYear: number[][] }>;
}

let table: HolidayTable | undefined;

/** False only in the browser, until the table has been fetched. */
export function areHolidaysLoaded(): boolean {
  return holidayData() !== undefined;
}

/** Whether the date is a nationwide public holiday in the zone's country. Undefined if the table lacks that country or year. */
export function isPublicHoliday(date: string, zone: string): boolean | undefined {
  const json = holidayData();
  if (json === undefined) return undefined;
  table ??= JSON.parse(json) as HolidayTable;
  const country = table.countries[table.zones[zone] ?? ""];
  const moving = country?.byYear[Number(date.slice(0, 4)) - table.firstYear];
  const day = Number(date.slice(5, 7)) * 100 + Number(date.slice(8));
  return moving && (country.yearly.includes(day) || moving.includes(day));
}
