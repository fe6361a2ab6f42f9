// The pure core, without a database or a network.
import { writeDocument } from "../src/formats/formats.ts";
import { readDocument } from "../src/formats/input/read-document.ts";
import { assess } from "../src/review/assess.ts";
import { applySelection, comparePlans } from "../src/review/preview.ts";
import { defaultSelection } from "../src/review/selection.ts";
import { withBookedTimes } from "../src/schedule/booked-times.ts";
import { findingsOf } from "../src/schedule/findings/findings.ts";
import { moveTo } from "../src/trip/edits/basic.ts";
import { applyEdit } from "../src/trip/engine/apply.ts";
import { fromData, toData } from "../src/trip/records/data.ts";
import type { Stop, Trip } from "../src/trip/trip.ts";
import { type Figure, heapOf, timeOf } from "./measure.ts";
import { STOPS_PER_DAY, sourceOf } from "./trips.ts";

export async function open(source: string): Promise<Trip> {
  const { reading } = await readDocument({ text: source }, { zone: "Europe/Berlin" });
  const trip = reading.create?.("00000000-0000-4000-8000-000000000001") as Trip;
  findingsOf(trip.plan);
  return trip;
}

/** Moves a day's first stop to its end, then has the times and findings of the whole trip. */
export function timeEdit(first: Trip): Promise<number> {
  let trip = first;
  return timeOf(500, (run) => {
    const day = (run % trip.plan.days.size) + 1;
    const stop = `d${day}-p${(Math.floor(run / trip.plan.days.size) % 8) + 1}`;
    const outcome = applyEdit(
      trip,
      { operations: [moveTo(trip.plan, [stop], `day-${day}`)], confirmed: "all" },
      withBookedTimes,
    );
    if (outcome.status !== "applied" || outcome.patch.length === 0) throw new Error("The edit did not apply");
    trip = outcome.trip;
    findingsOf(trip.plan);
  });
}

/** Each week has a hotel, recorded in each of the three ways in turn, and ends with a night flight to the next. */
function withStaysAndFlights(bare: Trip): Trip {
  const data = structuredClone(toData(bare));
  const { places = [], days = [], stops = [] } = data.plan;
  const zoneOf = (week: number): string => (week % 2 ? "Asia/Tokyo" : "Europe/Berlin");
  const locate = (week: number, spot: number): { latitude: number; longitude: number } => ({
    latitude: (week % 2 ? 35.6 : 52.5) + spot / 500,
    longitude: week % 2 ? 139.7 : 13.4,
  });
  const perWeek = 7 * STOPS_PER_DAY;
  for (const [i, place] of places.entries()) Object.assign(place, locate(Math.floor(i / perWeek), i % perWeek));
  for (let week = 0; week <= days.length / 7; week++) {
    places.push({ id: `hotel-${week}`, rank: 0, name: `Hotel ${week}`, kind: "stay", ...locate(week, -5) });
    places.push({ id: `airport-${week}`, rank: 0, name: `Airport ${week}`, kind: "activity", ...locate(week, -50) });
  }
  for (const [d, day] of days.entries()) {
    const [week, weekday] = [Math.floor(d / 7), d % 7];
    const placeId = `hotel-${week}`;
    const add = (title: string, rank: number, fields: Partial<Stop>): void => {
      stops.push({ id: `${title}-${d}`, rank, dayId: day.id, title, kind: "stay", duration: 15, placeId, ...fields });
    };
    day.zone = zoneOf(week);
    if (week % 3 === 0 && weekday < 6) Object.assign(day, { stay: `Hotel ${week}`, stayPlaceId: placeId });
    if (week % 3 === 1 && weekday === 0) add("Hotel", 9, { background: true, pin: 900, duration: 6 * 1440 - 240 });
    if (week % 3 === 2 && weekday === 0) add("Check in", 9, {});
    if (week % 3 === 2 && weekday === 6) add("Check out", -1, {});
    if (weekday === 6) {
      const ends = { placeId: `airport-${week}`, endPlaceId: `airport-${week + 1}`, endZone: zoneOf(week + 1) };
      add("Flight", 9, { kind: "travel", mode: "flight", pin: 23 * 60, duration: 13 * 60, ...ends });
    }
  }
  return fromData(data);
}

/** Renames, re-timings, moves, additions and deletions in equal parts, spread over the trip. */
async function changeSetFor(trip: Trip, count: number): Promise<string> {
  const { plan, items } = JSON.parse((await writeDocument(trip, "tpnote", { slug: "", revision: 1, now: 0 })).text);
  const changes = Array.from({ length: count }, (_, i) => {
    const { id, dayID, startTime, endTime } = items[Math.floor((i * items.length) / count)];
    const target = { entity: "stop", entityID: id };
    return [
      { ...target, action: "update", field: "name", value: `Renamed ${i}` },
      { ...target, action: "update", field: "endTime", value: new Date(Date.parse(endTime) + 6e5).toISOString() },
      { ...target, action: "move", destinationDayID: items[(i * 97) % items.length].dayID },
      { entity: "stop", entityRef: `new-${i}`, action: "create", values: { name: "New", dayID, startTime, endTime } },
      { ...target, action: "delete" },
    ][i % 5];
  });
  return JSON.stringify({ version: 2, planID: plan.id, changes });
}

/** From the set's text to its changes, with what the default selection does to the days and findings. */
async function timeReview(trip: Trip, count: number): Promise<number> {
  const text = await changeSetFor(trip, count);
  return timeOf(9, async () => {
    const circumstances = { trip, base: trip, deletedRecords: new Map(), slug: "" };
    const changes = assess((await readDocument({ text })).reading.propose(circumstances), circumstances, {
      strict: true,
    });
    const outcome = applySelection(trip, changes, defaultSelection(changes));
    if (outcome.status !== "applied" || changes.length < count * 0.98) throw new Error("The review is not whole");
    comparePlans(trip.plan, outcome.trip.plan);
  });
}

async function costsOf(days: number): Promise<Record<"open" | "memory" | "edit" | "review", number>> {
  const source = sourceOf(days);
  const trip = await open(source);
  return {
    open: await timeOf(15, () => open(source)),
    memory: await heapOf(() => open(source)),
    edit: await timeEdit(trip),
    review: await timeReview(trip, Math.round((500 * days) / 210)),
  };
}

export async function core(): Promise<Figure[]> {
  const [long, short] = [await costsOf(210), await costsOf(21)];
  const journey = await timeEdit(withStaysAndFlights(await open(sourceOf(210))));
  const growth = (name: string, key: keyof typeof long): Figure => ({
    name: `${name}, 210 days over 21`,
    value: long[key] / short[key],
    unit: "×",
    target: 12,
  });
  return [
    { name: "One edit with its re-timing, 210 days", value: long.edit, unit: "ms", target: 2 },
    {
      name: "One edit with its times and findings, 210 days with stays and flights",
      value: journey,
      unit: "ms",
      target: 2,
    },
    { name: "Review 500 changes, 210 days", value: long.review, unit: "ms", target: 300 },
    { name: "Read and time a source, 210 days", value: long.open, unit: "ms" },
    { name: "Memory for an open trip, 210 days", value: long.memory, unit: "MiB" },
    growth("One edit", "edit"),
    growth("Review, with ten times the changes", "review"),
    growth("Read and time a source", "open"),
    growth("Memory for an open trip", "memory"),
  ];
}
