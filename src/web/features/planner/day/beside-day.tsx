// Loads the day's routes and weather lazily, and only for a day that can use them.
import { type ReactNode, useEffect, useState } from "react";
import type { DaySchedule } from "../../../../schedule/timing/time-day.ts";
import { DAY_MS, dateMs } from "../../../../trip/time/dates.ts";
import type { Plan } from "../../../../trip/trip.ts";
import { useServices } from "../../../data/use-services.ts";
import { deferred } from "../../../ui/deferred.tsx";

const Routes = deferred(async () => (await import("./day-routes.tsx")).DayRoutes);
const Forecast = deferred(async () => (await import("./day-weather.tsx")).DayWeather);

export interface DayProps {
  plan: Plan;
  schedule: DaySchedule;
}

/** No forecast reaches further ahead than this. */
const FORECAST_MS = 17 * DAY_MS;
const ignoreClose = (): void => undefined;

/** Preloads a component in the background. A failure is silent, because the user did not ask for it. */
function usePreloaded(part: { preload(): Promise<boolean> }, wanted: boolean): boolean {
  const [arrived, setArrived] = useState(false);
  useEffect(() => {
    if (wanted) part.preload().then(setArrived);
  }, [part, wanted]);
  return wanted && arrived;
}

export function RoutesOfDay(props: DayProps): ReactNode {
  const wanted = props.schedule.stops.some(({ travel }) => travel?.leg?.mode);
  return usePreloaded(Routes, wanted) && <Routes key={props.schedule.day.id} {...props} onClose={ignoreClose} />;
}

export function WeatherOfDay(props: DayProps): ReactNode {
  const isOn = useServices()?.weather === true;
  const wanted = isOn && Math.abs(dateMs(props.schedule.day.date) - Date.now()) < FORECAST_MS;
  return usePreloaded(Forecast, wanted) && <Forecast {...props} onClose={ignoreClose} />;
}
