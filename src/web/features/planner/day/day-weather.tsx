import { type ReactNode, useState } from "react";
import { isForecast, weatherPlace } from "../../../../schedule/places/weather.ts";
import { api } from "../../../data/api/client.ts";
import { ApiError } from "../../../data/api/errors.ts";
import { useFetched } from "../../../data/api/use-fetched.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import { useSession, useSessionState } from "../../../data/sync/session-context.ts";
import { useServices } from "../../../data/use-services.ts";
import { Credit } from "../../../ui/lookups/credit.tsx";
import styles from "../../../ui/lookups/lookups.module.css";
import { WeatherSummary } from "../../../ui/lookups/weather-summary.tsx";
import type { DayProps } from "./day-lookups.tsx";

/** How often an open page fetches the forecast again. */
const REFRESH_MS = 30 * 60_000;

/** The open day's forecast. Its line is reserved while loading, so that the timeline does not jump. */
export function DayWeather({ plan, schedule: { day } }: DayProps): ReactNode {
  const { t } = useWords();
  const { slug } = useSession();
  const isSaved = useSessionState(({ save }) => save === "saved");
  const isOn = useServices()?.weather;
  const place = isOn && isForecast(day, Date.now()) ? weatherPlace(plan, day) : undefined;
  const key = place && [day.id, day.date, place.name, place.latitude, place.longitude].join();
  // The server looks the day up in its own copy of the trip, so a changed day is fetched only once it is saved.
  const [savedKey, setSavedKey] = useState<string>();
  if (isSaved && savedKey !== key) setSavedKey(key);
  const { value, error } = useFetched(savedKey === key ? key : undefined, () => api.weather(slug, day.id), {
    refreshInterval: REFRESH_MS,
    revalidateOnReconnect: true,
  });

  if (!key) return null;
  const weather = value?.days[0];
  const hasReply = value !== undefined || error !== undefined;
  return (
    <p className={styles.weather}>
      {weather && <WeatherSummary weather={weather} />}
      {weather && value.credit && <Credit {...value.credit} />}
      {hasReply && !weather && `${t("outside.no-weather")} ${error instanceof ApiError ? error.message : ""}`}
    </p>
  );
}
