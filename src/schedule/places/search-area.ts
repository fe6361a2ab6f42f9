// Where to look for a place that has only a name.

import { daysOf, infoOf, isLocated } from "../../trip/queries.ts";
import type { Day, Plan } from "../../trip/trip.ts";
import { type City, isNamed } from "./cities.ts";
import type { Point } from "./geo.ts";
import { nameKey, queryKeys } from "./place-names.ts";
import { nearestLocatedPlace, placesOn } from "./whereabouts.ts";

export interface SearchArea {
  near?: Point;
  town?: string;
}

/** A word of a title is taken for a city only among the largest, since many small towns have everyday names. */
const LARGE_CITIES = 1500;

/** The last large city that a title names: Kyoto in "Tokyo to Kyoto". */
function cityIn(title: string, cities: readonly City[]): City | undefined {
  const large = cities.slice(0, LARGE_CITIES);
  const words = title.slice(0, 200).match(/[\p{Lu}\p{Lo}][\p{L}\p{M}]+/gu) ?? [];
  // Chinese has no spaces, so the first two or three characters of a phrase are tried too.
  const names = words.flatMap((word, i) =>
    /^\p{Lo}/u.test(word) ? [word.slice(0, 2), word.slice(0, 3)] : [word, `${word} ${words[i + 1] ?? ""}`],
  );
  const keys = names.flatMap(queryKeys).reverse();
  return keys.map((key) => large.find((city) => isNamed(city, key))).find(Boolean);
}

function townNamed(town: string, cities: readonly City[]): SearchArea {
  const keys = [...queryKeys(town), nameKey(town)];
  return { town, near: cities.find((city) => keys.some((key) => isNamed(city, key)))?.point };
}

/** `town` is the person's own answer. Stations and airports count last, because a journey may end at home. */
export function searchAreaOf(plan: Plan, day: Day | undefined, cities: readonly City[], town?: string): SearchArea {
  if (town) return townNamed(town, cities);
  const visited = (days: readonly Day[]): Point | undefined =>
    placesOn(plan, days)
      .filter(isLocated)
      .findLast(({ kind }) => kind !== "travel");
  const here = day && visited([day]);
  if (day?.location) return { town: day.location, near: here ?? townNamed(day.location, cities).near };
  if (here) return { near: here };
  // The trip is still where an earlier day's title last put it.
  const soFar = daysOf(plan).filter(({ date }) => day && date <= day.date);
  for (const earlier of soFar.toReversed()) {
    const near = visited([earlier]) ?? cityIn(earlier.title, cities)?.point;
    if (near) return { near };
  }
  const { region, title } = infoOf(plan);
  const near = visited(daysOf(plan).toReversed());
  if (near) return { near };
  const named = region ?? cityIn(title, cities)?.name;
  const area = named === undefined ? {} : townNamed(named, cities);
  return { ...area, near: area.near ?? nearestLocatedPlace(plan, undefined) };
}
