// Open-Meteo forecasts the weather: https://open-meteo.com/en/docs

import * as z from "zod";
import type { Point } from "../schedule/places/geo.ts";
import type { Sky, Weather } from "../schedule/places/weather.ts";
import type { Credit } from "./service-client.ts";
import { type ProviderOptions, ServiceClient } from "./service-client.ts";

export interface Forecaster {
  credit: Credit;
  /** `date` is local and must pass `isForecast`. Returns `null` without data; throws `unavailable` on failure. */
  forecast(at: Point, date: string): Promise<Weather | null>;
}

/** The WMO weather codes for each sky condition. */
const SKIES: [Sky, number[]][] = [
  ["clear", [0, 1]],
  ["partly-cloudy", [2]],
  ["overcast", [3]],
  ["fog", [45, 48]],
  ["drizzle", [51, 53, 55]],
  ["freezing-rain", [56, 57, 66, 67]],
  ["rain", [61, 63, 65]],
  ["showers", [80, 81, 82]],
  ["snow", [71, 73, 75, 77, 85, 86]],
  ["thunderstorm", [95, 96, 99]],
];

/** Open-Meteo returns an array with a value per date, and only one date is requested. */
const only = (least: number, most: number): z.ZodType<number | undefined> =>
  z
    .tuple([z.number().min(least).max(most).nullable()])
    .optional()
    .transform((values) => values?.[0] ?? undefined);
const DAILY = {
  weather_code: only(0, 99),
  temperature_2m_max: only(-100, 70),
  temperature_2m_min: only(-100, 70),
  precipitation_probability_max: only(0, 100),
  wind_speed_10m_max: only(0, 500),
};
const reply = z.object({ daily: z.object({ time: z.tuple([z.string()]), ...DAILY }) });

function weatherOf(json: unknown): Weather | null | undefined {
  const daily = reply.safeParse(json).data?.daily;
  if (!daily) return undefined;
  const { weather_code: code = -1, temperature_2m_max: high, temperature_2m_min: low } = daily;
  if (high === undefined || low === undefined) return null;
  const sky = SKIES.find(([, codes]) => codes.includes(code))?.[0];
  return { sky, high, low, rainChance: daily.precipitation_probability_max, wind: daily.wind_speed_10m_max };
}

export function openMeteo(address: string, options?: ProviderOptions): Forecaster {
  const client = new ServiceClient("Open-Meteo", weatherOf, { perSecond: 5, cacheMs: 3600_000, ...options });
  return {
    credit: options?.credit ?? { label: "Weather data by Open-Meteo.com", url: "https://open-meteo.com/" },
    forecast: ({ latitude, longitude }, date) => {
      // Rounded to about a kilometre, for privacy. `auto` uses the place's own time zone.
      const where = { latitude: latitude.toFixed(2), longitude: longitude.toFixed(2), timezone: "auto" };
      const query = new URLSearchParams({
        ...where,
        daily: Object.keys(DAILY).join(),
        start_date: date,
        end_date: date,
      });
      return client.get(`${address}/v1/forecast?${query}`);
    },
  };
}
