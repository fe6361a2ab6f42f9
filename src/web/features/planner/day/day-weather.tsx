import { type ReactNode, useEffect, useState } from "react";
import type { WeatherReply } from "../../../../api/lookups.ts";
import { isForecast, weatherPlace } from "../../../../schedule/places/weather.ts";
import { api } from "../../../data/api/client.ts";
import { ApiError } from "../../../data/api/errors.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import { useSession, useSessionState } from "../../../data/sync/session-context.ts";
import { Credit } from "../../../ui/lookups/credit.tsx";
import styles from "../../../ui/lookups/lookups.module.css";
import { WeatherSummary } from "../../../ui/lookups/weather-summary.tsx";
import type { DayProps } from "./beside-day.tsx";

/** How often an open page fetches the forecast again. */
const REFRESH_MS = 30 * 60_000;

interface ForecastResult extends Partial<WeatherReply> {
  about: string;
  failure?: string;
}

/** The open day's forecast. Its line is reserved while loading, so that the timeline does not jump. */
export function DayWeather({ plan, schedule: { day } }: DayProps & { onClose(): void }): ReactNode {
  const { t } = useWords();
  const { slug } = useSession();
  const isSaved = useSessionState(({ save }) => save === "saved");
  const place = isForecast(day, Date.now()) ? weatherPlace(plan, day) : undefined;
  const about = place && [day.id, day.date, place.name, place.latitude, place.longitude].join();
  const [answer, setAnswer] = useState<ForecastResult>();
  const known = answer?.about === about ? answer : undefined;
  const isDue = !known && isSaved;

  useEffect(() => {
    if (!about) return undefined;
    let isCurrent = true;
    const ask = async (): Promise<void> => {
      const reply = await api
        .weather(slug, day.id)
        .catch((error) => ({ failure: error instanceof ApiError ? error.message : "" }));
      if (isCurrent) setAnswer({ about, ...reply });
    };
    if (isDue) ask();
    const timer = setInterval(ask, REFRESH_MS);
    addEventListener("online", ask);
    return () => {
      isCurrent = false;
      clearInterval(timer);
      removeEventListener("online", ask);
    };
  }, [slug, day.id, about, isDue]);

  if (!about) return null;
  const weather = known?.days?.[0];
  return (
    <p className={styles.weather}>
      {weather && <WeatherSummary weather={weather} />}
      {weather && known.credit && <Credit {...known.credit} />}
      {known && !weather && `${t("outside.no-weather")} ${known.failure ?? ""}`}
    </p>
  );
}
