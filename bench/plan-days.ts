// Plan my days, from the trip to the finished review.

import { runPlanJob } from "../src/review/days-plan.ts";
import { ownStopTitles } from "../src/schedule/optimise/plan/options.ts";
import { addDays } from "../src/trip/time/dates.ts";
import { logOf, type Place, planOf, type Trip } from "../src/trip/trip.ts";
import type { Figure } from "./measure.ts";

const HOURS = [undefined, "Tu-Su 09:00-17:00", "10:00-20:00", "We-Mo 09:30-12:30,14:00-18:00"];

/** Places are scattered over towns 300 km apart. Every tenth is a restaurant, and every seventh a must. */
function tripWith(placeCount: number, dayCount: number, towns: number): Trip {
  const random = (i: number): number => Math.abs(Math.sin(i * 131) * 43_758) % 1;
  const inTown = (town: number, id: string, north = 0.5, east = 0.5): Place => {
    const position = { latitude: 45 + north / 10, longitude: town * 4 + east / 7 };
    return { id, rank: 0, name: id, kind: "stay", ...position };
  };
  const stays = Array.from({ length: towns }, (_, town) => inTown(town, `Hotel ${town}`));
  const places = Array.from(
    { length: placeCount },
    (_, i): Place => ({
      ...inTown(Math.floor((i * towns) / placeCount), `Place ${i}`, random(i + 1), random(i + 5_000)),
      kind: i % 10 === 0 ? "meal" : "activity",
      duration: 30 + 15 * (i % 6),
      hours: HOURS[i % HOURS.length],
      priority: i % 7 === 0 ? "must" : undefined,
    }),
  );
  const days = Array.from({ length: dayCount }, (_, i) => {
    const stay = stays[Math.floor((i * towns) / dayCount)]?.id;
    return {
      id: `day ${i}`,
      rank: i,
      date: addDays("2027-04-01", i),
      zone: "Europe/Paris",
      title: "",
      stay,
      stayPlaceId: stay,
    };
  });
  const plan = planOf({ info: [{ id: "trip", title: "Trip" }], places: [...stays, ...places], days });
  return { id: "trip", plan, log: logOf() };
}

/** One run of each, with no warm-up, as a traveller's first plan is. */
export async function planDays(): Promise<Figure[]> {
  const sizes = [
    [60, 10, 1, 500],
    [600, 100, 10, 5_000],
    [600, 100, 1, 5_000],
  ] as const;
  return sizes.flatMap(([places, days, towns, target]): Figure[] => {
    const job = { trip: tripWith(places, days, towns), request: { titles: ownStopTitles(String) } };
    const started = performance.now();
    const { leftOut } = runPlanJob(job, () => crypto.randomUUID());
    const name = `${places} places over ${days} days, in ${towns === 1 ? "one town" : `${towns} towns`}`;
    return [
      { name, value: performance.now() - started, unit: "ms", target },
      { name: `${name}: left out`, value: leftOut.length, unit: "" },
    ];
  });
}
