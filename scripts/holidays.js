// Reduces the package date-holidays to `virtual:holidays`, the JSON text of a `HolidayTable`
// (src/schedule/hours/holidays.ts). Working out the dates takes seconds, so the result is cached.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { root } from "./project.js";

export const HOLIDAYS_ID = "virtual:holidays";

const FIRST_YEAR = 2026;
const YEARS = Array.from({ length: 8 }, (_, i) => FIRST_YEAR + i);
const DAY_MS = 86_400_000;
const PACKAGE = join(root, "node_modules", "date-holidays");

const CREDITS = `# The public holidays that are bundled here

Their dates are worked out from the data of date-holidays (https://github.com/commenthol/date-holidays), and are under
CC BY-SA 4.0 (https://creativecommons.org/licenses/by-sa/4.0/) like that data. Only nationwide, whole-day public holidays
are kept. The package's licence and attributions follow.

`;

/** A holiday may last several days, or only an afternoon, which does not count. */
function datesOf({ date, start, end }) {
  const first = Date.parse(date.slice(0, 10));
  const length = Math.floor((end - start) / DAY_MS + 0.1);
  return Array.from({ length }, (_, day) => new Date(first + day * DAY_MS).toISOString().slice(0, 10));
}

function countryOf(calendar) {
  const dates = [...new Set(YEARS.flatMap((year) => calendar.getHolidays(year).flatMap(datesOf)))];
  const days = YEARS.map((year) =>
    dates.filter((date) => date.startsWith(year)).map((date) => Number(date.slice(5).replace("-", ""))),
  );
  const yearly = days[0].filter((day) => days.every((others) => others.includes(day)));
  return { yearly, byYear: days.map((all) => all.filter((day) => !yearly.includes(day))) };
}

async function computeTable() {
  const { default: Holidays } = await import("date-holidays");
  const countries = {};
  const listed = {};
  const own = {};
  for (const region of Object.keys(new Holidays().getCountries())) {
    const calendar = new Holidays(region, { types: ["public"] });
    countries[region] = countryOf(calendar);
    const locale = new Intl.Locale("und", { region });
    for (const zone of calendar.getTimezones()) listed[zone] ??= region;
    for (const zone of locale.getTimeZones?.() ?? locale.timeZones ?? []) own[zone] = region;
  }
  // The package has the newer names of zones, but also lists a neighbour's zone for some countries.
  return { firstYear: FIRST_YEAR, zones: { ...listed, ...own }, countries };
}

export async function holidaysModule() {
  const inputs = [join(PACKAGE, "package.json"), new URL(import.meta.url)].map((file) => readFileSync(file));
  const hash = createHash("sha256").update(Buffer.concat(inputs)).digest("hex").slice(0, 16);
  const cache = join(root, "node_modules", ".cache", `holidays-${hash}.json`);
  if (!existsSync(cache)) {
    mkdirSync(dirname(cache), { recursive: true });
    // Renamed into place, since several builds or test runs may start at once.
    writeFileSync(`${cache}.${process.pid}`, JSON.stringify(await computeTable()));
    renameSync(`${cache}.${process.pid}`, cache);
  }
  return `export default ${JSON.stringify(readFileSync(cache, "utf8"))};`;
}

/** The Vite plugin. */
export function holidays() {
  const resolved = `\0${HOLIDAYS_ID}`;
  return {
    name: "holidays",
    resolveId: (id) => (id === HOLIDAYS_ID ? resolved : undefined),
    load: (id) => (id === resolved ? holidaysModule() : undefined),
    generateBundle() {
      const source = CREDITS + readFileSync(join(PACKAGE, "LICENSE"), "utf8");
      this.emitFile({ type: "asset", fileName: "holiday-data.md", source });
    },
  };
}
