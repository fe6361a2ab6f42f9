import type { Forecaster } from "../../providers/open-meteo.ts";
import { isForecast, type Weather, weatherPlace } from "../../schedule/places/weather.ts";
import type { Actor } from "../../trip/engine/revision.ts";
import { daysOf } from "../../trip/queries.ts";
import type { Context } from "../context.ts";
import { openTrip } from "../revisions/state.ts";

export interface DayWeather extends Weather {
  dayId: string;
  date: string;
  place: string;
}

/** Forecasts one day, or every day, that is in range and has a place with coordinates. Stores nothing. */
export async function forecastTrip(
  context: Context,
  actor: Actor,
  slug: string,
  dayId?: string,
): Promise<{ days: DayWeather[]; credit: Forecaster["credit"] | null }> {
  const { plan } = (await openTrip(context, actor, slug)).trip;
  const { forecaster } = context.providers;
  if (!forecaster) return { days: [], credit: null };
  const now = context.now();
  const days: DayWeather[] = [];
  for (const day of daysOf(plan).filter((one) => one.id === (dayId ?? one.id) && isForecast(one, now))) {
    const place = weatherPlace(plan, day);
    const weather = place && (await forecaster.forecast(place, day.date));
    if (weather) days.push({ dayId: day.id, date: day.date, place: place.name, ...weather });
  }
  return { days, credit: forecaster.credit };
}
