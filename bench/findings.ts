// Findings on a long trip in which every check has work to do.
import { fixesFor } from "../src/review/fixes/fixes.ts";
import { findingsOf } from "../src/schedule/findings/findings.ts";
import { fromData, toData } from "../src/trip/records/data.ts";
import type { Trip } from "../src/trip/trip.ts";
import { open, timeEdit } from "./core.ts";
import { type Figure, median, timeOf } from "./measure.ts";
import { STOPS_PER_DAY, sourceOf } from "./trips.ts";

const HOURS = ["Tu-Su 08:00-18:00; PH off", "Daily 8 AM–7 PM, last entry 6 PM", "8:00～17:30（入館は17:00まで）"];

/** Every place is located and has hours, and every day has a stay, a booking and a trail. `run` makes the hours new texts. */
function furnished(bare: Trip, run: number): Trip {
  const data = structuredClone(toData(bare));
  const { places = [], days = [], stops = [] } = data.plan;
  for (const [i, place] of places.entries()) {
    const hours = `${HOURS[i % HOURS.length]}; Dec ${1 + (i % 28)} off; Jan ${1 + (run % 28)} off`;
    Object.assign(place, { latitude: 47 + i / 400, longitude: 9 + (i % 20) / 500, hours });
    if (i % STOPS_PER_DAY === 5) place.category = "trail";
  }
  for (const day of days) day.stay = "Inn";
  data.plan.bookings = days.map(({ id, date }) => {
    const stopId = stops.find(({ dayId }) => dayId === id)?.id;
    return { id, stopId, title: "Tickets", start: `${date}T09:00:00+02:00` };
  });
  return fromData(data);
}

export async function findings(): Promise<Figure[]> {
  const bare = await open(sourceOf(210));
  const times = Array.from({ length: 15 }, (_, run) => {
    const { plan } = furnished(bare, run);
    const start = performance.now();
    findingsOf(plan);
    return performance.now() - start;
  });
  const trip = furnished(bare, 0);
  const closed = findingsOf(trip.plan).find(({ code, severity }) => code === "closed" && severity === "error");
  if (!closed) throw new Error("Nothing was found");
  return [
    {
      name: "All times and findings, 210 days with hours, stays and bookings",
      value: median(times),
      unit: "ms",
      target: 100,
    },
    { name: "One edit of that trip, with its findings", value: await timeEdit(trip), unit: "ms", target: 2 },
    { name: "Ways to fix one of them", value: await timeOf(15, () => fixesFor(trip, closed)), unit: "ms" },
  ];
}
