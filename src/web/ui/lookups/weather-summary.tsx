import {
  Cloud,
  CloudDrizzle,
  CloudFog,
  CloudHail,
  CloudLightning,
  CloudRain,
  CloudSnow,
  CloudSun,
  CloudSunRain,
  type LucideIcon,
  Sun,
  Thermometer,
} from "lucide-react";
import type { ReactNode } from "react";
import { joinWithDots, usesMiles } from "../../../messages/formatting.ts";
import type { Sky, Weather } from "../../../schedule/places/weather.ts";
import { useWords } from "../../data/settings/settings.tsx";
import styles from "./lookups.module.css";

const ICONS: Record<Sky, LucideIcon> = {
  clear: Sun,
  "partly-cloudy": CloudSun,
  overcast: Cloud,
  fog: CloudFog,
  drizzle: CloudDrizzle,
  rain: CloudRain,
  "freezing-rain": CloudHail,
  showers: CloudSunRain,
  snow: CloudSnow,
  thunderstorm: CloudLightning,
};

/** In km/h: a strong breeze, in which an umbrella is hard to hold. */
const WINDY = 39;

/** One day's forecast on one line. The caller must also show the provider's attribution. */
export function WeatherSummary({ weather }: { weather: Weather & { place: string } }): ReactNode {
  const { t, locale } = useWords();
  const { sky, high, low, rainChance = 0, wind = 0, place } = weather;
  const Icon = sky ? ICONS[sky] : Thermometer;
  // Britain has miles, but not Fahrenheit.
  const isFahrenheit = usesMiles(locale) && /-US\b/.test(locale);
  const degrees = (celsius: number): string =>
    String(Math.round(isFahrenheit ? celsius * 1.8 + 32 : celsius)).replace("-", "−");
  const range = t("outside.degrees", { low: degrees(low), high: degrees(high), unit: isFahrenheit ? "°F" : "°C" });
  const rest = [
    rainChance >= 10 && t(sky === "snow" ? "outside.snow-chance" : "outside.rain-chance", { chance: rainChance }),
    wind >= WINDY && t("outside.windy"),
    t("outside.weather-at", { place }),
  ];
  return (
    <span className={styles.summary}>
      <Icon />
      <span>
        <b>{joinWithDots(sky && t(`outside.sky.${sky}`), range)}</b>
        {["", ...rest.filter(Boolean)].join(" · ")}
      </span>
    </span>
  );
}
