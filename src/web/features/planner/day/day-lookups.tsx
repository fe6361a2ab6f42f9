// Loads the day's routes and weather lazily, and only for a day that can use them.
import type { ReactNode } from "react";
import type { DaySchedule } from "../../../../schedule/timing/day-schedule.ts";
import { DAY_MS, dateMs } from "../../../../trip/time/dates.ts";
import type { Plan } from "../../../../trip/trip.ts";
import { inBackground } from "../../../ui/deferred.tsx";

const Routes = inBackground(async () => (await import("./day-routes.tsx")).DayRoutes);
const Forecast = inBackground(async () => (await import("./day-weather.tsx")).DayWeather);

export interface DayProps {
  plan: Plan;
  schedule: DaySchedule;
}

/** No forecast reaches further ahead than this. */
const FORECAST_MS = 17 * DAY_MS;

export function RoutesOfDay(props: DayProps): ReactNode {
  const hasLegs = props.schedule.stops.some(({ travel }) => travel?.leg?.mode);
  return hasLegs && <Routes key={props.schedule.day.id} {...props} />;
}

export function WeatherOfDay(props: DayProps): ReactNode {
  const isNear = Math.abs(dateMs(props.schedule.day.date) - Date.now()) < FORECAST_MS;
  return isNear && <Forecast {...props} />;
}
